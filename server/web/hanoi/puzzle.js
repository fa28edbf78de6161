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
  const position = start ?? goal ?? "//";
  return {
    n: n ?? `${position.match(/\d+/g)?.length ?? 0}`,
    pegs: pegs ?? `${position.split(/\/|\]\s*,/).length}`,
  };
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
