/*
 * Draws any board that /pegs/shapes describes, in its units: neighbouring holes are 1 apart. It
 * holds no game: a view tells it the position, and then what to point out on it.
 */
import { animate, setAttributes, svg, travel } from "../ui/dom.js";
import { placedAt } from "./marks.js";
import { holesOf } from "./puzzle.js";

const MARGIN = 0.8;
const RETURN_MILLISECONDS = 140;

/**
 * @param {Shape["holes"][number]} place
 * @param {boolean} playable
 */
function drawHole({ hole, x, y }, playable) {
  const asButton = { role: "button", "data-place": hole, tabindex: hole === 1 ? 0 : -1 };
  return {
    point: { x, y },
    peg: svg("g", { class: "peg" }, svg("circle", { r: 0.35 }), svg("text")),
    socket: svg(
      "g",
      { class: "socket", transform: placedAt({ x, y }), ...(playable && asButton) },
      svg("circle", { class: "area", r: 0.49 }),
      svg("circle", { class: "ring", r: 0.43 }),
      svg("circle", { class: "hollow", r: 0.27 }),
      svg("text", {}, `${hole}`),
    ),
  };
}

/** @returns {PegsBoard} */
export function createPegsBoard({ playable = false } = {}) {
  const element = svg("svg", { class: "board pegs", role: playable ? "group" : "img" });
  const pegLayer = svg("g", { class: "pieces", "aria-hidden": "true" });
  const markLayer = svg("g", { "aria-hidden": "true" });
  /** @type {Shape | undefined} */
  let shape;
  /** @type {ReturnType<typeof drawHole>[]} */
  let holes = [];
  /** What was last drawn. */
  let drawn = { position: "", goal: [0], goalWord: "" };
  /** @type {number | undefined} */
  let lifted;

  /** @param {number} hole */
  function at(hole) {
    const found = holes[hole - 1];
    if (!found) throw new RangeError(`The board has no hole ${hole}.`);
    return found;
  }

  /** @param {number} hole */
  const hasPeg = (hole) => drawn.position[hole - 1] === "1";

  /** @param {Shape} next */
  function lay(next) {
    shape = next;
    drawn.position = "";
    holes = next.holes.map((hole) => drawHole(hole, playable));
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
    const changed = [...drawn.position].flatMap((mark, index) =>
      mark === next[index] ? [] : [index + 1],
    );
    const jump =
      changed.length === 3 &&
      shape?.jumps.find(
        ({ from, over, to }) =>
          hasPeg(from) && !hasPeg(to) && [from, over, to].every((hole) => changed.includes(hole)),
      );
    if (!jump) return;
    const [from, to] = [at(jump.from), at(jump.to)];
    [from.peg, to.peg] = [to.peg, from.peg];
    pegLayer.append(to.peg);
    travel(to.peg, [to.point], duration);
    animate(at(jump.over).peg, { opacity: hasPeg(jump.over) ? [1, 1, 0] : [0, 1] }, duration);
  }

  /** @param {BoardNotes} notes */
  function annotate({ held, targets = [], lit, marks = [], describe }) {
    if (lifted && lifted !== held) travel(at(lifted).peg, [at(lifted).point], RETURN_MILLISECONDS);
    if (held) pegLayer.append(at(held).peg);
    lifted = held;
    markLayer.replaceChildren(...marks);
    holes.forEach(({ socket, peg }, index) => {
      const hole = index + 1;
      const [isTarget, isGoal] = [targets.includes(hole), drawn.goal.includes(hole)];
      peg.classList.toggle("taken", !hasPeg(hole));
      peg.classList.toggle("lit", hole === held || hole === lit?.to);
      peg.lastChild?.replaceWith(svg("text", {}, `${hole}`));
      socket.classList.toggle("lit", isTarget || hole === lit?.from);
      socket.classList.toggle("goal", isGoal);
      if (!playable) return;
      const facts = [
        hasPeg(hole) ? "peg" : "empty",
        isTarget && "in reach",
        isGoal && drawn.goalWord,
      ];
      setAttributes(socket, {
        "aria-label": describe?.(hole) ?? `Hole ${hole}: ${facts.filter(Boolean).join(", ")}`,
        "aria-pressed": !describe && String(hole === held),
      });
    });
  }

  return {
    element,
    annotate,

    pointOf: (hole) => at(hole).point,

    carry(point) {
      if (lifted) travel(at(lifted).peg, [point], 0);
    },

    draw(nextShape, position, { finish, goal }, duration = 0) {
      if (nextShape.layout !== shape?.layout || nextShape.grid !== shape.grid) lay(nextShape);
      animateJump(position, duration);
      for (const { peg, point } of holes) travel(peg, [point], 0);
      const ringed = finish ? [finish] : holesOf(goal ?? "");
      drawn = { position, goal: ringed, goalWord: finish ? "finish" : "goal" };
      lifted = undefined;
      annotate({});
      const label = playable ? "The board" : `Pegs in holes ${holesOf(position).join(", ")}`;
      element.setAttribute("aria-label", label);
    },
  };
}
