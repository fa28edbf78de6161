/* Playing peg solitaire, with every legal jump judged on request. */
/** @import { Schemas, View, Visit } from "../types.js" */
/** @import { Tone } from "../ui/widgets.js" */
import { adjust, change, open } from "../address.js";
import { html, setAttributes } from "../ui/dom.js";
import { createGame, MOVE_MILLISECONDS } from "../ui/game.js";
import { showProblem } from "../ui/status.js";
import {
  badge,
  button,
  counted,
  createFigures,
  digits,
  enable,
  icon,
  toneOf,
} from "../ui/widgets.js";
import { createPegsBoard } from "./board.js";
import { fetchShape, puzzleOf } from "./puzzle.js";

const JUMP_WORDS = { yes: "winning", no: "losing", unknown: "unknown" };

/** @param {Schemas["PegsCheck"]} review */
export function figuresOf({ pegs_left: left, moves_played: played, turns }) {
  return { "Pegs left": digits(left), Jumps: digits(played), Turns: digits(turns) };
}

/**
 * @param {Schemas["PegsCheck"]} review
 * @returns {[Tone, string]}
 */
export function outlookOf({
  solved,
  solvable,
  lost_by: lostBy,
  game_over: isOver,
  pegs_left: left,
  finish,
}) {
  if (solved) return ["yes", "Solved: one peg is left."];
  if (solvable) return ["note", "The game can still be won."];
  if (solvable === null) return ["unknown", "Whether the game can still be won is not known."];
  const ending =
    left === 1
      ? `The last peg is not in hole ${finish}.`
      : `No jump remains, with ${left} pegs left.`;
  const cause = lostBy ? `It was lost by jump ${lostBy}.` : "It was lost from the start.";
  return ["no", `${isOver ? ending : "The game can no longer be won."} ${cause}`];
}

/**
 * Gives nothing away while the game goes on, unless the jumps are being marked.
 * @param {Schemas["PegsCheck"]} review
 * @param {boolean} marked
 * @returns {[Tone, string]}
 */
function verdictOf(review, marked) {
  if (review.fault) return ["no", review.fault.detail];
  if (marked || review.game_over) return outlookOf(review);
  if (review.moves_played > 0) return ["note", `${counted(review.pegs_left, "peg")} left.`];
  if (review.solvable === false)
    return ["no", "This start cannot be won. How few pegs can you leave?"];
  return ["note", "Drag a peg, or choose it and then an empty hole."];
}

/** @returns {View} */
export function createPlayView() {
  /** The puzzle as it now stands. */
  let here = puzzleOf({});
  let marked = false;
  const board = createPegsBoard({ playable: true });
  const figures = createFigures();
  const game = createGame(board, {
    review: (visit, moves) => visit.ask("/pegs/check", puzzleOf(visit.params), moves),
    stacks: false,
  });
  const jumpList = html("div", { class: "jumps", role: "group", "aria-label": "Legal jumps" });
  const markButton = button([icon("hint"), "Mark the jumps"], () =>
    adjust({ marks: marked ? undefined : 1 }),
  );
  const countButton = button([icon("chart"), "Count from here"], () => open("pegs/count", here));
  const solveButton = button(
    [icon("play"), "Solve from here"],
    () => open("pegs/watch", { ...here, playing: 1 }),
    { class: "primary" },
  );

  const keys = html("p", { class: "aside keys" }, "Keys: the arrows, Enter and Escape.");
  const actions = [...game.buttons, markButton, countButton, solveButton];
  const controls = html(
    "div",
    {},
    game.message.element,
    html("div", { class: "actions" }, ...actions),
    jumpList,
    keys,
  );

  /** @param {Schemas["PegsHint"]} hint */
  function jumpButton(hint) {
    const tone = toneOf(hint.solvable);
    const words = html(
      "span",
      {},
      `${hint.from} to ${hint.to} `,
      html("small", {}, JUMP_WORDS[tone]),
    );
    return button([badge(tone), words], () => {
      // This button is about to go; the focus stays near it.
      solveButton.focus({ preventScroll: true });
      game.play(hint);
    });
  }

  /**
   * Runs behind the game, since on a large board the hints take longer than a move.
   * @param {Visit} visit
   */
  async function showJumps(visit) {
    const { effort } = visit.params;
    const { hints } = await visit.ask("/pegs/hints", { ...here, effort });
    board.showJumps(hints, marked);
    if (!marked) return;
    jumpList.replaceChildren(...hints.map(jumpButton));
    if (!effort && hints.some(({ solvable }) => solvable === null)) {
      jumpList.append(button(["Search harder"], () => change({ effort: "full" })));
    }
  }

  return {
    element: html("div", { class: "solitaire" }, figures.element, board.element, controls),

    async show(visit) {
      const shape = await fetchShape(visit);
      const review = await game.load(visit);
      here = { ...puzzleOf(visit.params), empty: undefined, start: review.board };
      marked = Boolean(visit.params.marks);
      board.show(shape, review, MOVE_MILLISECONDS);
      figures.show(figuresOf(review));
      game.message.say(...verdictOf(review, marked));
      setAttributes(markButton, { "aria-pressed": String(marked) });
      enable(solveButton, !review.game_over);
      jumpList.replaceChildren();
      showJumps(visit).catch((error) => showProblem(error, () => adjust({})));
    },
  };
}
