/* The tally of every game from one position. */
/** @import { View } from "../types.js" */
import { html } from "../ui/dom.js";
import { createFigures } from "../ui/widgets.js";
import { createPegsBoard } from "./board.js";
import { fetchShape, puzzleOf } from "./puzzle.js";
import { drawChart, drawUncounted, figuresOf } from "./tally.js";

/** @returns {View} */
export function createCountView() {
  const board = createPegsBoard({ playable: false });
  const figures = createFigures();
  const result = html("div");

  return {
    element: html(
      "div",
      {},
      figures.element,
      html("div", { class: "count" }, board.element, result),
    ),

    async show(visit) {
      const { params } = visit;
      const shape = await fetchShape(visit);
      const query = { ...puzzleOf(params), effort: params.effort };
      const { start, finish, tally } = await visit.ask("/pegs", query);
      board.show(shape, { board: start, finish }, 0);
      figures.show(tally ? figuresOf(tally) : { Games: "unknown", Wins: "unknown" });
      result.replaceChildren(tally ? drawChart(tally, [tally]) : drawUncounted(params));
    },
  };
}
