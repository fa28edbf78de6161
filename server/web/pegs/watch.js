/* Watching the best game from a position. */
/** @import { Schemas, View } from "../types.js" */
import { html } from "../ui/dom.js";
import { createPlayer, movesPlayed, travelMilliseconds } from "../ui/player.js";
import { counted, createFigures, digits, toneOf } from "../ui/widgets.js";
import { createPegsBoard } from "./board.js";
import { fetchShape, puzzleOf } from "./puzzle.js";

const WINNABLE = { yes: "Yes", no: "No, proved", unknown: "Not known" };

/** @param {Schemas["PegsSolution"]} game */
function endingOf({ solvable, pegs_left: left, optimal, finish }) {
  if (solvable) return "Solved.";
  if (left === 1) return `One peg is left, but not in hole ${finish}.`;
  return `${counted(left, "peg")} are left, the fewest ${optimal ? "possible" : "found"}.`;
}

/** @returns {View} */
export function createWatchView() {
  const board = createPegsBoard({ playable: false });
  const figures = createFigures();
  const player = createPlayer();

  return {
    element: html("div", {}, figures.element, board.element, player.element),

    async show(visit) {
      const { params } = visit;
      const shape = await fetchShape(visit);
      const game = await visit.ask("/pegs", { ...puzzleOf(params), effort: params.effort });
      const total = BigInt(game.moves.length);
      const at = movesPlayed(params) < total ? movesPlayed(params) : total;
      const jump = game.moves[Number(at) - 1];
      const tone = toneOf(game.solvable);
      board.show(
        shape,
        { board: jump?.board ?? game.start, finish: game.finish },
        travelMilliseconds(params),
      );
      figures.show({
        Jumps: digits(total),
        Turns: digits(game.turns),
        "Can be won": WINNABLE[tone],
      });
      const sentences = [
        jump && `Move ${at}: ${jump.from} over ${jump.over} to ${jump.to}.`,
        at === total ? endingOf(game) : !jump && "Press play to see the best game found.",
      ];
      const words = sentences.filter(Boolean).join(" ");
      player.show(visit, { at, total, tone: at === total ? tone : "note", words });
    },
  };
}
