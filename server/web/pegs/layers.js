/*
 * The three things that can be set up: the pegs, the goal and the board. Each is a layer, with a
 * mark in some holes, so one set of controls edits them all.
 */
import { refresh } from "../address.js";
import { changeAim, changePuzzle } from "../session.js";
import { holesOf, puzzleOf, toggled } from "./puzzle.js";
import { layoutOf, sketchOf } from "./sketch.js";

const [FEWEST_HOLES, MOST_HOLES] = [3, 64];
export const NO_POSITION = {
  empty: undefined,
  start: undefined,
  finish: undefined,
  goal: undefined,
};

/**
 * Kept while it is being drawn, so that it stays in place and may pass through any size.
 * `saved` is the sketch's position as it was when it last made a board, which is `layout`.
 * @type {{ sketch: Sketch, saved: string, layout: string } | undefined}
 */
let draft;

/**
 * The start and the goal. What the editor writes is read here, so that a tap shows at once and the
 * board may be empty. Any other spelling is the daemon's to read.
 * @param {Visit} visit
 * @param {PegsShape} shape
 */
async function readPositions({ params, lookUp }, shape) {
  const { length } = shape.holes;
  const [none, all] = ["0".repeat(length), "1".repeat(length)];
  const { empty = shape.empty.join(), finish } = params;

  const start = params.start ?? toggled(all, [Number(empty)]);
  const goal = params.goal ?? toggled(none, [Number(finish)]);
  const plain = new RegExp(`^[01]{${length}}$`);
  const areNumbers = [empty, finish ?? 1].every((hole) => all[Number(hole) - 1]);
  if (areNumbers && plain.test(start) && plain.test(goal)) return { start, goal };
  const read = await lookUp("/pegs/check", puzzleOf(params), "");
  return { start: read.start, goal: read.goal ?? toggled(none, [read.finish ?? 0]) };
}

/** @param {string} start */
function spellStart(start) {
  const [empty, other] = holesOf(start, "0");
  return empty && !other ? { empty, start: undefined } : { empty: undefined, start };
}

/** @param {string} goal no ring is any hole, one is a finish, and more are a pattern */
function spellGoal(goal) {
  const [finish, other] = holesOf(goal);
  return other ? { finish: undefined, goal } : { finish, goal: undefined };
}

/**
 * Moves a position to a redrawn board. Each hole that remains keeps its mark.
 * @param {string} position
 * @param {string} before the sketch's position for the old board
 * @param {string} after
 * @param {string} fresh the mark of a new hole
 */
function carried(position, before, after, fresh) {
  const cells = holesOf(before);
  return holesOf(after)
    .map((cell) => position[cells.indexOf(cell)] ?? fresh)
    .join("");
}

/**
 * The start and the goal for a redrawn board, and which of them still have something left.
 * @param {Params} params
 * @param {{ start: string, goal: string }} positions
 * @param {string} before as for `carried`
 * @param {string} after
 */
function carryPositions(params, positions, before, after) {
  const start = carried(positions.start, before, after, params.start ? "0" : "1");
  const goal = carried(positions.goal, before, after, "0");
  const hasStart = (params.start ?? params.empty) && start.includes("0") && start.includes("1");
  /** @type {Work[]} */
  const kept = hasStart ? ["start"] : [];
  if (goal.includes("1")) kept.push("goal");
  return {
    changes: { ...NO_POSITION, ...(hasStart && spellStart(start)), ...spellGoal(goal) },
    kept,
  };
}

/**
 * @param {Params} params
 * @param {PegsShape} shape
 * @param {{ start: string, goal: string }} positions
 * @returns {Layer}
 */
function boardLayer(params, { layout: named, grid }, positions) {
  const layout = params.layout ?? named;
  if (draft?.layout !== layout || draft.sketch.shape.grid !== grid) {
    const fresh = sketchOf(layout, grid);
    draft = { sketch: fresh, saved: fresh.position, layout };
  }
  const { sketch, saved } = draft;
  /** @param {string} marks */
  const fits = (marks) =>
    holesOf(marks).length >= FEWEST_HOLES && holesOf(marks).length <= MOST_HOLES;
  return {
    shape: sketch.shape,
    marks: sketch.position,
    pegs: sketch.position,
    rings: "",
    lack:
      !fits(sketch.position) &&
      `A board needs from ${FEWEST_HOLES} to ${MOST_HOLES} holes. Until then, your last one is kept.`,
    save(marks, isEdit) {
      // After Clear, the first board that fits is no edit of the old one.
      const isSameBoard = isEdit && sketch.position === saved;
      sketch.position = marks;
      if (!fits(marks)) return refresh();
      draft = { sketch, saved: marks, layout: layoutOf(sketch) };
      const { changes, kept } = carryPositions(params, positions, saved, marks);
      const board = { shape: undefined, layout: draft.layout, grid };
      changePuzzle({ ...changes, ...board }, isSameBoard ? [...kept, "board"] : []);
    },
  };
}

/**
 * @param {Visit} visit
 * @param {PegsShape} shape
 * @param {string} name
 * @returns {Promise<Layer>}
 */
export async function readLayer(visit, shape, name) {
  const { start, goal } = await readPositions(visit, shape);
  if (name === "board") return boardLayer(visit.params, shape, { start, goal });
  draft = undefined;
  /** @type {Layer["save"]} */
  const save = (marks, isEdit) =>
    name === "goal"
      ? changeAim(spellGoal(marks), isEdit ? ["goal"] : [])
      : changePuzzle(spellStart(marks), isEdit ? ["start"] : []);
  const lack = !start.includes("1") && "The board has no pegs yet.";
  return { shape, pegs: start, rings: goal, lack, save, marks: name === "goal" ? goal : start };
}
