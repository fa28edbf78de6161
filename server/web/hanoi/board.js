/* Draws pegs and disks, and moves a disk from one position to the next. */
/** @import { Point, Schemas } from "../types.js" */
import { setAttributes, svg, travel } from "../ui/dom.js";

const narrowScreen = matchMedia("(max-width: 560px)");
const HOLD_MILLISECONDS = 140;
const THICKEST_DISK = 36;
/** Disks any thinner have no room for a number. */
const NUMBERED_DISK = 14;
/** Columns any narrower have no room for a number, or for a word. */
const NUMBERED_COLUMN = 18;
const CAPTIONED_COLUMN = 70;
const MOST_DISKS_READ_OUT = 12;

/**
 * The drawing's measures, in units of about a pixel.
 * @param {number} disks
 * @param {number} pegs
 * @param {boolean} small
 */
function measure(disks, pegs, small) {
  const [width, height] = small ? [330, 240] : [720, 310];
  const floor = height - 46;
  const rodTop = 52;
  const column = width / pegs;
  const thickness = Math.min(THICKEST_DISK, column / 4, (floor - rodTop - 10) / disks);
  return { disks, width, height, floor, rodTop, thickness, column, lifted: 24 };
}

/** @typedef {ReturnType<typeof measure>} Measures */

/**
 * @param {number} disk
 * @param {Measures} measures
 */
function drawDisk(disk, { disks, column, thickness }) {
  const share = disks > 1 ? (disk - 1) / (disks - 1) : 0.5;
  const width = column * (0.26 + 0.66 * share);
  // Thick disks have a gap between them; thin ones overlap, so that no seam shows.
  const height = thickness + (thickness > 5 ? -1.5 : 0.5);
  const piece = svg(
    "g",
    { class: "disk" },
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: Math.min(height, width) / 2 }),
  );
  if (thickness >= NUMBERED_DISK && column >= CAPTIONED_COLUMN)
    piece.append(svg("text", {}, `${disk}`));
  piece.style.setProperty("--share", String(share));
  return piece;
}

/**
 * @param {number} peg
 * @param {boolean} isGoal
 * @param {Measures} measures
 */
function drawColumn(peg, isGoal, { height, floor, rodTop, column }) {
  const x = column * (peg - 0.5);
  const rod = Math.min(8, column / 5);
  const caption = isGoal && column >= CAPTIONED_COLUMN ? `${peg} · goal` : `${peg}`;
  return svg(
    "g",
    { class: isGoal ? "column goal" : "column" },
    svg("rect", {
      class: "area",
      x: x - column / 2 + 1,
      y: 1,
      width: column - 2,
      height: height - 2,
      rx: 12,
    }),
    svg("rect", {
      class: "wood",
      x: x - rod / 2,
      y: rodTop,
      width: rod,
      height: floor - rodTop + 4,
      rx: rod / 2,
    }),
    svg("text", { x, y: height - 17 }, column >= NUMBERED_COLUMN || isGoal ? caption : ""),
  );
}

/** @param {number[]} stack */
function describe(stack) {
  if (stack.length <= MOST_DISKS_READ_OUT) return stack.join(", ") || "empty";
  return `${stack.length} disks, with disk ${stack.at(-1)} on top`;
}

/** @param {{ playable: boolean, compact?: boolean }} options */
export function createHanoiBoard({ playable, compact = false }) {
  const element = svg("svg", { class: "board hanoi", role: playable ? "group" : "img" });
  let layoutKey = "";
  let goalIndex = -1;
  let measures = measure(0, 1, compact);
  /** @type {SVGElement[]} */
  let columns = [];
  /** @type {SVGElement[]} */
  let pieces = [];
  /** @type {number[][]} */
  let position = [];
  /** @type {number | null} */
  let held = null;

  /** @param {Schemas["HanoiPuzzle"]} puzzle */
  function lay({ n, pegs, goal }) {
    goalIndex = n > 0 ? goal.findIndex((stack) => stack.length === n) : -1;
    const small = compact || narrowScreen.matches;
    const key = [n, pegs, goalIndex, small].join();
    if (key === layoutKey) return;
    layoutKey = key;
    measures = measure(n, pegs, small);
    position = [];
    pieces = Array.from({ length: n }, (_, index) => drawDisk(index + 1, measures));
    columns = goal.map((_, index) => drawColumn(index + 1, index === goalIndex, measures));
    if (playable) {
      columns.forEach((column, index) =>
        setAttributes(column, {
          role: "button",
          "data-place": index + 1,
          tabindex: index ? -1 : 0,
        }),
      );
    }
    const { width, height, floor } = measures;
    setAttributes(element, { viewBox: `0 0 ${width} ${height}` }).replaceChildren(
      ...columns,
      svg(
        "g",
        { class: "pieces", "aria-hidden": "true" },
        svg("rect", { class: "wood", y: floor, width, height: 12, rx: 6 }),
        ...pieces,
      ),
    );
  }

  /** @param {number} peg */
  const above = (peg) => ({ x: measures.column * (peg - 0.5), y: measures.lifted });

  /**
   * @param {number} peg
   * @param {number} level from 0 at the bottom
   */
  const resting = (peg, level) => ({
    ...above(peg),
    y: measures.floor - measures.thickness * (level + 0.5),
  });

  /**
   * @param {number | undefined} disk
   * @param {Point[]} path
   * @param {number} duration
   */
  function send(disk, path, duration) {
    const piece = disk && pieces[disk - 1];
    if (piece) travel(piece, path, duration);
  }

  /** @param {number | null} peg */
  const stackOf = (peg) => (peg && position[peg - 1]) || [];

  /** @param {number | null} peg */
  function markHeld(peg) {
    held = peg;
    if (!playable) return;
    columns.forEach((column, index) =>
      column.setAttribute("aria-pressed", String(index + 1 === peg)),
    );
  }

  return {
    element,

    /** @param {number} peg */
    isOccupied: (peg) => stackOf(peg).length > 0,

    /** @param {number | null} peg */
    hold(peg) {
      if (held)
        send(stackOf(held).at(-1), [resting(held, stackOf(held).length - 1)], HOLD_MILLISECONDS);
      if (peg) send(stackOf(peg).at(-1), [above(peg)], HOLD_MILLISECONDS);
      markHeld(peg);
    },

    /** @param {Point} point */
    carry: (point) => send(stackOf(held).at(-1), [point], 0),

    /** @param {Schemas["HanoiMove"] | null} move its two pegs are lit up */
    suggest(move) {
      columns.forEach((column, index) =>
        column.classList.toggle("suggested", index + 1 === move?.from || index + 1 === move?.to),
      );
    },

    /**
     * Where a single disk has changed pegs, it travels up, across and down.
     * @param {Schemas["HanoiPuzzle"]} puzzle
     * @param {number[][]} next
     * @param {number} duration in milliseconds
     */
    show(puzzle, next, duration) {
      lay(puzzle);
      const oldPegs = new Map(
        position.flatMap((stack, index) => stack.map((disk) => [disk, index + 1])),
      );
      const disks = next.flatMap((stack, index) =>
        stack.map((disk, level) => ({ disk, level, peg: index + 1, oldPeg: oldPegs.get(disk) })),
      );
      const isOneMove = disks.filter(({ peg, oldPeg }) => peg !== oldPeg).length === 1;
      for (const { disk, level, peg, oldPeg = peg } of disks) {
        const lift = oldPeg === held ? [] : [above(oldPeg)];
        if (isOneMove && peg !== oldPeg)
          send(disk, [...lift, above(peg), resting(peg, level)], duration);
        else send(disk, [resting(peg, level)], 0);
      }
      position = next;
      markHeld(null);
      const labels = next.map(
        (stack, index) =>
          `Peg ${index + 1}${index === goalIndex ? ", goal" : ""}: ${describe(stack)}`,
      );
      element.setAttribute(
        "aria-label",
        playable ? "The pegs, with their disks from the bottom" : labels.join(". "),
      );
      if (playable)
        columns.forEach((column, index) => setAttributes(column, { "aria-label": labels[index] }));
    },
  };
}
