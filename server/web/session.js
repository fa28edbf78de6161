/*
 * How long each part of the address lasts. All of it follows from view to view, except the place in
 * an animation and a hint. A new aim ends a harder search, and a new start also ends the game.
 * Preferences and a pasted list remain.
 */
import { current, open } from "./address.js";

export const MOMENT = { at: undefined, playing: undefined, hint: undefined };
export const NO_GAME = { moves: undefined, origin: undefined };

/**
 * @param {Params} params
 * @returns {Params}
 */
export const lasting = (params) => ({ ...params, ...MOMENT });

/** @param {string} view */
export const pathTo = (view) => current().path.replace(/\/.*/, `/${view}`);

/**
 * @param {string} view of the same puzzle
 * @param {Values} changes
 */
export function openView(view, changes = {}) {
  open(pathTo(view), { ...lasting(current().params), ...changes });
}

/** @param {Values} changes */
function withAim(changes) {
  const { params } = current();
  const effort = params.always && params.effort;
  return { ...lasting(params), label: undefined, effort, ...changes };
}

/**
 * The present parameters, for a changed puzzle.
 * @param {Values} changes
 */
export const withPuzzle = (changes) => withAim({ ...NO_GAME, ...changes });

/** @type {Change} */
export function changePuzzle(changes, edited) {
  open(current().path, withPuzzle(changes), edited);
}

/**
 * Changes only what must be reached. The moves so far stay legal, so the game goes on.
 * @type {Change}
 */
export function changeAim(changes, edited) {
  open(current().path, withAim(changes), edited);
}
