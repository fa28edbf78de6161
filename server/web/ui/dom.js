/* Builds elements. A string child is always text, so nothing on the page is parsed as markup. */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const narrowScreen = matchMedia("(max-width: 560px), (max-height: 500px)");

/**
 * True sets an attribute with no value; false and undefined remove it.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return setAttributes(element, attributes);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...children);
  return setAttributes(element, attributes);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}.`);
  return element;
}

/**
 * Animates, unless the user has asked for less motion.
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {number} duration in milliseconds
 */
export function animate(element, keyframes, duration) {
  for (const animation of element.getAnimations()) animation.cancel();
  if (duration > 0 && !reducedMotion.matches) {
    element.animate(keyframes, { duration, easing: "ease-in-out" });
  }
}

/**
 * Puts a piece at the last point of a path, travelling there from wherever it was.
 * @param {SVGElement} piece
 * @param {Point[]} path
 * @param {number} duration in milliseconds
 */
export function travel(piece, path, duration) {
  const origin = piece.style.transform;
  const steps = path.map(({ x, y }) => `translate(${x}px, ${y}px)`);
  piece.style.transform = steps.at(-1) ?? origin;
  if (origin && origin !== piece.style.transform) {
    animate(piece, { transform: [origin, ...steps] }, duration);
  }
}
