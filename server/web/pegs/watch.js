/* Watching a game that wins, or else leaves few pegs. On request it takes few turns as well. */
import { change } from "../address.js";
import { MOMENT } from "../session.js";
import { html } from "../ui/dom.js";
import { createOriginNote } from "../ui/origin.js";
import { createPlayer, movesPlayed, travelMilliseconds } from "../ui/player.js";
import { searchHarder } from "../ui/problems.js";
import { actions, aside, createFigures, layOut } from "../ui/widgets.js";
import { counted, digits, toneOf } from "../ui/words.js";
import { createPegsBoard } from "./board.js";
import { fetchOrigin, fetchShape } from "./puzzle.js";
import { jumpWords, TURNS_MEANING } from "./verdicts.js";

const WINNABLE = { yes: "Yes", no: "No, proved", unknown: "Not known" };

/** @param {PegsSolution} game */
function endingOf({ solvable, pegs_left: left, optimal, finish, goal }) {
  if (solvable) return "Solved.";
  if (goal) return "The goal is not reached.";
  if (left === 1) return `One peg is left, but not in hole ${finish}.`;
  return `${counted(left, "peg")} are left, the fewest pegs ${optimal ? "possible" : "found"}.`;
}

/**
 * `optimal` speaks of turns only where they were minimised.
 * @param {PegsSolution} game
 * @param {boolean} minimized
 */
function turnsRemark({ solvable, optimal, lower_bound: least }, minimized) {
  if (!solvable) return "";
  if (!minimized) return "Another win may take fewer turns than this one.";
  if (optimal) return "No win takes fewer turns.";
  return `Every win takes at least ${counted(least ?? 0, "turn")}; the true fewest is not known.`;
}

/** @returns {View} */
export function createWatchView() {
  const board = createPegsBoard();
  const figures = createFigures();
  const player = createPlayer();
  const origin = createOriginNote("jump");
  const remark = aside();
  const offers = actions();
  const fewTurns = html("input", { type: "checkbox" });
  fewTurns.addEventListener("change", () =>
    change({ ...MOMENT, minimize: fewTurns.checked ? "turns" : undefined }),
  );

  return {
    element: layOut("solitaire", [figures.element], board.element, [
      player.element,
      origin.element,
      html("label", { class: "option" }, fewTurns, "Look for the fewest turns"),
      remark,
      offers,
    ]),

    async show(visit) {
      const { params } = visit;
      const minimized = params.minimize === "turns";
      fewTurns.checked = minimized;
      const shape = await fetchShape(visit);
      const { query, continued } = await fetchOrigin(visit);
      // With turns, the daemon would search in full unless told not to.
      const aim = minimized && { minimize: "turns", effort: params.effort ?? "quick" };
      const game = await visit.ask("/pegs", { ...query, ...aim, tally: false });
      const total = BigInt(game.moves.length);
      const at = movesPlayed(params, total);
      const jump = game.moves[Number(at) - 1];
      const tone = toneOf(game.solvable);
      board.draw(shape, jump?.board ?? game.start, game, travelMilliseconds(params));
      board.annotate({ lit: jump });
      figures.show({ Jumps: `${total}`, Turns: digits(game.turns), "Can be won": WINNABLE[tone] });
      origin.show(visit, continued);
      remark.textContent = `${TURNS_MEANING} ${turnsRemark(game, minimized)}`;
      const isSettled = game.solvable !== null && (game.optimal || !minimized);
      offers.replaceChildren(...searchHarder(!isSettled));
      const invitation = `Press play to see ${game.solvable ? "a win" : "how far it can go"}.`;
      const sentences = [
        jump && `Move ${at}: ${jumpWords(jump)}.`,
        at === total ? endingOf(game) : !jump && invitation,
      ];
      const words = sentences.filter(Boolean).join(" ");
      player.show(visit, at, total, [at === total ? tone : "note", words]);
    },
  };
}
