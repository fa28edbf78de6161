/* The form that chooses a puzzle. Each control is named after its parameter in the address. */
/** @import { Params, Values } from "../types.js" */
import { current, open } from "../address.js";
import { html } from "./dom.js";
import { button } from "./widgets.js";

/**
 * @param {object} puzzle
 * @param {HTMLElement[]} puzzle.fields
 * @param {(params: Params) => Params} puzzle.identify
 * @param {Record<string, string[]>} puzzle.voids the parameters that a change of each one outdates
 */
export function createSettings({ fields, identify, voids }) {
  /**
   * A new puzzle starts a new game, but a list that is being checked stays.
   * @param {Values} changes
   */
  function apply(changes) {
    const { path, params } = current();
    const { speed, moves, base } = params;
    const kept = path.endsWith("/check") ? { moves, base } : { speed };
    open(path, { ...identify(params), ...kept, ...changes });
  }

  const ownPosition = html(
    "p",
    { class: "aside wide" },
    "This puzzle has a position of its own. ",
    button(["Use the usual one"], () => apply({ start: undefined, goal: undefined }), {
      class: "link",
    }),
  );
  const element = html("form", { class: "settings" }, ...fields, ownPosition);
  element.addEventListener("submit", (event) => event.preventDefault());
  element.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement | HTMLSelectElement} */ (target);
    const outdated = Object.fromEntries((voids[name] ?? []).map((each) => [each, undefined]));
    apply({ ...outdated, [name]: value || undefined });
  });

  return {
    element,
    /** @param {Params} params */
    show({ start, goal }) {
      ownPosition.hidden = !start && !goal;
    },
  };
}
