/* The page's state, kept in the address as #puzzle/view?name=value. */
/** @import { Params, Values } from "./types.js" */
import { queryString } from "./api.js";

/** Browsers refuse more than about three rewrites of the address a second. */
const REWRITE_MILLISECONDS = 350;
/** A longer state is kept in the history entry alone: it survives Back, but not sharing. */
const LONGEST_LINK = 100_000;

let state = "";
let rewriteTimer = 0;
let onChange = async () => {};

/** @returns {{ path: string, params: Params }} */
export function current() {
  const [, path = "", query] = /^#?([^?]*)(.*)$/s.exec(state) ?? [];
  return { path, params: Object.fromEntries(new URLSearchParams(query)) };
}

/**
 * @param {string} path
 * @param {Values} params
 */
export function link(path, params) {
  return `#${path}${queryString(params)}`;
}

export function fitsInLink() {
  return state.length <= LONGEST_LINK;
}

/** @param {"pushState" | "replaceState"} method */
function write(method) {
  clearTimeout(rewriteTimer);
  rewriteTimer = 0;
  history[method](state, "", fitsInLink() ? state : `#${current().path}`);
}

/**
 * Goes to a new entry of the history. Resolves once the page shows it.
 * @param {string} path
 * @param {Values} params
 */
export function open(path, params) {
  if (rewriteTimer) write("replaceState");
  const previous = state;
  state = link(path, params);
  if (state !== previous) write("pushState");
  return onChange();
}

/**
 * Opens the same view with some parameters changed.
 * @param {Values} changes
 */
export function change(changes) {
  const { path, params } = current();
  return open(path, { ...params, ...changes });
}

/**
 * Like `change`, for steps too small for Back to retrace.
 * @param {Values} changes
 */
export function adjust(changes) {
  const { path, params } = current();
  state = link(path, { ...params, ...changes });
  rewriteTimer ||= setTimeout(write, REWRITE_MILLISECONDS, "replaceState");
  return onChange();
}

/**
 * Calls the listener now, and whenever the state changes.
 * @param {() => Promise<void>} listener
 */
export function follow(listener) {
  function read() {
    clearTimeout(rewriteTimer);
    rewriteTimer = 0;
    state = history.state ?? location.hash;
    listener();
  }
  onChange = listener;
  addEventListener("popstate", read);
  addEventListener("click", ({ target }) => {
    // Back must find this entry as it was when a link left it.
    if (rewriteTimer && target instanceof HTMLAnchorElement) write("replaceState");
  });
  read();
}
