/*
 * New puzzles and today's puzzle. The daemon makes one from a seed, and the address then holds the
 * position itself, so that a shared link is the same puzzle on any day.
 */
import { adjust, link, open, parseQuery } from "../address.js";
import { isRefusal } from "../api.js";
import { pathTo, withPuzzle } from "../session.js";
import { copyWith } from "./clipboard.js";
import { byId, html } from "./dom.js";
import { showProblem } from "./problems.js";
import { foldSettings } from "./settings.js";
import { button } from "./widgets.js";
import { capitalized } from "./words.js";

/** @type {Level[]} */
const LEVELS = ["easy", "medium", "hard"];

const name = html("strong");
const anchor = html("a", {}, "Link to this puzzle");
const copyButton = html("button", { type: "button", "aria-live": "polite" }, "Copy link");
const resetCopy = copyWith(copyButton, anchor, () => anchor.href);
byId("share").append(name, anchor, copyButton);

/** The user's own date, as 2026-12-25. */
function today() {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} label a level, or the date of a daily puzzle */
function nameOf(label) {
  if (label === today()) return "Today's puzzle";
  if (/^\d{4}-\d\d-\d\d$/.test(label)) return `The puzzle of ${label}`;
  return LEVELS.some((level) => level === label) ? `${capitalized(label)} puzzle` : "";
}

/**
 * @param {Puzzle} puzzle
 * @param {Params} params
 */
export function showShare(puzzle, params) {
  const { label } = params;
  const href = link(`${puzzle.name}/play`, { ...puzzle.identify(params), label });
  name.textContent = nameOf(label ?? "");
  byId("share").hidden = !name.textContent;
  if (anchor.getAttribute("href") !== href) resetCopy();
  anchor.href = href;
}

/** @param {() => { puzzle: Puzzle, visit: Visit }} present */
export function offerNewPuzzles(present) {
  /** @param {Level | "daily"} level */
  async function begin(level) {
    // A running animation would end the visit before the reply came.
    adjust({ playing: undefined });
    const { puzzle, visit } = present();
    const seed = level === "daily" ? today() : Math.random().toString(36).slice(2);
    try {
      const query = parseQuery((await puzzle.generate(visit, level, seed)) ?? "");
      const label = level === "daily" ? seed : level;
      open(pathTo("play"), withPuzzle({ ...puzzle.identify(query), label }));
      foldSettings();
    } catch (error) {
      const failure = isRefusal(error) ? new Error("No such puzzle was found here.") : error;
      showProblem(failure, () => begin(level));
    }
  }
  byId("levels").append(
    ...LEVELS.map((level) => button([capitalized(level)], () => begin(level))),
    button(["Today's puzzle"], () => begin("daily")),
  );
}
