/*
 * The three things that can be set up: the pegs, the goal and the board. Each is a layer, with a
 * mark in some holes, so one set of controls edits them all.
 */
import { refresh } from "../address.js";
import { changePuzzle } from "../session.js";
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
 * @type {{ sketch: Sketch, layout: string } | undefined}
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
function saveStart(start) {
  const [empty, other] = holesOf(start, "0");
  changePuzzle(empty && !other ? { empty, start: undefined } : { empty: undefined, start });
}

/** @param {string} goal no ring is any hole, one is a finish, and more are a pattern */
function saveGoal(goal) {
  const [finish, other] = holesOf(goal);
  changePuzzle(other ? { finish: undefined, goal } : { finish, goal: undefined });
}

/**
 * @param {PegsShape} shape
 * @returns {Layer}
 */
function boardLayer({ layout, grid }) {
  if (draft?.layout !== layout || draft.sketch.shape.grid !== grid) {
    draft = { sketch: sketchOf(layout, grid), layout };
  }
  const { sketch } = draft;
  /** @param {string} marks */
  const fits = (marks) =>
    holesOf(marks).length >= FEWEST_HOLES && holesOf(marks).length <= MOST_HOLES;
  return {
    shape: sketch.shape,
    marks: sketch.position,
    pegs: sketch.position,
    rings: "",
    lack: !fits(sketch.position) && `A board needs from ${FEWEST_HOLES} to ${MOST_HOLES} holes.`,
    save(marks) {
      sketch.position = marks;
      if (!fits(marks)) return refresh();
      draft = { sketch, layout: layoutOf(sketch) };
      changePuzzle({ ...NO_POSITION, shape: undefined, layout: draft.layout, grid });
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
  if (name === "board")
    return boardLayer({ ...shape, layout: visit.params.layout ?? shape.layout });
  draft = undefined;
  const { start, goal } = await readPositions(visit, shape);
  const editing =
    name === "goal" ? { marks: goal, save: saveGoal } : { marks: start, save: saveStart };
  const lack = !start.includes("1") && "The board has no pegs yet.";
  return { shape, pegs: start, rings: goal, lack, ...editing };
}
