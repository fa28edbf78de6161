/* Peg solitaire: its settings and its views. */
/** @import { Puzzle, Schemas } from "../types.js" */
import { ask } from "../api.js";
import { html } from "../ui/dom.js";
import { createSettings } from "../ui/settings.js";
import { field, offer } from "../ui/widgets.js";
import { createCheckView } from "./check.js";
import { createCountView } from "./count.js";
import { createPlayView } from "./play.js";
import { boardOf, fetchShape, puzzleOf } from "./puzzle.js";
import { createStartsView } from "./starts.js";
import { createWatchView } from "./watch.js";

const shapeSelect = html("select", { name: "shape" });
const emptySelect = html("select", { name: "empty" });
const finishSelect = html("select", { name: "finish" });
const positionFields = [field("Empty hole", emptySelect), field("Finish in", finishSelect)];
const fields = [field("Board", shapeSelect), ...positionFields];
for (const each of fields) each.classList.add("wide");

const settings = createSettings({
  fields,
  identify: puzzleOf,
  voids: { shape: ["layout", "grid", "empty", "start", "finish"], empty: ["start"] },
});

/**
 * @param {Schemas["PegsShape"]} shape
 * @returns {[string, string]}
 */
function shapeChoice({ name, holes }) {
  const words = name.replace(/^./, (letter) => letter.toUpperCase()).replace(/\d+$/, " $&");
  return [name, `${words} · ${holes.length} holes`];
}

/**
 * @param {Schemas["PegsShape"]} shape
 * @returns {[string, string][]}
 */
function holeChoices({ holes }) {
  return holes.map(({ hole }) => [`${hole}`, `Hole ${hole}`]);
}

/** @type {Puzzle} */
export const pegs = {
  name: "pegs",
  label: "Pegs",
  title: "Peg solitaire",
  aim: "Jump a peg over its neighbour and take the neighbour away, until one peg is left.",
  identify: puzzleOf,
  settings: settings.element,

  async showSettings(params, view, signal) {
    settings.show(params);
    for (const each of positionFields) each.hidden = view === "starts";
    const { shapes } = await ask({ route: "/pegs/shapes", query: {} }, signal);
    offer(shapeSelect, shapes.map(shapeChoice), "");
    const shape = await fetchShape({ params, signal });
    if (params.layout) shapeSelect.append(new Option(shapeChoice(shape)[1], shape.name));
    shapeSelect.value = shape.name;
    offer(
      emptySelect,
      params.start ? [...holeChoices(shape), ["", "Own position"]] : holeChoices(shape),
      params.start ? "" : (params.empty ?? shape.empty.join()),
    );
    offer(finishSelect, [["", "Any hole"], ...holeChoices(shape)], params.finish ?? "");

    const { starts } = await ask({ route: "/pegs/starts", query: boardOf(params) }, signal);
    for (const { equivalent, solvable } of starts) {
      const remark = solvable === null ? " · not settled" : " · cannot be won";
      if (!solvable) for (const hole of equivalent) emptySelect.options[hole - 1]?.append(remark);
    }
  },

  views: [
    { name: "play", label: "Play", create: createPlayView },
    { name: "watch", label: "Watch", create: createWatchView },
    { name: "count", label: "Count", create: createCountView },
    { name: "starts", label: "Starts", create: createStartsView },
    { name: "check", label: "Check", create: createCheckView },
  ],
};
