/*
 * Keeps the user's actions in order while the daemon is slow. A move reaches the address only once
 * it has been judged, so the next action waits here, and never meets a position that has gone.
 */
import { current, shown } from "../address.js";
import { ask } from "../api.js";
import { showProblem } from "./problems.js";
import { whileWaiting } from "./progress.js";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {AbortController | undefined} */
let errand;

/**
 * Runs an action after those before it. If it fails, the user may try it again.
 * @param {() => unknown} action
 */
export function afterInput(action) {
  queue = queue.then(action).catch((error) => showProblem(error, () => afterInput(action)));
}

/**
 * For an action that depends on what is drawn: it also waits until the drawing matches the address,
 * and is dropped if the element has left the stage by then.
 * @param {Element} element
 * @param {() => unknown} action
 */
export function inTurn(element, action) {
  afterInput(async () => {
    await shown();
    if (element.isConnected && !element.closest("[inert]")) await action();
  });
}

/**
 * For an action that must ask the daemon before it can change the address. Unlike a visit's, its
 * requests outlast a change of address, such as the next step of an animation.
 * @param {(asker: Asker) => Promise<void>} action
 */
export function runErrand(action) {
  afterInput(async () => {
    const { signal } = (errand = new AbortController());
    /** @type {Ask} */
    const lookUp = (route, query, body) => whileWaiting(ask({ route, query, body }, signal));
    await action({ params: current().params, lookUp }).finally(() => (errand = undefined));
  });
}

/** Tells whether there was one to cancel. */
export function cancelErrand() {
  errand?.abort();
  return Boolean(errand);
}
