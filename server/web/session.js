/*
 * How long each part of the address lasts. All of it follows from view to view, except the place in
 * an animation and a hint. A new puzzle also ends the game. Preferences and a pasted list remain.
 */
import { current, open } from "./address.js";

export const MOMENT = { at: undefined, playing: undefined, hint: undefined };
const GAME = { moves: undefined, origin: undefined, label: undefined };
const GAME_NOTATION = /^\d+-\d+(,\d+-\d+)*$/;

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

/**
 * The present parameters, for a changed puzzle.
 * @param {Values} changes
 */
export function withPuzzle(changes) {
  const { path, params } = current();
  // Check shows the game where nothing has been pasted, and that stays while the board does.
  const keepsGame = path.endsWith("/check") && !changes.shape && !changes.label;
  const list = params.list ?? (keepsGame ? params.moves : undefined);
  return { ...lasting(params), ...GAME, list, ...changes };
}

/** @param {Values} changes */
export function changePuzzle(changes) {
  open(current().path, withPuzzle(changes));
}

/**
 * The moves after which Watch and Count begin.
 * @param {Params} params
 */
export const movesBefore = ({ moves, origin }) => (origin === "start" ? undefined : moves);

/**
 * A link to Check may carry its pasted text in `moves`, which otherwise holds the game.
 * @param {Address} address
 * @returns {Address}
 */
export function separateList({ path, params }) {
  const { moves, ...rest } = params;
  const isList = moves && !params.list && (params.base || !GAME_NOTATION.test(moves));
  return { path, params: path.endsWith("/check") && isList ? { ...rest, list: moves } : params };
}
