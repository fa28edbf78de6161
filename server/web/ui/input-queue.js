/*
 * Keeps the user's actions in order while the daemon is slow. A move reaches the address only once
 * it has been judged, so the next action waits here, and never meets a position that has gone.
 */
import { shown } from "../address.js";
import { showProblem } from "./problems.js";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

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
