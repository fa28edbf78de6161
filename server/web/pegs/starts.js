/* Every distinct start side by side, under a board on which to choose one. */
import { link, open } from "../address.js";
import { changeAim, withPuzzle } from "../session.js";
import { html } from "../ui/dom.js";
import { onChoose } from "../ui/gestures.js";
import { showProblem } from "../ui/problems.js";
import { aside, badge, button, createFigures } from "../ui/widgets.js";
import { toneOf } from "../ui/words.js";
import { createPegsBoard } from "./board.js";
import { drawHoleMark } from "./marks.js";
import { boardOf, fetchShape, queryOf } from "./puzzle.js";
import { drawChart, drawUncounted, figuresOf } from "./tally.js";
import { START_WORDS } from "./verdicts.js";

const INVITATION = "Choose the peg to take out, and play from there.";

/** @param {number} empty */
const startingAt = (empty) => withPuzzle({ start: undefined, empty });

/**
 * @param {Schemas["PegsStart"]} start
 * @param {Tally[]} tallies those of all the starts
 */
function drawStart({ hole, equivalent, solvable, tally }, tallies) {
  const tone = toneOf(solvable);
  const href = link("pegs/play", startingAt(hole));
  const twins = equivalent.filter((each) => each !== hole);
  const card = html(
    "li",
    {},
    html("h2", {}, badge(tone), html("a", { href }, `Hole ${hole}`), ` ${START_WORDS[tone]}`),
    aside(twins.length ? `The same game as ${twins.join(", ")}` : "Unlike any other hole"),
  );
  if (tally) {
    const figures = createFigures();
    figures.show(figuresOf(tally));
    card.append(figures.element, drawChart(tally, tallies));
  }
  return card;
}

/** @param {Schemas["PegsStart"][]} starts */
const verdictsOf = (starts) =>
  new Map(starts.flatMap(({ equivalent, solvable }) => equivalent.map((hole) => [hole, solvable])));

/** @returns {View} */
export function createStartsView() {
  const board = createPegsBoard({ playable: true });
  const notice = html("div");
  const dropAim = () => changeAim({ finish: undefined, goal: undefined });
  const scope = aside(
    "The marks are for your goal. ",
    button(["Compare the starts for a last peg in any hole"], dropAim, { class: "link" }),
  );
  const cards = html("ul", { class: "starts" });
  const keys = [true, false, null]
    .map(toneOf)
    .map((tone) => html("li", {}, badge(tone), START_WORDS[tone]));
  const legend = html(
    "div",
    {},
    html("p", {}, INVITATION),
    html("ul", { class: "legend" }, ...keys),
    notice,
  );
  onChoose(board.element, (empty) => open("pegs/play", startingAt(empty)));

  /** @param {Map<number, boolean | null>} verdicts by hole */
  function markHoles(verdicts) {
    board.annotate({
      marks: [...verdicts].map(([hole, won]) => drawHoleMark(hole, board.pointOf(hole), won)),
      describe: (hole) => `Hole ${hole}: ${START_WORDS[toneOf(verdicts.get(hole) ?? null)]}`,
    });
  }

  /**
   * A finish or a goal tells apart the holes that /pegs/starts takes as one, so each is asked about.
   * @param {Visit} visit
   * @param {PegsShape} shape
   */
  async function markForAim({ params, ask }, shape) {
    const verdicts = new Map();
    for (const { hole: empty } of shape.holes) {
      const query = { ...queryOf(params), start: undefined, empty, tally: false };
      const game = await ask("/pegs", query);
      if (empty === 1) board.draw(shape, "1".repeat(shape.holes.length), game);
      markHoles(verdicts.set(empty, game.solvable));
    }
  }

  return {
    element: html("div", {}, html("div", { class: "count" }, board.element, legend), scope, cards),

    async show(visit) {
      const { params } = visit;
      const shape = await fetchShape(visit);
      const hasAim = Boolean(params.finish ?? params.goal);
      const query = { ...boardOf(params), effort: params.effort };
      // The cards count games that end in any hole, so they would contradict the marks for an aim.
      const counts = hasAim ? undefined : await visit.ask("/pegs/starts", query);
      const starts = counts?.starts ?? [];
      const tallies = starts.flatMap(({ tally }) => tally ?? []);
      board.draw(shape, "1".repeat(shape.holes.length), {});
      const uncounted = [aside("This view also counts each start's games."), drawUncounted(params)];
      notice.replaceChildren(...(counts && !counts.all ? uncounted : []));
      cards.replaceChildren(...starts.map((start) => drawStart(start, tallies)));
      scope.hidden = !hasAim;
      if (hasAim) markForAim(visit, shape).catch(showProblem);
      else markHoles(verdictsOf(starts));
    },
  };
}
