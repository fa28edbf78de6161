/* Checking a list of jumps. */
import { createChecker } from "../ui/checker.js";
import { createPegsBoard } from "./board.js";
import { figuresOf, outlookOf } from "./play.js";
import { fetchShape, puzzleOf } from "./puzzle.js";

const EXAMPLE_JUMPS = 5;

export function createCheckView() {
  const board = createPegsBoard({ playable: false });
  return createChecker({
    drawing: board.element,
    placeholder: "4-1\n6 over 5 to 4\nMove peg 1 to hole 6",

    async judge(visit, moves) {
      const { base, effort } = visit.params;
      const shape = await fetchShape(visit);
      const review = await visit.ask(
        "/pegs/check",
        { ...puzzleOf(visit.params), base, effort },
        moves,
      );
      const [tone, outlook] = outlookOf(review);
      board.show(shape, review, 0);
      return {
        review,
        figures: figuresOf(review),
        verdict: [tone, `Every jump is legal. ${outlook}`],
      };
    },

    async opening({ params, ask }) {
      const { moves } = await ask("/pegs", puzzleOf(params));
      return moves
        .slice(0, EXAMPLE_JUMPS)
        .map(({ from, over, to }) => `${from} over ${over} to ${to}`);
    },
  });
}
