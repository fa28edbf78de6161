/* Checking a list of Hanoi moves. */
import { createChecker } from "../ui/checker.js";
import { createHanoiBoard } from "./board.js";
import { figuresOf, solvedVerdict } from "./play.js";
import { puzzleOf } from "./puzzle.js";

const EXAMPLE_MOVES = 5;

export function createCheckView() {
  const board = createHanoiBoard({ playable: false, compact: true });
  return createChecker({
    drawing: board.element,
    placeholder: "A -> C\nMove disk 2 from peg 1 to peg 2\n3-2",

    async judge({ params, ask }, moves) {
      const { base, effort } = params;
      const review = await ask("/hanoi/check", { ...puzzleOf(params), base, effort }, moves);
      board.show(review, review.board, 0);
      return {
        review,
        figures: figuresOf(review),
        verdict: review.solved
          ? solvedVerdict(review)
          : ["note", "Every move is legal, but the puzzle is not solved."],
      };
    },

    async opening({ params, ask }) {
      const { moves } = await ask("/hanoi", { ...puzzleOf(params), limit: EXAMPLE_MOVES });
      return moves.map(({ from, to }) => `${from} -> ${to}`);
    },
  });
}
