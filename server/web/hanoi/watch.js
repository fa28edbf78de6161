/* Watching a solution of any length, by fetching only the page that holds the current move. */
/** @import { Schemas, View, Visit } from "../types.js" */
import { html } from "../ui/dom.js";
import { createPlayer, movesPlayed, travelMilliseconds } from "../ui/player.js";
import { createFigures, digits } from "../ui/widgets.js";
import { createHanoiBoard } from "./board.js";
import { puzzleOf } from "./puzzle.js";

const PAGE_MOVES = 128n;
const SHORTEST = { true: "Yes, proved", false: "No", null: "Not proved" };

/**
 * The solution's summary and its move number `at`, or its last move if it has fewer.
 * @param {Visit} visit
 * @param {bigint} at
 * @returns {Promise<{ at: bigint, page: Schemas["HanoiSolution"], move?: Schemas["HanoiStep"] }>}
 */
async function fetchMove(visit, at) {
  const { method, effort } = visit.params;
  const offset = at && ((at - 1n) / PAGE_MOVES) * PAGE_MOVES;
  const query = { ...puzzleOf(visit.params), method, effort, offset, limit: PAGE_MOVES };
  const page = await visit.ask("/hanoi", query);
  const total = BigInt(page.total_moves);
  if (at > total) return fetchMove(visit, total);
  return { at, page, move: page.moves[Number(at - offset) - 1] };
}

/** @returns {View} */
export function createWatchView() {
  const board = createHanoiBoard({ playable: false });
  const figures = createFigures();
  const player = createPlayer();

  return {
    element: html("div", {}, figures.element, board.element, player.element),

    async show(visit) {
      const { at, page, move } = await fetchMove(visit, movesPlayed(visit.params));
      const total = BigInt(page.total_moves);
      board.show(page, move?.board ?? page.start, travelMilliseconds(visit.params));
      figures.show({ Moves: digits(total), "The fewest possible": SHORTEST[`${page.optimal}`] });
      const sentences = [
        move && `Move ${digits(at)}: disk ${move.disk} from peg ${move.from} to peg ${move.to}.`,
        at === total ? "Solved." : !move && "Press play, or drag the slider to any move.",
      ];
      const words = sentences.filter(Boolean).join(" ");
      player.show(visit, { at, total, tone: at === total ? "yes" : "note", words });
    },
  };
}
