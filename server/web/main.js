/* Shows the view that the address names, and abandons it as soon as the address changes. */
import { adjust, current, follow, refresh } from "./address.js";
import { ask } from "./api.js";
import { openAnswers } from "./check/class.js";
import { acceptFiles } from "./check/files.js";
import { hanoi } from "./hanoi/index.js";
import { pegs } from "./pegs/index.js";
import { showCurl } from "./ui/curl.js";
import { byId, html, narrowScreen } from "./ui/dom.js";
import { recoverFocus } from "./ui/focus.js";
import { showFrame } from "./ui/frame.js";
import { cancelErrand } from "./ui/input-queue.js";
import { offerNewPuzzles } from "./ui/new-puzzle.js";
import { clearProblem, isAbort, showProblem } from "./ui/problems.js";
import { whileWaiting } from "./ui/progress.js";
import { offerUndo } from "./ui/undo.js";

const PUZZLES = [hanoi, pegs];
const stage = byId("view");

/** @type {Map<Tab, View>} */
const views = new Map();
let visitController = new AbortController();

/** @param {string} path */
function find(path) {
  const [puzzleName, viewName] = path.split("/");
  const puzzle = PUZZLES.find(({ name }) => name === puzzleName) ?? hanoi;
  return { puzzle, tab: puzzle.views.find(({ name }) => name === viewName) ?? puzzle.views[0] };
}

/** @param {Address} address */
function interpret({ path, params }) {
  const { puzzle, tab } = find(path);
  return { path: `${puzzle.name}/${tab.name}`, params };
}

/**
 * @param {Puzzle} puzzle
 * @param {Params} params
 * @returns {Visit}
 */
function beginVisit(puzzle, params) {
  visitController.abort();
  visitController = new AbortController();
  const { signal } = visitController;
  /** @type {Map<string, Call>} */
  const calls = new Map();
  /** @type {Ask} */
  const lookUp = (route, query, body) =>
    whileWaiting(ask({ route, query, body }, signal), puzzle.explainWait?.({ route, query }));
  return {
    params,
    signal,
    lookUp,
    async ask(route, query, body) {
      signal.throwIfAborted();
      showCurl([...calls.set(route, { route, query, body }).values()]);
      return lookUp(route, query, body);
    },
  };
}

async function render() {
  const { path, params } = current();
  const { puzzle, tab } = find(path);
  const visit = beginVisit(puzzle, params);
  clearProblem();
  showFrame(PUZZLES, puzzle, tab, params);
  const view = views.get(tab) ?? tab.create();
  views.set(tab, view);
  if (!view.element.isConnected) {
    showCurl([]);
    stage.replaceChildren(html("p", { class: "waiting" }, "Waiting for the server…"));
  }
  stage.setAttribute("aria-busy", "true");
  try {
    await view.show(visit);
    stage.inert = false;
    stage.removeAttribute("aria-busy");
    if (!view.element.isConnected) stage.replaceChildren(view.element);
    recoverFocus();
  } catch (error) {
    if (!isAbort(error)) fail(error);
  }
}

/**
 * What is on the stage no longer matches the address, so it is put out of reach.
 * @param {unknown} error
 */
function fail(error) {
  showProblem(error);
  stage.inert = true;
  stage.removeAttribute("aria-busy");
  stage.querySelector(".waiting")?.remove();
  recoverFocus();
}

function cancel() {
  if (cancelErrand()) return;
  if (current().params.effort) {
    adjust({ effort: undefined, always: undefined });
  } else {
    visitController.abort();
    fail(new Error("You cancelled the request."));
  }
}

byId("cancel").addEventListener("click", cancel);
narrowScreen.addEventListener("change", refresh);
offerNewPuzzles(() => find(current().path).puzzle);
offerUndo();
acceptFiles(openAnswers);
follow(render, interpret);
