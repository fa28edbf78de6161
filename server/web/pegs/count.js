/* The tally of every game from one position. */
import { html } from "../ui/dom.js";
import { createOriginNote } from "../ui/origin.js";
import { aside, createFigures } from "../ui/widgets.js";
import { digits } from "../ui/words.js";
import { createPegsBoard } from "./board.js";
import { fetchOrigin, fetchShape } from "./puzzle.js";
import { drawChart, drawUncounted, figuresOf } from "./tally.js";

/**
 * Says why the wins are not simply the games that leave one peg.
 * @param {PegsSolution} game
 * @param {Tally} tally
 */
function explainWins({ finish, goal }, { wins, by_pegs_left: endings }) {
  if (goal) return "Wins are the ways to reach the goal. The chart shows games played to the end.";
  if (!finish) return "";
  const singles = digits(endings[1] ?? 0);
  return `A win must end in hole ${finish}: ${digits(wins)} of the ${singles} games that leave one peg.`;
}

/** @returns {View} */
export function createCountView() {
  const board = createPegsBoard();
  const figures = createFigures();
  const origin = createOriginNote("jump");
  const remark = aside();
  const result = html("div");
  const body = html("div", { class: "count" }, board.element, result);

  return {
    element: html("div", {}, figures.element, remark, origin.element, body),

    async show(visit) {
      const shape = await fetchShape(visit);
      const { query, continued } = await fetchOrigin(visit);
      const game = await visit.ask("/pegs", query);
      const { tally } = game;
      board.draw(shape, game.start, game);
      figures.show(tally ? figuresOf(tally, !game.goal) : { Games: "unknown", Wins: "unknown" });
      remark.textContent = tally && explainWins(game, tally);
      origin.show(visit, continued);
      result.replaceChildren(
        tally ? drawChart(tally, [tally], !game.goal) : drawUncounted(visit.params),
      );
    },
  };
}
