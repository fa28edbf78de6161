/*
 * The page's whole state, kept in the address as #puzzle/view?name=value. Controls change it here,
 * and one listener then shows it. So `current()` is never behind the user, even when the drawing is.
 */
import { queryString } from "./api.js";

/** Browsers refuse more than about three rewrites of the address a second. */
const REWRITE_MILLISECONDS = 350;
/** A longer value is kept in the history entry alone: it survives Back, but not sharing. */
export const LONGEST_LINKED_VALUE = 50_000;

/** @type {Address} */
let state = { path: "", params: {} };
let rewriteTimer = 0;
let onChange = async () => {};
/** @type {StepListener} */
let reportStep = () => {};
let showing = Promise.resolve();

export const current = () => state;

/** @param {string} query */
export const parseQuery = (query) => Object.fromEntries(new URLSearchParams(query));

/**
 * @param {Values} values
 * @returns {Params}
 */
function spelled(values) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

/**
 * @param {Params} one
 * @param {Params} other
 */
export function areEqual(one, other) {
  return Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);
}

/**
 * @param {string} path
 * @param {Values} values
 */
export function link(path, values) {
  const short = Object.entries(values).filter(
    ([, value]) => String(value).length <= LONGEST_LINKED_VALUE,
  );
  return `#${path}${queryString(Object.fromEntries(short))}`;
}

/** @param {"pushState" | "replaceState"} method */
function write(method) {
  clearTimeout(rewriteTimer);
  rewriteTimer = 0;
  const href = link(state.path, state.params);
  try {
    history[method](state, "", href);
  } catch {
    // Browsers limit the size of an entry's state.
    history[method](null, "", href);
  }
}

/**
 * Goes to a new entry of the history.
 * @param {string} path
 * @param {Values} values
 * @param {Work[]} edited as for `change`
 */
export function open(path, values, edited = []) {
  if (rewriteTimer) write("replaceState");
  const previous = state;
  state = { path, params: spelled(values) };
  if (path !== previous.path || !areEqual(state.params, previous.params)) write("pushState");
  reportStep(previous, edited);
  refresh();
}

/**
 * Opens the same view with some parameters changed.
 * @type {Change}
 */
export function change(changes, edited) {
  open(state.path, { ...state.params, ...changes }, edited);
}

/**
 * Like `change`, for steps too small for Back to retrace.
 * @param {Values} changes
 */
export function adjust(changes) {
  state = { path: state.path, params: spelled({ ...state.params, ...changes }) };
  rewriteTimer ||= setTimeout(write, REWRITE_MILLISECONDS, "replaceState");
  refresh();
}

export function refresh() {
  showing = onChange();
}

/** Resolves once the page has caught up with the address, or has failed to. */
export async function shown() {
  for (let awaited; awaited !== showing;) await (awaited = showing);
}

/** @param {StepListener} listener */
export function onStep(listener) {
  reportStep = listener;
}

/**
 * Calls the listener now, and whenever the state changes.
 * @param {() => Promise<void>} listener
 * @param {(address: Address) => Address} interpret completes an address that came from a link
 */
export function follow(listener, interpret) {
  function read() {
    clearTimeout(rewriteTimer);
    rewriteTimer = 0;
    const [, path = "", query = ""] = /^#?([^?]*)(.*)$/s.exec(location.hash) ?? [];
    const previous = state;
    const isRetraced = Boolean(history.state?.params);
    state = isRetraced ? history.state : interpret({ path, params: parseQuery(query) });
    // This tells a later Back to the entry from a link that has just been followed.
    if (!isRetraced) history.replaceState(state, "");
    reportStep(isRetraced ? undefined : previous, []);
    refresh();
  }
  onChange = listener;
  addEventListener("popstate", read);
  addEventListener("click", ({ target }) => {
    // Back must find this entry as it was when a link left it.
    if (rewriteTimer && target instanceof HTMLAnchorElement) write("replaceState");
  });
  read();
}
