/* Grading a class of files: the table, its order, the review of a row, and the CSV. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describePage, PHONE } from "./support/browser.js";
import { tower, written } from "./support/lists.js";

const RIGHT = written(tower(2));
const MARKUP = "<img src=x id=intruder>.txt";
/** Each file's content, its verdict in the table, and its verdict in the CSV. */
const KINDS = {
  "right.txt": [RIGHT, "Optimal", "optimal"],
  "Zoë.txt": [
    Buffer.from(`\ufeff${RIGHT.replaceAll("->", " → ")}`, "utf16le"),
    "Optimal",
    "optimal",
  ],
  [MARKUP]: ["1-3 3-2 1-3 2-3", "Solved", "solved"],
  "old.txt": [Buffer.from(`José\n\n${RIGHT}`, "latin1"), "Optimal", "optimal"],
  "stray.txt": [Buffer.from(`${RIGHT}\n\x85`, "latin1"), "Unreadable", "unreadable"],
  "short.txt": ["1-2", "Unfinished", "unfinished"],
  "wrong.txt": ["1-3\n1-3", "Illegal", "illegal"],
  "cut.txt": ["[[1,2],[1,", "Broken off", "broken_off"],
  "empty.txt": ["", "Broken off", "broken_off"],
  "doubt.txt": [`${RIGHT} (wrong)`, "Unreadable", "unreadable"],
  "scan.pdf": [Buffer.from("%PDF-1.7\n%\xe2\xe3\n1 2", "latin1"), "Unreadable", "unreadable"],
  "plain.pdf": [`%PDF-1.1\n\n${RIGHT}`, "Unreadable", "unreadable"],
};
const contentsOf = (kinds) =>
  Object.fromEntries(Object.entries(kinds).map(([name, [content]]) => [name, content]));
const pupils = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`pupil${index}.txt`, KINDS["right.txt"]]),
  );

const rowsOf = (user, caption) =>
  user.page
    .locator(`table:has(caption:text-is("${caption}")) tbody tr`)
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)));

describePage("a class", (test) => {
  test("of 300 files has a row for each, with the verdict that the CSV gives", async (user) => {
    const kinds = { ...KINDS, ...pupils(288) };
    await user.visit("hanoi/check?n=2");
    await user.opensFiles(contentsOf(kinds));
    await user.sees("292 of 300 answers solved the puzzle of 2 disks. 4 need a look");
    await user.seesFigure("Illegal", "1");
    const [doubtful, graded] = [await rowsOf(user, "Need a look"), await rowsOf(user, "Graded")];
    assert.deepEqual(
      doubtful.map(([name]) => name),
      ["doubt.txt", "plain.pdf", "scan.pdf", "stray.txt"],
    );
    assert.deepEqual(
      new Map([...doubtful, ...graded].map(([name, verdict]) => [name, verdict])),
      new Map(Object.entries(kinds).map(([name, [, verdict]]) => [name, verdict])),
    );
    assert.match(graded.find(([name]) => name === "wrong.txt").join(), /,2,Line 2: Disk 2 cannot/);
    assert.equal(await user.page.locator("#intruder").count(), 0);

    const saving = user.page.waitForEvent("download");
    await user.press("Download CSV");
    const [header, ...lines] = readFileSync(await (await saving).path(), "utf8").split("\r\n");
    assert.match(header, /^\ufeffid,verdict,/);
    const lineOf = (name) => lines.find((line) => line.startsWith(`"${name}"`));
    for (const [name] of doubtful) assert.match(lineOf(name), /,unreadable,{8}/, "has no score");
    for (const name of ["scan.pdf", "plain.pdf"]) {
      assert.match(lineOf(name), /,,"It is not plain text\. [^"]*",$/);
      assert.equal(lineOf(name).replace(/".*?"/g, "").split(",").length, header.split(",").length);
    }
    assert.deepEqual(
      lines.filter(Boolean).map((line) => /^"'?(.*?)",(\w+),/.exec(line).slice(1)),
      Object.entries(kinds).map(([name, [, , verdict]]) => [name, verdict]),
    );
  });

  test("is sorted by any column, either way", async (user) => {
    await user.visit("hanoi/check?n=2");
    await user.drops({ a10: "1-2", a9: "1-3 1-3", b: RIGHT });
    await user.sees("1 of 3");
    const order = async () => (await rowsOf(user, "Graded")).map(([name]) => name).join();
    assert.equal(await order(), "a9,a10,b");
    for (const [column, direction, names] of [
      ["File", "descending", "b,a10,a9"],
      ["Verdict", "ascending", "b,a10,a9"],
      ["Moves", "ascending", "a10,a9,b"],
      ["Moves", "descending", "b,a9,a10"],
    ]) {
      await user.press(column);
      await user.page.locator(`[aria-sort=${direction}]:visible`, { hasText: column }).waitFor();
      assert.equal(await order(), names);
    }
  });

  test(
    "has a row reviewed on the board as it was graded, and Back returns to that row",
    async (user) => {
      await user.visit("hanoi/check?n=2");
      await user.opensFiles(contentsOf({ ...KINDS, ...pupils(30) }));
      for (const [name, words, back] of [
        ["wrong.txt", "Move 2, on line 2, is illegal.", () => user.page.goBack()],
        ["doubt.txt", "Line 3 needs a look.", () => user.press("Back to the class")],
        ["Zoë.txt", "Solved in 3 moves", () => user.page.goBack()],
      ]) {
        await user.press(name);
        await user.sees(words);
        await user.seesWhole(".checker .message", name);
        await back();
        await user.page.locator(".grades :focus", { hasText: name }).waitFor();
        await user.seesWhole(".grades :focus", name);
        assert.equal(await user.page.locator("#loss").innerText(), "");
      }
    },
    PHONE,
  );

  test("is graded again for a new puzzle or reading, but not for one file's", async (user) => {
    await user.visit("hanoi/check");
    await user.drops({ ada: RIGHT, bo: "1-2 1-3 2-3", cy: "0-1 0-2 1-2" });
    await user.sees("0 of 3");
    await user.enters("Disks", "2");
    await user.sees("2 of 3");
    await user.press("cy");
    await user.press("Count from 0");
    await user.sees("Solved in 3 moves");
    await user.press("Back to the class");
    await user.sees("2 of 3");
    await user.page.getByText("How to read the list").click();
    await user.page.getByLabel("The list counts from 0").check();
    await user.page.locator("tr", { hasText: /^bo.*Illegal/ }).waitFor();
  });

  test("keeps its own puzzle when another is accepted for one file", async (user) => {
    await user.visit("hanoi/check?n=3");
    await user.drops({ a: written(tower(3)), b: written(tower(4)), c: written(tower(3)) });
    await user.press("b");
    await user.press("Use 4 disks");
    await user.sees("Solved in 15 moves");
    await user.press("Back to the class");
    await user.sees("2 of 3 answers solved the puzzle of 3 disks.");
    assert.equal(await user.page.getByLabel("Disks", { exact: true }).inputValue(), "3");
    assert.equal(await user.page.locator("#loss").innerText(), "");
  });

  test("has an answer that may count from 0 under Need a look, with that advice", async (user) => {
    await user.visit("hanoi/check?n=2");
    await user.drops({ ada: RIGHT, bo: "1-3 1-3", cy: "0->1\n0->2\n1->2" });
    await user.sees("1 needs a look");
    await user.seesFigure("Illegal", "1");
    await user.seesFigure("Need a look", "1");
    const fault = "Line 1: There is no peg 0: the pegs are 1 to 3. Perhaps the list counts from 0.";
    assert.deepEqual(await rowsOf(user, "Need a look"), [["cy", "Illegal as read", "3", fault]]);
  });

  test("or a single file goes to Check when it is dropped on another view", async (user) => {
    await user.visit("hanoi/play?n=2");
    await user.drops({ ada: RIGHT, bo: "1-2" });
    await user.sees("1 of 2 answers solved the puzzle of 2 disks.");
    await user.visit("hanoi/watch?n=2");
    await user.drops({ ada: RIGHT });
    await user.sees("Solved in 3 moves");
  });

  test("of peg games names the losing jump, and is never lost in silence", async (user) => {
    await user.visit("pegs/check?shape=triangle4");
    await user.drops({ ada: "7-2,1-4,6-1,4-6,10-3,1-6,8-10,10-3", bo: "9-2" });
    await user.sees("Jump 1 lost it.");
    await user.press("Close the class");
    await user.sees("Your class was cleared.");
    await user.press("Undo that");
    await user.sees("1 of 2 answers");
    await user.page.reload();
    await user.sees("These files are no longer open");
  });
});
