/* What holds in every view: the address, the curl panel, failures, and accessibility. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import axe from "axe-core";
import { describePage } from "./support/browser.js";
import { startDaemon } from "./support/daemon.js";

const MARKUP = "<img src=x id=intruder>";
const VIEWS = [
  "hanoi/watch?n=64&at=9223372036854775808",
  "hanoi/play?n=4&moves=1-2&hint=1",
  "hanoi/check?n=3&moves=1-3%0A1-3",
  "hanoi/watch?n=5000",
  "pegs/play?moves=4-1&marks=1",
  "pegs/watch?at=13",
  "pegs/count?shape=triangle6",
  "pegs/starts",
  "pegs/check?moves=4-1",
];
const SCREENS = {
  "a light desktop": { colorScheme: "light", viewport: { width: 1280, height: 800 } },
  "a dark phone": { colorScheme: "dark", viewport: { width: 360, height: 740 } },
};

describePage("the page", (test) => {
  test("reproduces a game from its link, and retraces it with Back", async (user) => {
    await user.visit("pegs/play?empty=5");
    await user.choose(12, 5, 10, 8);
    await user.seesAddress("pegs/play?empty=5&moves=12-5,10-8");
    await user.page.reload();
    await user.seesFigure("Pegs left", "12");
    await user.page.goBack();
    await user.seesFigure("Pegs left", "13");
    await user.visit("pegs/play?empty=5&moves=12-5,10-8");
    await user.seesLabel("Hole 9: empty");
  });

  test("keeps the puzzle from one view to the next, and back", async (user) => {
    await user.visit("hanoi/watch?n=4&rules=adjacent&at=2");
    await user.press("Step forward");
    await user.page.getByRole("link", { name: "Play" }).click();
    await user.seesFigure("Remaining", "80");
    await user.page.goBack();
    await user.sees("Move 3: disk 2 from peg 1 to peg 2.");
  });

  test("copies a curl command that gives the view's reply", async (user) => {
    await user.visit(`hanoi/check?n=2&moves=${encodeURIComponent("@Here's\tmine:\n1-2\n1-3")}`);
    await user.press("Copy");
    await user.sees("Copied");
    const command = await user.page.evaluate(() => navigator.clipboard.readText());
    assert.doesNotMatch(command, /\t/);
    const reply = JSON.parse(execFileSync("sh", ["-c", `${command} --silent --noproxy '*'`]));
    assert.deepEqual([reply.board, reply.skipped_lines], [[[], [1], [2]], [1]]);
  });

  test("keeps the game when the server is lost, and goes on when it returns", async (user) => {
    let daemon = await startDaemon();
    try {
      await user.visit("hanoi/play?n=2", daemon.url);
      await user.choose(1, 2);
      await user.seesFigure("Played", "1");
      await daemon.stop();
      await user.choose(1, 3);
      await user.sees("The server cannot be reached.");
      await user.seesLabel("Peg 1: 2");
      await user.seesAddress("hanoi/play?n=2&moves=1-2");

      daemon = await startDaemon("--port", new URL(daemon.url).port);
      await user.press("Try again");
      await user.choose(2, 3);
      await user.sees("Solved in 3 moves");
      assert.equal(await user.page.getByRole("alert").textContent(), "");
    } finally {
      await daemon.stop();
    }
  });

  test("takes a piece dragged by touch, in both puzzles", async (user) => {
    const device = await user.page.context().newCDPSession(user.page);
    const touch = (type, ...touchPoints) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [address, from, to] of [
      ["hanoi/play", 1, 3],
      ["pegs/play", 4, 1],
    ]) {
      await user.visit(address);
      await touch("touchStart", await user.centreOf(from));
      await touch("touchMove", await user.centreOf(to));
      await touch("touchEnd");
      await user.seesAddress(`${address}?moves=${from}-${to}`);
    }
  });

  test("never lets a late reply replace a newer one", async (user) => {
    await user.visit("hanoi/watch?n=3");
    // The first reply has come too far to be aborted, and is delivered after the second.
    await user.page.evaluate(() => {
      const { fetch } = window;
      window.fetch = async (url) => {
        window.fetch = fetch;
        const response = await fetch(url);
        const content = await response.json();
        response.json = async () => content;
        await new Promise((resolve) => (window.deliver = resolve));
        return response;
      };
    });
    await user.page.getByLabel("Rules").selectOption("cyclic");
    await user.page.waitForFunction(() => window.deliver);
    await user.page.getByLabel("Rules").selectOption("adjacent");
    await user.seesFigure("Moves", "26");
    await user.page.evaluate(() => window.deliver());
    assert.equal(await user.page.locator("dd").first().textContent(), "26");
  });

  test("shows a problem's detail, and users' text, as text", async (user) => {
    const encoded = encodeURIComponent(MARKUP);
    const { detail } = await (
      await fetch(`${user.daemon.url}/pegs/shapes?shape=${encoded}`)
    ).json();
    for (const [address, words] of [
      [`pegs/play?shape=${encoded}`, detail],
      [`hanoi/watch?at=${encoded}`, `at=${MARKUP} is not the number of a move.`],
      [`hanoi/check?moves=1-3%0A${encoded}%0A1-2`, MARKUP],
    ]) {
      await user.visit(address);
      await user.sees(words);
      assert.equal(await user.page.locator("#intruder").count(), 0);
    }
  });

  test("works behind a path prefix, and asks for nothing outside it", async (user) => {
    const prefix = `${user.daemon.url}/games/puzzled`;
    const strays = [];
    await user.page.route("**", (route) => {
      const url = route.request().url();
      if (!url.startsWith(prefix)) strays.push(url);
      return route.continue({ url: url.replace(prefix, user.daemon.url) });
    });
    await user.visit("pegs/count", prefix);
    await user.seesFigure("Wins", "29,760");
    await user.sees(`curl '${prefix}/pegs'`);
    assert.deepEqual(strays, []);
  });

  for (const [screen, options] of Object.entries(SCREENS)) {
    test(
      `fits ${screen} and passes axe-core in every view`,
      async (user) => {
        for (const address of VIEWS) {
          await user.visit(address);
          if (address.includes("marks")) await user.sees("winning");
          await user.page.evaluate(axe.source);
          const { violations } = await user.page.evaluate(() =>
            window.axe.run({ preload: false, resultTypes: ["violations"] }),
          );
          const findings = violations.map(
            ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`,
          );
          assert.deepEqual(findings, [], address);
          const width = await user.page.evaluate(() => document.documentElement.scrollWidth);
          assert.equal(width, options.viewport.width, address);
        }
      },
      options,
    );
  }
});
