/* Runs tests in Chromium, named by $CHROMIUM, against a real daemon. */
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { chromium } from "playwright-core";
import { startDaemon } from "./daemon.js";

/** Only a failing test waits this long. */
const PATIENCE_MILLISECONDS = 60_000;
const DESKTOP = { width: 1280, height: 800 };

let visits = 0;

function launchBrowser() {
  const executablePath = process.env.CHROMIUM;
  if (!executablePath) {
    throw new Error(
      "No working Chromium is on the PATH. Run 'make setup test', or set CHROMIUM " +
        "to the path of Chromium or Chrome.",
    );
  }
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** What a user does with the page, and sees on it. Each `sees` waits for what it expects. */
function userOf(page, daemon) {
  const place = (number) => page.locator(`[data-place="${number}"]`);
  async function centreOf(number) {
    const { x, y, width, height } = await place(number).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
  return {
    page,
    centreOf,
    daemon,
    place,
    /** Loads afresh, as from a link that someone has sent. */
    async visit(address, root = daemon.url) {
      await page.goto(`${root}/?_=${++visits}#${address}`);
      await page.locator("#view > *, #problem > *").first().waitFor();
    },
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    async choose(...places) {
      for (const number of places) await place(number).click();
    },
    async drag(from, to) {
      await place(from).hover();
      const { x, y } = await centreOf(to);
      await page.mouse.down();
      await page.mouse.move(x, y, { steps: 4 });
      await page.mouse.up();
    },
    async type(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async tabTo(locator) {
      for (let stops = 0; stops < 30; stops++) {
        await page.keyboard.press("Tab");
        if (await locator.evaluate((element) => element === document.activeElement)) return;
      }
      assert.fail(`Tab never reached ${locator}`);
    },
    sees: (words) => page.locator("main").getByText(words).first().waitFor(),
    seesFigure: (label, value) =>
      page.locator(`dt:text-is("${label}") + dd:text-is("${value}")`).first().waitFor(),
    seesLabel: (label) => page.getByLabel(label, { exact: true }).waitFor(),
    seesAddress: (address) => page.waitForURL(({ hash }) => hash === `#${address}`),
  };
}

/**
 * Declares a suite. `define` gets a `test` whose body is given a user. A new tab for each test
 * would double the suite's time, so they share one, and every visit loads the page afresh.
 * An uncaught error or a breach of the Content-Security-Policy fails the test.
 */
export function describePage(title, define) {
  describe(title, () => {
    let browser, daemon, page;
    const errors = [];

    before(async () => {
      daemon = await startDaemon();
      browser = await launchBrowser();
      page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
      page.setDefaultTimeout(PATIENCE_MILLISECONDS);
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) errors.push(message.text());
      });
    });
    after(() => Promise.all([browser?.close(), daemon?.stop()]));

    define((behaviour, body, { viewport = DESKTOP, ...media } = {}) =>
      it(behaviour, async () => {
        errors.length = 0;
        await page.unrouteAll();
        await page.setViewportSize(viewport);
        await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "light", ...media });
        await body(userOf(page, daemon));
        assert.deepEqual(errors, []);
      }));
  });
}
