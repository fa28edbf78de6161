/* What the user has made is kept where it still makes sense. Any loss is told, and can be undone. */
import assert from "node:assert/strict";
import { describePage, PHONE } from "./support/browser.js";

const lossOf = (user) => user.page.locator("#loss").innerText();
const cell = (user, index) => user.page.getByLabel(/^Cell \d+: hole$/).nth(index);

describePage("the user's work", (test) => {
  test("is told and brought back, whatever took it away", async (user) => {
    const ARRANGED = "hanoi/setup?n=3&pegs=3&start=3/2/1&goal=1/2/3";
    for (const [address, act, words] of [
      ["hanoi/play?n=3&moves=1-3", () => user.press("Restart"), "game was cleared"],
      ["hanoi/play?n=3&moves=1-3", () => user.picks("Rules", "cyclic"), "game was cleared"],
      ["hanoi/play?n=3&moves=1-3", () => user.press("Easy"), "game was cleared"],
      [ARRANGED, () => user.enters("Disks", "2"), "start and goal were replaced"],
      [ARRANGED, () => user.picks("Goal", "2"), "goal was cleared"],
      ["hanoi/check?list=1-3", () => user.press("Try an example"), "list was replaced"],
      ["pegs/setup?start=110000000000011", () => user.press("Clear"), "start was replaced"],
      ["pegs/play?layout=oooo", () => user.picks("Board", "english"), "board was cleared"],
      ["pegs/play?goal=110000000000000", () => user.picks("Finish in", "4"), "goal was replaced"],
    ]) {
      await user.visit(address);
      await act();
      await user.sees(`Your ${words}.`);
      await user.press("Undo that");
      await user.seesAddress(address);
      assert.equal(await lossOf(user), "");
    }
  });

  test("is told when a link took it away, but not when Back did", async (user) => {
    await user.visit("pegs/starts?moves=4-1");
    await user.opens("Hole 2");
    await user.sees("Your game was cleared.");
    await user.page.goBack();
    await user.seesAddress("pegs/starts?moves=4-1");
    await user.page.locator("#loss > *").waitFor({ state: "detached" });
  });

  test("comes back one loss after another, and an undo loses nothing in silence", async (user) => {
    await user.visit("pegs/setup?start=110000000000011&moves=1-4");
    await user.choose(3);
    await user.press("Clear");
    await user.choose(7);
    await user.seesLabel("Hole 7: peg");
    await user.press("Undo that");
    await user.seesAddress("pegs/setup?start=111000000000011");
    await user.press("Undo that");
    await user.seesLabel("Hole 7: peg");
    await user.sees("Your game was cleared.");
    await user.press("Dismiss");
    assert.equal(await lossOf(user), "");
  });

  test(
    "has its loss told in sight, without moving the board, until play goes on",
    async (user) => {
      await user.visit("pegs/play?shape=english&marks=1&moves=5-17");
      const before = await user.centreOf(17);
      await user.page.getByRole("button", { name: "Restart" }).dispatchEvent("click");
      await user.sees("Your game was cleared.");
      await user.seesWhole("#loss .message", "the notice");
      assert.deepEqual(await user.centreOf(17), before);
      await user.choose(15, 17);
      await user.seesFigure("Jumps", "1");
      assert.equal(await lossOf(user), "");
    },
    PHONE,
  );

  test("keeps the pegs and the goal while the board is redrawn", async (user) => {
    await user.visit("pegs/setup?layout=ooooo&start=01100&goal=00011&edit=board");
    await cell(user, 0).click();
    await user.seesAddress("pegs/setup?layout=oooo&start=1100&goal=0011&edit=board&grid=square");
    await user.choose(31);
    await user.seesAddress(
      "pegs/setup?layout=o/oooo&start=01100&goal=00011&edit=board&grid=square",
    );
    assert.equal(await lossOf(user), "");

    await user.visit("pegs/setup?layout=ooooo&empty=2&finish=5&edit=board");
    await cell(user, 4).click();
    await user.seesAddress("pegs/setup?layout=oooo&empty=2&edit=board&grid=square");
    await user.sees("Your goal was cleared.");
  });

  test("keeps both arrangements when disks or pegs are added", async (user) => {
    await user.visit("hanoi/setup?n=3&pegs=3&start=3/2/1&goal=1/2/3");
    await user.enters("Disks", "4");
    await user.enters("Pegs", "4");
    await user.seesAddress("hanoi/setup?n=4&pegs=4&start=4,3/2/1/&goal=1/2/4,3/");
    await user.enters("Pegs", "3");
    await user.seesAddress("hanoi/setup?n=4&pegs=3&start=4,3/2/1&goal=1/2/4,3");
    assert.equal(await lossOf(user), "");
  });

  test("keeps the game through a new finish, its own link, and today's puzzle again", async (user) => {
    await user.visit("pegs/play?moves=4-1");
    await user.picks("Finish in", "13");
    await user.seesAddress("pegs/play?moves=4-1&finish=13");

    await user.visit("pegs/play?marks=1");
    await user.press("Today's puzzle");
    await user.seesFigure("Pegs left", "11");
    await user.page.locator(".jumps button").first().click();
    await user.seesFigure("Jumps", "1");
    const opening = user.page.waitForEvent("popup");
    await user.opens("Link to this puzzle");
    await (await opening).close();
    await user.press("Today's puzzle");
    await user.opens("Watch");
    await user.sees("After your 1 jump.");
  });

  test("takes back a paste with Back, over the whole list or within it", async (user) => {
    await user.visit("hanoi/check?n=2&list=1-2");
    await user.page.evaluate(() => navigator.clipboard.writeText(" 1-3"));
    for (const [key, list] of [
      ["End", "1-2+1-3"],
      ["ControlOrMeta+a", "+1-3"],
    ]) {
      await user.page.locator("textarea").press(key);
      await user.type("ControlOrMeta+v");
      await user.seesAddress(`hanoi/check?n=2&list=${list}`);
      await user.page.goBack();
      await user.seesAddress("hanoi/check?n=2&list=1-2");
      assert.equal(await user.page.locator("textarea").inputValue(), "1-2");
    }
  });
});
