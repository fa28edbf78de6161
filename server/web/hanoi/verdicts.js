/* Puts the daemon's verdicts on Hanoi into words, claiming no more than it has proved. */
import { counted, digits } from "../ui/words.js";

/** @param {HanoiMove} move */
export const moveWords = ({ disk, from, to }) => `disk ${disk} from peg ${from} to peg ${to}`;

/** @param {HanoiCheck} review */
export function figuresOf({ moves_played: played, remaining, wasted }) {
  return { Played: digits(played), Remaining: digits(remaining), Wasted: digits(wasted) };
}

/**
 * @param {HanoiCheck} review
 * @returns {Verdict}
 */
export function solvedVerdict({ moves_played: played, optimal, best_known: best }) {
  const solved = `Solved in ${counted(played, "move")}`;
  if (optimal) return ["yes", `${solved}, the fewest possible.`];
  if (optimal === false) return ["yes", `${solved}. It can be done in ${digits(best)}.`];
  return ["yes", `${solved}. Whether fewer would do is not known.`];
}

/**
 * @param {Schemas["HanoiHints"]} hints
 * @returns {Verdict}
 */
export function hintVerdict({ best, suggested }) {
  if (best) return ["note", `Try ${moveWords(best)}.`];
  if (!suggested) return ["unknown", "This puzzle is too large to search for a hint."];
  return ["unknown", `Try ${moveWords(suggested)}. It leads to the goal, perhaps not the fastest.`];
}

/**
 * The fewest moves that would do, as far as that is known.
 * @param {Schemas["HanoiSolution"]} solution
 */
export function fewestWords({ optimal, total_moves: total, lower_bound: least }) {
  return optimal ? digits(total) : `at least ${digits(least)}`;
}
