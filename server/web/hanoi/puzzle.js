/* Which Tower of Hanoi an address names, and how positions are written in it. */

const USUAL_DISKS = "5";

/**
 * The parameters that name the puzzle on every route.
 * @param {Params} params
 */
export function puzzleOf({ n, pegs, rules, from, to, start, goal }) {
  return { n: n ?? (start || goal ? undefined : USUAL_DISKS), pegs, rules, from, to, start, goal };
}

/**
 * The numbers of disks and pegs, which a position may give without `n` or `pegs`.
 * @param {Params} params
 */
export function sizeOf(params) {
  const { n, pegs, start, goal } = puzzleOf(params);
  const stacks = stacksOf(start ?? goal ?? "//");
  return { n: n ?? `${stacks.flat().length}`, pegs: pegs ?? `${stacks.length}` };
}

/** @param {string} position in either of the API's spellings */
export function stacksOf(position) {
  return position.split(/\/|\]\s*,/).map((stack) => (stack.match(/\d+/g) ?? []).map(Number));
}

/** @param {number[][]} position */
export const spell = (position) => position.map((stack) => stack.join(",")).join("/");

/**
 * The peg that has all the disks, if one does.
 * @param {number[][]} position
 */
export function towerPeg(position) {
  const [peg, other] = position.flatMap((stack, index) => (stack.length ? [index + 1] : []));
  return other ? undefined : peg;
}

/**
 * The query for the puzzle, with the effort that the user has chosen.
 * @param {Params} params
 * @param {number[][]} [position] in place of its start
 */
export function queryOf(params, position) {
  const start = position && { from: undefined, start: spell(position) };
  return { ...puzzleOf(params), ...start, effort: params.effort };
}

/**
 * @param {Visit} visit
 * @param {string} moves
 */
export function replay({ params, ask }, moves) {
  return ask("/hanoi/check", queryOf(params), moves);
}
