/* Shows the view that the address names, and abandons it as soon as the address changes. */
/** @import { Call, Params, Puzzle, Tab, View, Visit } from "./types.js" */
import { adjust, current, follow, link } from "./address.js";
import { ask, queryString } from "./api.js";
import { hanoi } from "./hanoi/index.js";
import { pegs } from "./pegs/index.js";
import { showCurl } from "./ui/curl.js";
import { byId, html } from "./ui/dom.js";
import { clearProblem, isAbort, showProblem, whileWaiting } from "./ui/status.js";

const PUZZLES = [hanoi, pegs];
const stage = byId("view");

/** @type {{ tab: Tab, view: View } | undefined} */
let mounted;
let visitController = new AbortController();
let frameController = new AbortController();
/** What the frame was last drawn for. */
let frameKey = "";

/**
 * Reuses the links that are there, so that the one with the focus keeps it.
 * @param {HTMLElement} navigation
 * @param {{ label: string, href: string, isCurrent: boolean }[]} links
 */
function showLinks(navigation, links) {
  if (navigation.children.length !== links.length) {
    navigation.replaceChildren(...links.map(() => html("a")));
  }
  links.forEach(({ label, href, isCurrent }, index) => {
    const anchor = /** @type {HTMLAnchorElement} */ (navigation.children[index]);
    anchor.textContent = label;
    anchor.href = href;
    anchor.setAttribute("aria-current", isCurrent ? "page" : "false");
  });
}

/**
 * Draws all that surrounds the view. It outlasts a visit, so that a running animation does not
 * disturb the settings.
 * @param {Puzzle} puzzle
 * @param {Tab} tab
 * @param {Params} params
 */
function showFrame(puzzle, tab, params) {
  const identity = puzzle.identify(params);
  const key = `${puzzle.name}/${tab.name}${queryString(identity)}`;
  if (key === frameKey) return;
  frameKey = key;
  frameController.abort();
  frameController = new AbortController();

  showCurl([]);
  document.title = `${tab.label} · ${puzzle.title} · puzzled`;
  byId("title").textContent = puzzle.title;
  byId("aim").textContent = puzzle.aim;
  showLinks(
    byId("puzzles"),
    PUZZLES.map((each) => ({
      label: each.label,
      href: link(each.name, {}),
      isCurrent: each === puzzle,
    })),
  );
  showLinks(
    byId("views"),
    puzzle.views.map((each) => ({
      label: each.label,
      href: link(`${puzzle.name}/${each.name}`, identity),
      isCurrent: each === tab,
    })),
  );
  if (!puzzle.settings.isConnected) byId("settings").replaceChildren(puzzle.settings);
  puzzle.showSettings(identity, tab.name, frameController.signal).catch((error) => {
    if (isAbort(error)) return;
    frameKey = "";
    showProblem(error, render);
  });
}

/**
 * @param {Params} params
 * @returns {Visit}
 */
function beginVisit(params) {
  visitController.abort();
  visitController = new AbortController();
  const { signal } = visitController;
  /** @type {Map<string, Call>} */
  const calls = new Map();
  return {
    params,
    signal,
    async ask(route, query, body) {
      signal.throwIfAborted();
      const call = { route, query, body };
      showCurl([...calls.set(route, call).values()]);
      return whileWaiting(ask(call, signal));
    },
  };
}

async function render() {
  const { path, params } = current();
  const [puzzleName, viewName] = path.split("/");
  const puzzle = PUZZLES.find(({ name }) => name === puzzleName) ?? hanoi;
  const tab = puzzle.views.find(({ name }) => name === viewName) ?? puzzle.views[0];
  const visit = beginVisit(params);
  clearProblem();
  showFrame(puzzle, tab, params);
  if (mounted?.tab !== tab) {
    mounted = { tab, view: tab.create() };
    stage.replaceChildren();
  }
  const { view } = mounted;
  try {
    await view.show(visit);
    stage.inert = false;
    if (!view.element.isConnected) stage.replaceChildren(view.element);
  } catch (error) {
    if (!isAbort(error)) fail(error);
  }
}

/**
 * What is on the stage no longer matches the address, so it is put out of reach.
 * @param {unknown} error
 */
function fail(error) {
  showProblem(error, render);
  stage.inert = true;
}

function cancel() {
  if (current().params.effort) {
    adjust({ effort: undefined });
  } else {
    visitController.abort();
    fail(new Error("You cancelled the request."));
  }
}

byId("cancel").addEventListener("click", cancel);
follow(render);
