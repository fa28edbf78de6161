/* The main paths in Firefox, named by $FIREFOX, which Puppeteer drives over WebDriver BiDi. */
import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "node:test";
import puppeteer from "puppeteer-core";
import { startDaemon } from "./support/daemon.js";
import { PATIENCE_MILLISECONDS } from "./support/patience.js";

describe("the page in Firefox", () => {
  let browser, daemon, page;
  let visits = 0;
  const errors = [];

  const sees = (words) =>
    page.waitForFunction(
      (text) => document.querySelector(".stage").innerText.includes(text),
      {},
      words,
    );
  const press = (label) =>
    page.locator(`::-p-xpath(//main//*[self::a or self::button][.="${label}"])`).click();
  const place = (number) => `[data-place="${number}"][tabindex]`;
  async function choose(...places) {
    for (const number of places) await page.click(place(number));
  }
  async function drag(from, to) {
    await page.hover(place(from));
    await page.mouse.down();
    await page.hover(place(to));
    await page.mouse.up();
  }
  async function visit(address) {
    await page.goto(`${daemon.url}/?_=${++visits}#${address}`);
    await page.waitForSelector("#view > :not(.waiting)");
  }

  before(async () => {
    const executablePath = process.env.FIREFOX;
    assert.ok(
      executablePath,
      "No working Firefox is on the PATH. Run 'make setup test', or set FIREFOX.",
    );
    daemon = await startDaemon();
    browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      defaultViewport: { width: 1280, height: 800 },
      timeout: PATIENCE_MILLISECONDS,
    });
    [page] = await browser.pages();
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    page.on("pageerror", (error) => errors.push(error.message));
  });
  afterEach(() => assert.deepEqual(errors.splice(0), []));
  after(() => Promise.all([browser?.close(), daemon?.stop()]));

  it("plays Hanoi by drag, click and key, and watches the rest", async () => {
    await visit("hanoi/play?n=3&speed=60");
    await drag(1, 3);
    await choose(1, 2);
    await page.keyboard.type("32");
    await sees("3 moves played.");
    await press("Solve from here");
    await sees("Move 4: disk 1 from peg 1 to peg 3. Solved.");
  });

  it("plays pegs, counts from there, and goes back", async () => {
    await visit("pegs/play?marks=1");
    await drag(4, 1);
    await sees("6 to 4");
    await page.click('.mark[data-from="6"]');
    await press("Count");
    await sees("After your 2 jumps.");
    await page.evaluate(() => history.back());
    await sees("The game can still be won.");
  });

  it("reviews a typed list", async () => {
    await visit("hanoi/check?n=2");
    await page.type("textarea", "1-3 1-3");
    await sees("Move 2, on line 1, is illegal.");
    await press("Show move 1, where it first goes wrong");
    await sees("disk 1 from peg 1 to peg 3, wasted.");
  });

  it("grades dropped files, and reviews one", async () => {
    await visit("hanoi/check?n=1");
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["1-3"], "ada.txt"));
      dataTransfer.items.add(new File(["2-3"], "bo.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    await sees("1 of 2 answers solved the puzzle of 1 disk.");
    await press("bo.txt");
    await sees("Move 1, on line 1, is illegal.");
  });

  it("sets up a position, and gets a new puzzle", async () => {
    await visit("pegs/setup");
    await press("Clear");
    await choose(1, 2);
    await sees("This start of 2 pegs can be won.");
    await press("Easy");
    await sees("Easy puzzle");
    await sees("Drag a peg");
  });
});
