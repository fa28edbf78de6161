/*
 * Playing either puzzle. The game is the list `moves` in the address. The page knows no rules: it
 * puts each new move to the daemon, and adds it to the list only if the daemon finds no fault.
 */
import { change } from "../address.js";
import { MOMENT, openView } from "../session.js";
import { html } from "./dom.js";
import { createHand } from "./hand.js";
import { afterInput, inTurn } from "./input-queue.js";
import { clearProblem, showProblem, withoutApiAdvice } from "./problems.js";
import { aside, button, createMessage, enable, icon } from "./widgets.js";
import { counted } from "./words.js";

export const MOVE_MILLISECONDS = 260;

/**
 * Opens another view, where the game stands.
 * @param {(Node | string)[]} content
 * @param {string} view
 * @param {Values} changes
 */
export function viewButton(content, view, changes = {}, isPrimary = true) {
  const go = () => afterInput(() => openView(view, { origin: undefined, ...changes }));
  return button(content, go, { class: isPrimary && "primary" });
}

/**
 * @template {Review} R
 * @param {Board} board
 * @param {(visit: Visit, moves: string) => Promise<R>} replay
 * @param {Omit<Pieces, "onPut">} pieces
 * @returns {Game<R>}
 */
export function createGame(board, replay, pieces) {
  /** @type {Visit} */
  let visit;
  /** @type {string[]} */
  let moves = [];
  const message = createMessage();
  const hand = createHand(board, { ...pieces, onPut: attempt });

  /** @param {string[]} list */
  function record(list) {
    change({ ...MOMENT, moves: list.join(",") || undefined, origin: undefined });
  }

  /** @param {Move} move */
  async function attempt(move) {
    const list = [...moves, `${move.from}-${move.to}`];
    try {
      const { fault } = await replay(visit, list.join(","));
      if (!fault) return record(list);
      clearProblem();
      message.say("no", withoutApiAdvice(fault.detail));
    } catch (error) {
      showProblem(error, () => play(move));
    }
    hand.release();
  }

  /** @param {Move} move */
  const play = (move) => inTurn(board.element, () => attempt(move));

  const undo = button([icon("undo"), "Undo"], () =>
    inTurn(board.element, () => record(moves.slice(0, -1))),
  );
  const restart = button([icon("restart"), "Restart"], () => afterInput(() => record([])));
  const solve = viewButton([icon("play"), "Solve from here"], "watch", { playing: 1 });

  return {
    message,
    hand,
    play,
    undo,
    restart,
    solve,

    async load(next) {
      const text = next.params.moves ?? "";
      const review = await replay(next, text);
      visit = next;
      moves = text.split(",").slice(0, review.moves_played);
      hand.forget();
      enable(undo, moves.length > 0);
      enable(restart, moves.length > 0);
      return review;
    },
  };
}

/**
 * Says whether a view begins where the game stands or at the start, and offers the other.
 * @param {string} noun for a move
 */
export function createOriginNote(noun) {
  const words = html("span");
  let fromStart = false;
  const toggle = button([], () => change({ ...MOMENT, origin: fromStart ? undefined : "start" }), {
    class: "link",
  });
  const element = aside(words, toggle);
  return {
    element,
    /** @type {(visit: Visit, played: number) => void} */
    show({ params }, played) {
      fromStart = params.origin === "start";
      element.hidden = !params.moves;
      words.textContent = fromStart ? "From the start. " : `After your ${counted(played, noun)}. `;
      toggle.textContent = fromStart ? "Begin where your game stands" : "Begin at the start";
    },
  };
}
