/* Draws any board that /pegs/shapes describes, in its units: neighbouring holes are 1 apart. */
/** @import { Point, Schemas } from "../types.js" */
import { animate, setAttributes, svg, travel } from "../ui/dom.js";
import { ICONS, toneOf } from "../ui/widgets.js";

/** @typedef {Schemas["PegsShape"]} Shape */

const MARGIN = 0.8;
const PEG_RADIUS = 0.35;
const RETURN_MILLISECONDS = 140;
/** How far along its jump a verdict is drawn: between the peg taken and the hole filled. */
const MARK_ALONG = 0.77;
export const START_WORDS = { yes: "can be won", no: "cannot be won", unknown: "not settled" };

/** @param {Point} point */
const placedAt = ({ x, y }) => `translate(${x} ${y})`;

/**
 * A verdict's sign, centred on the origin.
 * @param {boolean | null} verdict
 */
function drawSign(verdict) {
  return svg(
    "g",
    { class: "sign" },
    svg("circle", { r: 0.17 }),
    svg("path", { d: ICONS[toneOf(verdict)], transform: "scale(0.011) translate(-12 -12)" }),
  );
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {boolean | null} verdict
 */
function drawJumpMark(from, to, verdict) {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const middle = { x: from.x + x * MARK_ALONG, y: from.y + y * MARK_ALONG };
  const turn = `rotate(${(Math.atan2(y, x) * 180) / Math.PI})`;
  return svg(
    "g",
    { class: `mark ${toneOf(verdict)}`, transform: placedAt(middle) },
    svg("path", { class: "arrow", d: "M.09-.145L.3 0 .09.145z", transform: turn }),
    drawSign(verdict),
  );
}

/** @param {{ playable: boolean }} options */
export function createPegsBoard({ playable }) {
  const element = svg("svg", { class: "board pegs", role: playable ? "group" : "img" });
  const pegLayer = svg("g", { class: "pieces", "aria-hidden": "true" });
  const markLayer = svg("g", { class: "pieces", "aria-hidden": "true" });
  /** @type {Shape | undefined} */
  let shape;
  /** @type {{ point: Point, socket: SVGElement, peg: SVGElement }[]} */
  let holes = [];
  let position = "";
  /** @type {number | null} */
  let finishHole = null;
  /** @type {number | null} */
  let held = null;
  /** @type {Schemas["Jump"][]} */
  let legalJumps = [];

  /** @param {number} hole */
  function at(hole) {
    const found = holes[hole - 1];
    if (!found) throw new RangeError(`The board has no hole ${hole}.`);
    return found;
  }

  /** @param {number} hole */
  const isOccupied = (hole) => position[hole - 1] === "1";

  /** @param {Shape} next */
  function lay(next) {
    shape = next;
    position = "";
    holes = next.holes.map(({ hole, x, y }) => ({
      point: { x, y },
      peg: svg("g", { class: "peg" }, svg("circle", { r: PEG_RADIUS }), svg("text")),
      socket: svg(
        "g",
        {
          class: "socket",
          transform: placedAt({ x, y }),
          ...(playable && { role: "button", "data-place": hole, tabindex: hole === 1 ? 0 : -1 }),
        },
        svg("circle", { class: "area", r: 0.47 }),
        svg("circle", { class: "finish-ring", r: 0.42 }),
        svg("circle", { class: "hollow", r: 0.27 }),
        svg("text", {}, `${hole}`),
      ),
    }));
    // The board itself is its lines of holes, drawn with a very broad pen.
    const ends = [...next.jumps, ...next.holes.map(({ hole }) => ({ from: hole, to: hole }))];
    const d = ends
      .map(({ from, to }) => [at(from).point, at(to).point])
      .map((line) => `M${line.map(({ x, y }) => `${x} ${y}`).join("L")}`)
      .join("");
    /** @param {"x" | "y"} axis */
    const extent = (axis) => Math.max(...next.holes.map((hole) => hole[axis])) + 2 * MARGIN;
    pegLayer.replaceChildren(...holes.map(({ peg }) => peg));
    setAttributes(element, { viewBox: `${-MARGIN} ${-MARGIN} ${extent("x")} ${extent("y")}` });
    element.replaceChildren(
      ...["plate edge", "plate", "grooves"].map((name) => svg("path", { class: name, d })),
      ...holes.map(({ socket }) => socket),
      pegLayer,
      markLayer,
    );
  }

  /**
   * If one jump, made or undone, is all that differs, hands its peg to the hole where it lands.
   * @param {string} next
   * @param {number} duration
   */
  function animateJump(next, duration) {
    const changed = [...position].flatMap((mark, index) =>
      mark === next[index] ? [] : [index + 1],
    );
    const jump =
      changed.length === 3 &&
      shape?.jumps.find(
        ({ from, over, to }) =>
          isOccupied(from) && [from, over, to].every((hole) => changed.includes(hole)),
      );
    if (!jump) return;
    const [from, to] = [at(jump.from), at(jump.to)];
    [from.peg, to.peg] = [to.peg, from.peg];
    pegLayer.append(to.peg);
    travel(to.peg, [to.point], duration);
    animate(at(jump.over).peg, { opacity: isOccupied(jump.over) ? [1, 1, 0] : [0, 1] }, duration);
  }

  function showHoles() {
    holes.forEach(({ socket, peg }, index) => {
      const hole = index + 1;
      const isTarget = legalJumps.some(({ from, to }) => from === held && to === hole);
      peg.classList.toggle("taken", !isOccupied(hole));
      peg.classList.toggle("held", hole === held);
      peg.lastChild?.replaceWith(svg("text", {}, `${hole}`));
      socket.classList.toggle("target", isTarget);
      socket.classList.toggle("finish", hole === finishHole);
      if (!playable) return;
      const facts = [
        isOccupied(hole) ? "peg" : "empty",
        isTarget && "in reach",
        hole === finishHole && "finish",
      ];
      setAttributes(socket, {
        "aria-label": `Hole ${hole}: ${facts.filter(Boolean).join(", ")}`,
        "aria-pressed": String(hole === held),
      });
    });
  }

  return {
    element,
    isOccupied,

    /** @param {number | null} hole */
    hold(hole) {
      if (held) travel(at(held).peg, [at(held).point], RETURN_MILLISECONDS);
      if (hole) pegLayer.append(at(hole).peg);
      held = hole;
      showHoles();
    },

    /** @param {Point} point */
    carry(point) {
      if (held) travel(at(held).peg, [point], 0);
    },

    /**
     * @param {Shape} nextShape
     * @param {{ board: string, finish: number | null }} next
     * @param {number} duration of a jump, in milliseconds
     */
    show(nextShape, { board, finish }, duration) {
      if (nextShape.layout !== shape?.layout || nextShape.grid !== shape.grid) lay(nextShape);
      animateJump(board, duration);
      for (const { peg, point } of holes) travel(peg, [point], 0);
      position = board;
      finishHole = finish;
      held = null;
      legalJumps = [];
      markLayer.replaceChildren();
      showHoles();
      const occupied = nextShape.holes.map(({ hole }) => hole).filter(isOccupied);
      element.setAttribute(
        "aria-label",
        playable ? "The board" : `Pegs in holes ${occupied.join(", ")}`,
      );
    },

    /**
     * Lets the held peg show where it can land.
     * @param {Schemas["PegsHint"][]} hints
     * @param {boolean} marked whether to give away each jump's verdict
     */
    showJumps(hints, marked) {
      legalJumps = hints;
      showHoles();
      markLayer.replaceChildren(
        ...(marked ? hints : []).map(({ from, to, solvable }) =>
          drawJumpMark(at(from).point, at(to).point, solvable),
        ),
      );
    },

    /** @param {Schemas["PegsStart"][]} starts */
    showStarts(starts) {
      for (const { equivalent, solvable } of starts) {
        for (const hole of equivalent) {
          const { socket, point } = at(hole);
          const tone = toneOf(solvable);
          const corner = placedAt({ x: point.x + 0.27, y: point.y - 0.27 });
          setAttributes(socket, {
            "aria-label": `Hole ${hole}: ${START_WORDS[tone]}`,
            "aria-pressed": false,
          });
          markLayer.append(
            svg("g", { class: `mark ${tone}`, transform: corner }, drawSign(solvable)),
          );
        }
      }
    },
  };
}
