/* Which game of peg solitaire an address names. */
/** @import { Params } from "../types.js" */
import { ask } from "../api.js";

/**
 * The parameters that name the board.
 * @param {Params} params
 */
export function boardOf({ shape, layout, grid }) {
  return { shape, layout, grid };
}

/**
 * The parameters that name the board, the position and the aim.
 * @param {Params} params
 */
export function puzzleOf(params) {
  const { empty, start, finish } = params;
  return { ...boardOf(params), empty, start, finish };
}

/**
 * Where the board's holes are. It stays out of the curl panel, being the same for every view.
 * @param {{ params: Params, signal: AbortSignal }} visit
 */
export async function fetchShape({ params, signal }) {
  const query = boardOf(params);
  // With no board named, this route would list them all.
  if (query.layout === undefined) query.shape ??= "triangle5";
  const {
    shapes: [shape],
  } = await ask({ route: "/pegs/shapes", query }, signal);
  if (!shape) throw new Error("The server described no board.");
  return shape;
}
