/* What the page weighs, and where it may reach. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, it } from "node:test";

const FOLDER = new URL("../../server/web/", import.meta.url);
const files = readdirSync(FOLDER, { recursive: true })
  .filter((name) => /\.(html|js|css|svg)$/.test(name))
  .map((name) => ({ name, bytes: readFileSync(new URL(name, FOLDER)) }));

describe("the page's files", () => {
  it("come to less than 200 KB", () => {
    const total = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
    assert.ok(
      files.some(({ name }) => name === "ui/dom.js"),
      "the folders were not searched",
    );
    assert.ok(total < 200_000, `${total} bytes`);
  });

  it("name no other host", () => {
    const urls = files.flatMap(
      ({ bytes }) => bytes.toString().match(/https?:\/\/[^\s"')]+/g) ?? [],
    );
    assert.deepEqual([...new Set(urls)], ["http://www.w3.org/2000/svg"]);
  });
});
