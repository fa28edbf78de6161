/* Turns clicks, drags and keys on a drawing into choices of its `data-place` elements. */
/** @import { Point } from "../types.js" */

/** A pointer that strays fewer pixels than this is still clicking. */
const DRAG_PIXELS = 8;
/** For an arrow key, a step to the side counts as this many steps ahead. */
const SIDEWAYS_COST = 2;

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {EventTarget | null} target */
function placeOf(target) {
  const element = target instanceof Element ? target.closest("[data-place]") : null;
  return element && Number(element.getAttribute("data-place"));
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {SVGElement[]} places
 * @param {Point} origin
 * @param {Point} direction
 */
function nearestToward(places, origin, direction) {
  const candidates = places.flatMap((place) => {
    const { x, y } = centreOf(place);
    const ahead = (x - origin.x) * direction.x + (y - origin.y) * direction.y;
    const aside = Math.abs((x - origin.x) * direction.y + (y - origin.y) * direction.x);
    // Whole pixels, so that reading order settles a tie.
    return ahead > 1 ? [{ place, cost: Math.round(ahead + SIDEWAYS_COST * aside) }] : [];
  });
  return candidates.sort((a, b) => a.cost - b.cost)[0]?.place;
}

/**
 * The drawing is one stop for Tab. Arrow keys move within it; Enter, Space or a click chooses.
 * @param {SVGSVGElement} drawing
 * @param {(place: number) => void} choose
 */
export function onChoose(drawing, choose) {
  const places = () => /** @type {SVGElement[]} */ ([...drawing.querySelectorAll("[data-place]")]);
  drawing.addEventListener("click", ({ target }) => {
    const place = placeOf(target);
    if (place) choose(place);
  });
  drawing.addEventListener("keydown", (event) => {
    const place = placeOf(event.target);
    const direction = ARROWS[event.key];
    if (!place || event.altKey || event.ctrlKey || event.metaKey) return;
    if (direction) {
      const origin = /** @type {SVGElement} */ (event.target);
      const next = nearestToward(places(), centreOf(origin), direction) ?? origin;
      for (const each of places()) each.tabIndex = each === next ? 0 : -1;
      next.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      choose(place);
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * @param {SVGSVGElement} drawing
 * @param {object} handlers
 * @param {(place: number) => void} handlers.lift
 * @param {(point: Point) => void} handlers.carry in the drawing's own units
 * @param {(place: number | null) => void} handlers.drop null where there is no place
 */
export function onDrag(drawing, { lift, carry, drop }) {
  /** @type {{ place: number, x: number, y: number, dragging: boolean } | null} */
  let press = null;
  drawing.addEventListener("pointerdown", ({ target, x, y, button }) => {
    const place = placeOf(target);
    press = place && button === 0 ? { place, x, y, dragging: false } : null;
  });
  drawing.addEventListener("pointermove", ({ x, y, pointerId, buttons }) => {
    if (!press || !buttons) return;
    if (!press.dragging) {
      if (Math.hypot(x - press.x, y - press.y) < DRAG_PIXELS) return;
      press.dragging = true;
      // This also sends the closing click to the drawing, and so to no place.
      drawing.setPointerCapture(pointerId);
      lift(press.place);
    }
    carry(new DOMPoint(x, y).matrixTransform(drawing.getScreenCTM()?.inverse()));
  });
  drawing.addEventListener("pointerup", ({ x, y }) => {
    if (press?.dragging) drop(placeOf(document.elementFromPoint(x, y)));
    press = null;
  });
  drawing.addEventListener("pointercancel", () => {
    if (press?.dragging) drop(null);
    press = null;
  });
}
