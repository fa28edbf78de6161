/* Watching a solution of any length, by fetching only the page that holds the current move. */
import { change } from "../address.js";
import { MOMENT } from "../session.js";
import { html } from "../ui/dom.js";
import { createOriginNote, gameToContinue } from "../ui/origin.js";
import { createPlayer, movesPlayed, travelMilliseconds } from "../ui/player.js";
import { createFigures, field, layOut, offer } from "../ui/widgets.js";
import { digits } from "../ui/words.js";
import { createGoalPicture, createHanoiBoard } from "./board.js";
import { queryOf, replay, towerPeg } from "./puzzle.js";
import { fewestWords, moveWords } from "./verdicts.js";

const PAGE_MOVES = 128n;
const METHODS = { shortest: "Fewest moves", rightward: "Disk 1 always steps right" };

/** @param {HanoiPuzzle} puzzle */
function allowsRightward({ pegs, rules, start, goal }) {
  return pegs === 3 && rules === "classic" && Boolean(towerPeg(start) && towerPeg(goal));
}

/**
 * The solution's summary and the move that the address names, or its last if it has fewer.
 * @param {Visit} visit
 * @param {Query<"/hanoi">} query
 * @param {bigint} [total]
 * @returns {Promise<PagedMove>}
 */
async function fetchMove(visit, query, total) {
  const at = movesPlayed(visit.params, total);
  const offset = at && ((at - 1n) / PAGE_MOVES) * PAGE_MOVES;
  const page = await visit.ask("/hanoi", { ...query, offset, limit: PAGE_MOVES });
  const length = BigInt(page.total_moves);
  if (at !== movesPlayed(visit.params, length)) return fetchMove(visit, query, length);
  return { at, page, move: page.moves[Number(at - offset) - 1] };
}

/**
 * The method that the address asks for, unless it does not suit the puzzle.
 * @param {Visit} visit
 * @param {Query<"/hanoi">} query
 */
async function methodOf({ params: { method }, lookUp }, query) {
  if (!method) return undefined;
  return allowsRightward(await lookUp("/hanoi", { ...query, limit: 0 })) ? method : undefined;
}

/** @returns {View} */
export function createWatchView() {
  const board = createHanoiBoard();
  const goal = createGoalPicture();
  const figures = createFigures();
  const player = createPlayer();
  const origin = createOriginNote("move");
  const method = offer(html("select"), Object.entries(METHODS), "shortest");
  const methodField = field("Method", method);
  method.addEventListener("change", () => change({ ...MOMENT, method: method.value }));
  player.element.append(methodField);

  return {
    element: layOut("towers", [figures.element, goal.element], board.element, [
      player.element,
      origin.element,
      goal.words,
    ]),

    async show(visit) {
      const { params } = visit;
      const game = await gameToContinue(visit, replay);
      const query = queryOf(params, game?.board);
      const { at, page, move } = await fetchMove(visit, {
        ...query,
        method: await methodOf(visit, query),
      });
      const total = BigInt(page.total_moves);
      board.draw(page, move?.board ?? page.start, travelMilliseconds(params));
      board.highlight(params.playing && at < total ? null : move);
      goal.draw(page);
      figures.show({
        [game ? "Moves from here" : "Moves"]: digits(total),
        "Fewest possible": fewestWords(page),
      });
      origin.show(visit, game);
      method.value = page.method;
      methodField.hidden = !allowsRightward(page);
      const sentences = [
        move && `Move ${digits(at)}: ${moveWords(move)}.`,
        at === total ? "Solved." : !move && "Press play, or drag the slider to any move.",
      ];
      const words = sentences.filter(Boolean).join(" ");
      player.show(visit, at, total, [at === total ? "yes" : "note", words]);
    },
  };
}
