/* Playing the Tower of Hanoi, with the moves that remain and a hint on request. */
/** @import { Schemas, View } from "../types.js" */
/** @import { Tone } from "../ui/widgets.js" */
import { adjust, open } from "../address.js";
import { html } from "../ui/dom.js";
import { createGame, MOVE_MILLISECONDS } from "../ui/game.js";
import { button, counted, createFigures, digits, enable, icon } from "../ui/widgets.js";
import { createHanoiBoard } from "./board.js";
import { puzzleFrom, puzzleOf } from "./puzzle.js";

/**
 * @param {Schemas["HanoiCheck"]} review
 * @returns {[Tone, string]}
 */
export function solvedVerdict({ moves_played: played, optimal, best_known: best }) {
  const solved = `Solved in ${counted(played, "move")}`;
  if (optimal) return ["yes", `${solved}, the fewest possible.`];
  return [
    "yes",
    optimal === false ? `${solved}. It can be done in ${digits(best)}.` : `${solved}.`,
  ];
}

/** @param {Schemas["HanoiCheck"]} review */
export function figuresOf({ moves_played: played, remaining, wasted }) {
  return { Played: digits(played), Remaining: digits(remaining), Wasted: digits(wasted) };
}

/**
 * @param {Schemas["HanoiCheck"]} review
 * @param {Schemas["HanoiMove"] | null | undefined} hint undefined unless one was asked for
 * @returns {[Tone, string]}
 */
function verdictOf(review, hint) {
  if (review.solved) return solvedVerdict(review);
  if (hint) return ["note", `Try disk ${hint.disk} from peg ${hint.from} to peg ${hint.to}.`];
  if (hint === null)
    return ["unknown", "No move is proved best: this puzzle is too large to search."];
  if (review.fault) return ["no", review.fault.detail];
  if (review.moves_played === 0)
    return ["note", "Drag a disk, or choose its peg and then another."];
  return ["note", `${counted(review.moves_played, "move")} played.`];
}

/** @returns {View} */
export function createPlayView() {
  /** The puzzle as it now stands. */
  let here = puzzleOf({});
  let pegs = 0;
  const board = createHanoiBoard({ playable: true });
  const figures = createFigures();
  const game = createGame(board, {
    review: (visit, moves) => visit.ask("/hanoi/check", puzzleOf(visit.params), moves),
    stacks: true,
  });
  const hintButton = button([icon("hint"), "Hint"], () => adjust({ hint: 1 }));
  const solveButton = button(
    [icon("play"), "Solve from here"],
    () => open("hanoi/watch", { ...here, playing: 1 }),
    { class: "primary" },
  );

  const element = html(
    "div",
    {},
    figures.element,
    board.element,
    game.message.element,
    html("div", { class: "actions" }, ...game.buttons, hintButton, solveButton),
    html(
      "p",
      { class: "aside keys" },
      "Keys: a peg's number, or the arrows and Enter. Escape sets a disk down.",
    ),
  );
  element.addEventListener("keydown", ({ key, altKey, ctrlKey, metaKey }) => {
    const peg = Number(key);
    if (peg >= 1 && peg <= pegs && !altKey && !ctrlKey && !metaKey) game.choose(peg);
  });

  return {
    element,

    async show(visit) {
      const review = await game.load(visit);
      here = puzzleFrom(visit.params, review.board);
      pegs = review.pegs;
      const hint = visit.params.hint ? (await visit.ask("/hanoi/hints", here)).best : undefined;
      board.show(review, review.board, MOVE_MILLISECONDS);
      board.suggest(hint ?? null);
      figures.show(figuresOf(review));
      game.message.say(...verdictOf(review, hint));
      enable(hintButton, !review.solved);
      enable(solveButton, !review.solved);
    },
  };
}
