/* The Tower of Hanoi: its settings and its views. */
/** @import { Params, Puzzle } from "../types.js" */
import { html } from "../ui/dom.js";
import { createSettings } from "../ui/settings.js";
import { field, offer } from "../ui/widgets.js";
import { createCheckView } from "./check.js";
import { createPlayView } from "./play.js";
import { puzzleOf } from "./puzzle.js";
import { createWatchView } from "./watch.js";

/** @param {Params} params */
const identify = (params) => ({ ...puzzleOf(params), method: params.method });

const disks = html("input", { name: "n", type: "number", min: 0, max: 1000 });
const pegs = html("input", { name: "pegs", type: "number", min: 3, max: 64 });
const rules = html("select", { name: "rules" });
const method = html("select", { name: "method" });
const rulesField = field("Rules", rules);
const methodField = field("Method", method);
for (const each of [rulesField, methodField]) each.classList.add("wide");

const settings = createSettings({
  fields: [field("Disks", disks), field("Pegs", pegs), rulesField, methodField],
  identify,
  voids: { n: ["start", "goal"], pegs: ["start", "goal", "from", "to"] },
});

/** @type {Puzzle} */
export const hanoi = {
  name: "hanoi",
  label: "Hanoi",
  title: "Tower of Hanoi",
  aim: "Move the tower one disk at a time, and never put a disk on a smaller one.",
  identify,
  settings: settings.element,

  async showSettings(params, view) {
    settings.show(params);
    disks.value = params.n ?? "";
    pegs.value = params.pegs ?? (params.n ? "3" : "");
    offer(
      rules,
      [
        ["classic", "Classic: to any peg"],
        ["cyclic", "Cyclic: to the next peg"],
        ["adjacent", "Adjacent: to a neighbour"],
      ],
      params.rules ?? "classic",
    );
    offer(
      method,
      [
        ["shortest", "Shortest"],
        ["rightward", "Rightward: disk 1 steps right"],
      ],
      params.method ?? "shortest",
    );
    methodField.hidden = view !== "watch";
  },

  views: [
    { name: "watch", label: "Watch", create: createWatchView },
    { name: "play", label: "Play", create: createPlayView },
    { name: "check", label: "Check", create: createCheckView },
  ],
};
