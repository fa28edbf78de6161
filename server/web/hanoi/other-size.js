/* Finds the number of disks that a failed list was written for, where that is not the puzzle's. */
import { counted } from "../ui/words.js";
import { puzzleOf } from "./puzzle.js";

const MOST_DISKS = 1000;
const STATED_DISKS = /(?<![\w-]|\b(?:top|first|other|move|remaining) )(\d+)[ -]dis[ck]s\b(?! \d)/i;
/** A list may miss or add this share of a solution's moves, and still be as long as it. */
const LENGTH_TOLERANCE = 0.1;
/** Fewer moves may suit another size by chance. */
const TELLING_MOVES = 4;

/** @param {HanoiCheck} review */
function isAsLongAsSolution({ moves_read: read, best_known: best }) {
  return Math.abs(read - Number(best)) <= Math.ceil(LENGTH_TOLERANCE * Number(best));
}

/**
 * The moves before the first that is illegal or wasted.
 * @param {HanoiCheck} review
 */
const goodMoves = ({ first_wasted: wasted, moves_played: played }) =>
  wasted ? wasted - 1 : played;

/**
 * The opening of a solution also opens those of other sizes, so good moves alone prove nothing.
 * @param {HanoiCheck} other
 * @param {HanoiCheck} review
 */
function fitsBetter(other, review) {
  if (other.solved) return true;
  if (other.moves_played < TELLING_MOVES || !isAsLongAsSolution(other)) return false;
  const gain = goodMoves(other) - goodMoves(review);
  return other.fault ? gain >= 0 : gain > 0;
}

/**
 * @param {Visit} visit
 * @param {HanoiCheck} review
 * @param {string} list
 * @param {Values} reading
 * @returns {Promise<Judgement["otherPuzzle"]>}
 */
export async function findOtherSize({ params, lookUp }, review, list, reading) {
  if (review.solved || params.start || params.goal || params.list === undefined) return undefined;
  /** @param {number} n */
  const isOther = (n) => n > 0 && n <= MOST_DISKS && n !== review.n;
  /** @param {number} n */
  const offer = (n) => ({
    words: `This list seems to be for ${counted(n, "disk")}, but the puzzle has ${review.n}.`,
    label: `Use ${counted(n, "disk")}`,
    changes: { n },
  });
  const stated = Number(STATED_DISKS.exec(list)?.[1]);
  const largestMoved = (review.steps ?? []).reduce(
    (most, { disk }) => Math.max(most, disk ?? 0),
    0,
  );
  const byLength = Math.round(Math.log2(review.moves_read + 1));
  const sizes = new Set([stated, byLength, largestMoved, review.fault ? review.n + 1 : 0]);
  // One disk is solved by a first move, which says nothing about the list.
  const candidates = isAsLongAsSolution(review) ? [] : [...sizes].filter((n) => n > 1);
  for (const n of candidates.filter(isOther)) {
    const other = await lookUp("/hanoi/check", { ...puzzleOf(params), ...reading, n }, list);
    if (fitsBetter(other, review)) return offer(n);
  }
  return isOther(stated) ? offer(stated) : undefined;
}
