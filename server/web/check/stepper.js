/* Steps through the legal moves of a checked list on the board, with its flawed moves marked. */
import { html } from "../ui/dom.js";
import { createPlayer, movesPlayed, seek, travelMilliseconds } from "../ui/player.js";
import { actions, button, createFigures } from "../ui/widgets.js";
import { digits } from "../ui/words.js";

/** Only one page of the moves is listed, as there may be 100,000. */
const PAGE_MOVES = 32;

/**
 * @param {Judgement} judgement
 * @param {number} move
 */
function describe(judgement, move) {
  const { words, flaw } = judgement.describe(move);
  return { words: `Move ${digits(move)}: ${words}${flaw ? `, ${flaw}` : ""}`, flaw };
}

/**
 * The first move after this one that has a flaw, going round at the end of the list.
 * @param {Judgement} judgement
 * @param {number} at
 */
function nextFlaw(judgement, at) {
  for (let move = at + 1; move <= judgement.review.moves_played; move++) {
    if (judgement.describe(move).flaw) return move;
  }
  return judgement.firstFlaw ?? at;
}

/** @param {Checking["drawings"]} drawings */
export function createStepper({ board, beside, below }) {
  let toNextFlaw = () => {};
  const nextButton = button(["Next wasted move"], () => toNextFlaw());
  const figures = createFigures();
  const player = createPlayer("end");
  const list = html("div", { class: "steps", role: "group", "aria-label": "The moves" });

  /**
   * @param {Judgement} judgement
   * @param {number} at
   */
  function showList(judgement, at) {
    const first = Math.floor(Math.max(at - 1, 0) / PAGE_MOVES) * PAGE_MOVES + 1;
    const length = Math.min(PAGE_MOVES, judgement.review.moves_played + 1 - first);
    const hadFocus = list.contains(document.activeElement);
    const buttons = Array.from({ length }, (_, index) => {
      const move = first + index;
      const { words, flaw } = describe(judgement, move);
      return button([digits(move)], () => seek(BigInt(move)), {
        class: flaw && "flawed",
        "aria-label": words,
        "aria-pressed": String(move === at),
        title: words,
      });
    });
    list.replaceChildren(...buttons);
    if (hadFocus) buttons[at - first]?.focus();
  }

  const heading = html("div", { class: "heading" }, figures.element, beside);
  // What changes in size comes last, so that the buttons stay under the pointer.
  const parts = [heading, board, player.element, actions(nextButton), list, below ?? ""];
  return {
    element: html("div", { class: "stepper" }, ...parts),

    /**
     * @param {Visit} visit
     * @param {Judgement} judgement
     */
    show(visit, judgement) {
      const { moves_played: total, steps } = judgement.review;
      const place = movesPlayed({ at: "end", ...visit.params }, BigInt(total));
      const at = steps ? Number(place) : total;
      figures.show(judgement.figures);
      // They describe the end of the list.
      figures.element.style.visibility = at < total ? "hidden" : "";
      judgement.draw(at, travelMilliseconds(visit.params));
      player.element.hidden = list.hidden = !steps || total === 0;
      nextButton.hidden = !steps || !("wasted" in judgement.review && judgement.firstFlaw);
      if (!steps) return;
      toNextFlaw = () => seek(BigInt(nextFlaw(judgement, at)));
      const { words, flaw } = at > 0 ? describe(judgement, at) : { words: "The start", flaw: "" };
      player.show(visit, place, BigInt(total), [flaw ? "no" : "note", `${words}.`]);
      showList(judgement, at);
    },
  };
}
