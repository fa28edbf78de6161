/*
 * Playing either puzzle. The game is the list `moves` in the address. The page knows no rules: it
 * puts each new move to the daemon, and adds it to the list only if the daemon finds no fault.
 */
/** @import { Board, Schemas, Visit } from "../types.js" */
import { change } from "../address.js";
import { onChoose, onDrag } from "./gestures.js";
import { clearProblem, showProblem } from "./status.js";
import { button, createMessage, enable, icon } from "./widgets.js";

export const MOVE_MILLISECONDS = 260;

/**
 * @template {Schemas["HanoiCheck"] | Schemas["PegsCheck"]} Review
 * @param {Board} board
 * @param {object} puzzle
 * @param {(visit: Visit, moves: string) => Promise<Review>} puzzle.review
 * @param {boolean} puzzle.stacks whether a piece may be set down on an occupied place
 */
export function createGame(board, { review, stacks }) {
  /** @type {Visit} */
  let visit;
  /** @type {string[]} */
  let moves = [];
  /** @type {number | null} */
  let held = null;
  let queue = Promise.resolve();
  const message = createMessage();

  /**
   * Input that comes while a move is being judged waits its turn, so a fast player loses none.
   * @param {() => unknown} action
   */
  function inTurn(action) {
    queue = queue.then(async () => {
      if (visit.signal.aborted) return;
      try {
        await action();
      } catch (error) {
        hold(null);
        showProblem(error, () => inTurn(action));
      }
    });
  }

  /** @param {number | null} place */
  function hold(place) {
    held = place !== null && board.isOccupied(place) ? place : null;
    board.hold(held);
  }

  /** @param {string[]} list */
  function record(list) {
    return change({ moves: list.join(",") || undefined, hint: undefined, effort: undefined });
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  async function attempt(from, to) {
    const list = [...moves, `${from}-${to}`];
    const { fault } = await review(visit, list.join(","));
    if (!fault) return record(list);
    clearProblem();
    hold(null);
    message.say("no", fault.detail);
  }

  /**
   * Lifts a piece or sets one down.
   * @param {number | null} place null gives up the held piece
   * @param {boolean} mayLift
   */
  function choose(place, mayLift = true) {
    /** @type {number | null} */
    let from = null;
    inTurn(() => {
      from ??= held; // A retry comes after the piece has been set down.
      if (place === null || place === from) return hold(null);
      if (from === null || (!stacks && board.isOccupied(place)))
        return hold(mayLift ? place : null);
      return attempt(from, place);
    });
  }

  onChoose(board.element, choose);
  onDrag(board.element, {
    lift: (place) => inTurn(() => hold(place)),
    carry: (point) => inTurn(() => board.carry(point)),
    drop: (place) => choose(place, false),
  });
  board.element.addEventListener("keydown", ({ key }) => key === "Escape" && choose(null));

  const undo = button([icon("undo"), "Undo"], () => inTurn(() => record(moves.slice(0, -1))));
  const restart = button([icon("restart"), "Restart"], () => inTurn(() => record([])));

  return {
    message,
    buttons: [undo, restart],
    choose,

    /** @param {{ from: number, to: number }} move */
    play: ({ from, to }) => inTurn(() => attempt(from, to)),

    /**
     * Has the daemon replay the address's moves. A link's illegal move ends the game before it.
     * @param {Visit} next
     */
    async load(next) {
      const text = next.params.moves ?? "";
      const result = await review(next, text);
      visit = next;
      moves = text.split(",").slice(0, result.moves_played);
      held = null;
      enable(undo, moves.length > 0);
      enable(restart, moves.length > 0);
      return result;
    },
  };
}
