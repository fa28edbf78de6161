/* Which Tower of Hanoi an address names. */
/** @import { Params } from "../types.js" */

const USUAL_DISKS = "5";

/**
 * The parameters that all three routes take.
 * @param {Params} params
 */
export function puzzleOf({ n, pegs, rules, from, to, start, goal }) {
  return { n: n ?? (start || goal ? undefined : USUAL_DISKS), pegs, rules, from, to, start, goal };
}

/**
 * The parameters of the same puzzle, begun from another position.
 * @param {Params} params
 * @param {number[][]} position
 */
export function puzzleFrom(params, position) {
  const start = position.map((stack) => stack.join(",")).join("/");
  return { ...puzzleOf(params), from: undefined, start };
}
