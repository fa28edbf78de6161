/* The signs that give a verdict on a jump or on a hole. Clicking one chooses what it marks. */
import { setAttributes, svg } from "../ui/dom.js";
import { ICONS } from "../ui/widgets.js";
import { toneOf } from "../ui/words.js";

/** How far along its jump a verdict is drawn: between the peg taken and the hole filled. */
const MARK_ALONG = 0.77;
const CORNER = 0.27;

/** @param {Point} point */
export const placedAt = ({ x, y }) => `translate(${x} ${y})`;

/**
 * @param {number} hole
 * @param {Point} point
 * @param {boolean | null} verdict
 */
function drawMark(hole, point, verdict) {
  const tone = toneOf(verdict);
  return svg(
    "g",
    { class: `mark ${tone}`, transform: placedAt(point), "data-place": hole },
    svg("circle", { r: 0.17 }),
    svg("path", { class: "sign", d: ICONS[tone], transform: "scale(0.011) translate(-12 -12)" }),
  );
}

/**
 * @param {Move & { solvable: boolean | null }} jump
 * @param {(hole: number) => Point} pointOf
 */
export function drawJumpMark({ from, to, solvable }, pointOf) {
  const [start, end] = [pointOf(from), pointOf(to)];
  const [x, y] = [end.x - start.x, end.y - start.y];
  const mark = drawMark(to, { x: start.x + x * MARK_ALONG, y: start.y + y * MARK_ALONG }, solvable);
  const turn = `rotate(${(Math.atan2(y, x) * 180) / Math.PI})`;
  mark.prepend(svg("path", { class: "arrow", d: "M.09-.145L.3 0 .09.145z", transform: turn }));
  return setAttributes(mark, { "data-from": from });
}

/** @type {typeof drawMark} */
export const drawHoleMark = (hole, { x, y }, verdict) =>
  drawMark(hole, { x: x + CORNER, y: y - CORNER }, verdict);
