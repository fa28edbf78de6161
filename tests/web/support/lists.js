/* Lists of moves for tests to paste. */

/** The shortest solution, as [disk, from, to]. */
export function tower(n, from = 1, to = 3) {
  if (n === 0) return [];
  const spare = 6 - from - to;
  return [...tower(n - 1, from, spare), [n, from, to], ...tower(n - 1, spare, to)];
}
export const letterOf = (peg) => "ABC"[peg - 1];
export const arrow = ([, from, to]) => `${letterOf(from)}->${letterOf(to)}`;
export const sentence = ([disk, from, to]) =>
  `Move disk ${disk} from ${letterOf(from)} to ${letterOf(to)}.`;
export const written = (moves, notation = arrow, between = "\n") =>
  moves.map(notation).join(between);
