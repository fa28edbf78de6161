/* Reviewing a list of Hanoi moves. */
import { createChecker } from "../check/checker.js";
import { counted } from "../ui/words.js";
import { createGoalPicture, createHanoiBoard } from "./board.js";
import { queryOf } from "./puzzle.js";
import { figuresOf, moveWords, solvedVerdict } from "./verdicts.js";

const EXAMPLE_MOVES = 5;
const MOST_DISKS = 1000;
const STATED_DISKS = /(?<![\w-]|\b(?:top|first|other|move|remaining) )(\d+)[ -]dis[ck]s\b(?! \d)/i;

/**
 * The steps that were played. Only a step that is at fault can lack a disk or a peg.
 * @param {HanoiCheck} review
 */
function movesOf({ steps, moves_played: played }) {
  const legal = steps?.slice(0, played) ?? [];
  return /** @type {(HanoiMove & { distance: string | null })[]} */ (legal);
}

/**
 * @param {number[][]} start
 * @param {HanoiMove[]} moves
 */
function positionAfter(start, moves) {
  const position = start.map((stack) => [...stack]);
  for (const { disk, from, to } of moves) {
    position[from - 1]?.pop();
    position[to - 1]?.push(disk);
  }
  return position;
}

/**
 * Looks for another number of disks that a failed list was written for: one that it solves, or
 * else one that it states. The verdict stands until the user takes the offer.
 * @param {Visit} visit
 * @param {HanoiCheck} review
 * @param {string} list
 * @param {Values} reading
 */
async function findOtherSize({ params, lookUp }, review, list, reading) {
  if (review.solved || params.start || params.goal || params.list === undefined) return undefined;
  /** @param {number} n */
  const isOther = (n) => Number.isInteger(n) && n > 0 && n <= MOST_DISKS && n !== review.n;
  /** @param {number} n */
  const offer = (n) => ({
    words: `This list seems to be for ${counted(n, "disk")}, but the puzzle has ${review.n}.`,
    label: `Use ${counted(n, "disk")}`,
    changes: { n },
  });
  const stated = Number(STATED_DISKS.exec(list)?.[1]);
  const largestMoved = movesOf(review).reduce((most, { disk }) => Math.max(most, disk), 0);
  const candidates = new Set([stated, largestMoved, Math.log2(review.moves_read + 1)]);
  for (const n of [...candidates].filter(isOther)) {
    const query = { ...queryOf(params), ...reading, n, steps: undefined };
    // One disk is solved by a first move, which says nothing about the list.
    if (n > 1 && (await lookUp("/hanoi/check", query, list)).solved) return offer(n);
  }
  return isOther(stated) ? offer(stated) : undefined;
}

export function createCheckView() {
  const board = createHanoiBoard({ size: "small" });
  const goal = createGoalPicture();
  return createChecker({
    drawings: [board.element, goal.element],
    placeholder: "A -> C\nMove disk 2 from peg 1 to peg 2\n3-2",
    options: ["base", "disk_base", "read", "form", "names"],

    async judge(visit, list, reading) {
      const query = { ...queryOf(visit.params), ...reading };
      const review = await visit.ask("/hanoi/check", query, list);
      const moves = movesOf(review);
      return {
        review,
        figures: figuresOf(review),
        verdict: review.solved
          ? solvedVerdict(review)
          : ["note", "Every move is legal, but the puzzle is not solved."],
        firstFlaw: review.first_wasted,
        otherPuzzle: await findOtherSize(visit, review, list, reading),

        draw(played, duration) {
          const isLast = played === review.moves_played;
          const position = isLast
            ? review.board
            : positionAfter(review.start, moves.slice(0, played));
          board.draw(review, position, duration);
          board.highlight(moves[played - 1]);
          goal.draw(review);
        },

        describe(number) {
          const move = moves[number - 1];
          const [before, after] = [moves[number - 2]?.distance, move?.distance];
          const isNoNearer = before && after && BigInt(after) >= BigInt(before);
          const isWasted = isNoNearer || number === review.first_wasted;
          return { words: move ? moveWords(move) : "", flaw: isWasted ? "wasted" : undefined };
        },
      };
    },

    async opening({ params, lookUp }) {
      const query = { ...queryOf(params), limit: EXAMPLE_MOVES };
      const { moves } = await lookUp("/hanoi", query);
      return moves.map(({ from, to }) => `${from} -> ${to}`);
    },
  });
}
