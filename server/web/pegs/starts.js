/* Every distinct start side by side, under a board on which to choose one. */
/** @import { Params, Schemas, View } from "../types.js" */
import { current, link, open } from "../address.js";
import { html } from "../ui/dom.js";
import { onChoose } from "../ui/gestures.js";
import { badge, createFigures, toneOf } from "../ui/widgets.js";
import { createPegsBoard, START_WORDS } from "./board.js";
import { boardOf, fetchShape } from "./puzzle.js";
import { drawChart, drawUncounted, figuresOf } from "./tally.js";

/**
 * @param {Schemas["PegsStart"]} start
 * @param {Schemas["Tally"][]} tallies those of all the starts
 * @param {Params} params
 */
function drawStart({ hole, equivalent, solvable, tally }, tallies, params) {
  const tone = toneOf(solvable);
  const href = link("pegs/play", { ...boardOf(params), empty: hole });
  const twins = equivalent.filter((each) => each !== hole);
  const card = html(
    "li",
    {},
    html("h2", {}, badge(tone), html("a", { href }, `Hole ${hole}`), ` ${START_WORDS[tone]}`),
    html(
      "p",
      { class: "aside" },
      twins.length ? `The same game as ${twins.join(", ")}` : "Unlike any other hole",
    ),
  );
  if (tally) {
    const figures = createFigures();
    figures.show(figuresOf(tally));
    card.append(figures.element, drawChart(tally, tallies));
  }
  return card;
}

/** @returns {View} */
export function createStartsView() {
  const board = createPegsBoard({ playable: true });
  const notice = html("div");
  const cards = html("ul", { class: "starts" });
  onChoose(board.element, (empty) => open("pegs/play", { ...boardOf(current().params), empty }));

  const legend = html(
    "ul",
    { class: "legend" },
    ...[true, false, null]
      .map(toneOf)
      .map((tone) => html("li", {}, badge(tone), START_WORDS[tone])),
  );

  return {
    element: html(
      "div",
      {},
      html(
        "div",
        { class: "count" },
        board.element,
        html(
          "div",
          {},
          html("p", {}, "Choose the peg to take out, and play from there."),
          legend,
          notice,
        ),
      ),
      cards,
    ),

    async show(visit) {
      const { params } = visit;
      const shape = await fetchShape(visit);
      const { starts, all } = await visit.ask("/pegs/starts", {
        ...boardOf(params),
        effort: params.effort,
      });
      const tallies = starts.flatMap(({ tally }) => tally ?? []);
      board.show(shape, { board: "1".repeat(shape.holes.length), finish: null }, 0);
      board.showStarts(starts);
      notice.replaceChildren(...(all ? [] : [drawUncounted(params)]));
      cards.replaceChildren(...starts.map((start) => drawStart(start, tallies, params)));
    },
  };
}
