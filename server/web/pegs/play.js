/* Playing peg solitaire, with every legal jump judged on request. */
import { adjust, current } from "../address.js";
import { html, setAttributes } from "../ui/dom.js";
import { createGame, MOVE_MILLISECONDS, viewButton } from "../ui/game.js";
import { isRepeatedClick } from "../ui/gestures.js";
import { afterInput } from "../ui/input-queue.js";
import { searchHarder, showProblem, withoutApiAdvice } from "../ui/problems.js";
import {
  actions,
  aside,
  badge,
  button,
  createFigures,
  enable,
  icon,
  layOut,
} from "../ui/widgets.js";
import { counted, toneOf } from "../ui/words.js";
import { createPegsBoard } from "./board.js";
import { drawJumpMark } from "./marks.js";
import { fetchShape, queryOf, replay } from "./puzzle.js";
import { figuresOf, isSettled, outlookOf, TURNS_MEANING } from "./verdicts.js";

const JUMP_WORDS = { yes: "winning", no: "losing", unknown: "unknown" };

/**
 * Gives nothing away while the game goes on, unless the jumps are being marked.
 * @param {PegsCheck} review
 * @param {boolean} marked
 * @returns {Verdict}
 */
function verdictOf(review, marked) {
  if (review.fault) return ["no", withoutApiAdvice(review.fault.detail)];
  if (marked || review.game_over || review.solved) return outlookOf(review);
  if (review.moves_played > 0) return ["note", `${counted(review.pegs_left, "peg")} left.`];
  if (review.solvable === false) {
    const instead = review.goal ? "" : " How few pegs can you leave?";
    return ["no", `This start cannot be won.${instead}`];
  }
  const aim = review.goal || review.finish ? " Leave pegs only where the rings are." : "";
  return ["note", `Drag a peg, or choose it and then an empty hole.${aim}`];
}

/** @returns {View} */
export function createPlayView() {
  let position = "";
  /** @type {PegsHint[]} */
  let jumps = [];
  let marked = false;
  const board = createPegsBoard({ playable: true });
  const figures = createFigures();
  const game = createGame(board, replay, {
    pieceAt: (hole) => (position[hole - 1] === "1" ? hole : undefined),
    stack: false,
    onHold: annotate,
  });
  const jumpList = html("div", { class: "jumps", role: "group", "aria-label": "Legal jumps" });
  jumpList.tabIndex = -1;
  const markButton = button([icon("hint"), "Mark the jumps"], () =>
    afterInput(() => adjust({ marks: current().params.marks ? undefined : 1 })),
  );
  const countButton = viewButton([icon("chart"), "Count from here"], "count", {
    origin: undefined,
  });

  /** @param {number | undefined} held while a peg is held, only its own jumps are shown */
  function annotate(held) {
    const open = jumps.filter(({ from }) => !held || from === held);
    board.annotate({
      held,
      targets: held ? open.map(({ to }) => to) : [],
      marks: marked ? open.map((jump) => drawJumpMark(jump, board.pointOf)) : [],
    });
  }

  /** @param {PegsHint} jump */
  function jumpButton(jump) {
    const tone = toneOf(jump.solvable);
    const verdict = html("small", {}, JUMP_WORDS[tone]);
    return button(
      [badge(tone), html("span", {}, `${jump.from} to ${jump.to} `, verdict)],
      (event) => {
        if (isRepeatedClick(event)) return;
        // This button is about to go. The list keeps the focus for the first of the next ones.
        jumpList.focus({ preventScroll: true });
        game.play(jump);
      },
    );
  }

  /**
   * Runs behind the game, since on a large board the hints take longer than a move.
   * @param {Visit} visit
   * @param {PegsCheck} review
   */
  async function showJumps(visit, review) {
    const query = { ...queryOf(visit.params, position), tally: false };
    const { hints, solvable } = await visit.ask("/pegs/hints", query);
    jumps = review.solved ? [] : hints;
    annotate(game.hand.piece());
    if (!marked) return;
    // Each request has a budget of its own, so this one may have settled what the first left open.
    const known = { ...review, solvable: review.solvable ?? solvable };
    const isUnsettled = jumps.some((jump) => jump.solvable === null) || !isSettled(known);
    game.message.say(...verdictOf(known, marked), ...searchHarder(isUnsettled));
    const buttons = jumps.map(jumpButton);
    jumpList.replaceChildren(...buttons);
    if (document.activeElement === jumpList)
      (buttons[0] ?? game.undo).focus({ preventScroll: true });
  }

  return {
    element: layOut("solitaire", [figures.element], board.element, [
      game.message.element,
      actions(game.undo, game.restart, markButton, countButton, game.solve),
      jumpList,
      aside(TURNS_MEANING, html("span", { class: "keys" }, " Keys: the arrows, Enter and Escape.")),
    ]),

    async show(visit) {
      const shape = await fetchShape(visit);
      const review = await game.load(visit);
      position = review.board;
      jumps = [];
      marked = Boolean(visit.params.marks);
      board.draw(shape, position, review, MOVE_MILLISECONDS);
      figures.show(figuresOf(review));
      const offers = searchHarder(review.game_over && !isSettled(review));
      game.message.say(...verdictOf(review, marked), ...offers);
      setAttributes(markButton, { "aria-pressed": String(marked) });
      enable(game.solve, !review.game_over && !review.solved);
      jumpList.replaceChildren();
      showJumps(visit, review).catch(showProblem);
    },
  };
}
