/* Where Watch and Count begin: where the game stands, or at the start. */
import { change } from "../address.js";
import { MOMENT } from "../session.js";
import { html } from "./dom.js";
import { aside, button } from "./widgets.js";
import { counted } from "./words.js";

/**
 * The game from which to go on, if there is one. A game that is over has nothing left to show.
 * @template {Review} R
 * @param {Visit} visit
 * @param {(visit: Visit, moves: string) => Promise<R>} replay
 */
export async function gameToContinue(visit, replay) {
  const { moves, origin } = visit.params;
  if (!moves || origin === "start") return undefined;
  const game = await replay(visit, moves);
  return game.solved || ("game_over" in game && game.game_over) ? undefined : game;
}

/**
 * Says where the view begins, and offers the other place.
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
    /** @type {(visit: Visit, game: Review | undefined) => void} */
    show({ params }, game) {
      fromStart = params.origin === "start";
      element.hidden = !params.moves;
      toggle.hidden = !fromStart && !game;
      toggle.textContent = fromStart ? "Begin where your game stands" : "Begin at the start";
      if (game) words.textContent = `After your ${counted(game.moves_played, noun)}. `;
      else
        words.textContent = fromStart
          ? "From the start. "
          : "From the start, as your game is over.";
    },
  };
}
