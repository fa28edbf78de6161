/* The options for how a list is read, and the offers to set one where a reply calls for it. */
import { change } from "../address.js";
import { MOMENT } from "../session.js";
import { html } from "../ui/dom.js";
import { aside, button, field } from "../ui/widgets.js";

/** An option with a value is a check box, and one with a placeholder is typed. */
const OPTIONS = {
  base: { label: "The list counts from 0", value: "0" },
  disk_base: { label: "The smallest disk is 0", value: "0" },
  read: { label: "Read as much as can be read", value: "lenient" },
  form: { label: "How one move is written", placeholder: "Flytta {from} till {to}" },
  names: { label: "The pegs' names, in order", placeholder: "X,Y,Z" },
};

/** The options belong to one list, and end with it. */
export const USUAL_READING = Object.fromEntries(
  Object.keys(OPTIONS).map((name) => [name, undefined]),
);

/** @param {Values} changes */
const reread = (changes) => change({ ...MOMENT, ...changes });

/**
 * @param {ReadingOption[]} names the options that this puzzle has
 * @returns {ReadingOptions}
 */
export function createReadingOptions(names) {
  const element = html("details", {}, html("summary", {}, "How to read the list"));
  const inputs = new Map(
    names.map((name) => {
      const { label, ...attributes } = OPTIONS[name];
      const isBox = "value" in attributes;
      const input = html("input", { type: isBox ? "checkbox" : "text", ...attributes });
      input.addEventListener("change", () =>
        reread({ [name]: isBox && !input.checked ? undefined : input.value || undefined }),
      );
      element.append(
        isBox ? html("label", { class: "option" }, input, label) : field(label, input),
      );
      return [name, input];
    }),
  );

  const reset = button(["Read it the usual way"], () => reread(USUAL_READING), { class: "link" });
  element.append(aside(reset));

  function askForNames() {
    element.open = true;
    inputs.get("names")?.focus();
  }

  return {
    element,

    show(params) {
      reset.hidden = !names.some((name) => params[name]);
      for (const [name, input] of inputs) {
        if (input.type === "checkbox") input.checked = params[name] === input.value;
        else input.value = params[name] ?? "";
        // A class's file is always read leniently, which is no news.
        if (params[name] && !(params.file && name === "read")) element.open = true;
      }
    },

    queryOf: (params) => Object.fromEntries(names.map((name) => [name, params[name]])),

    offersFor({ detail, code, form, parameter }) {
      /** @type {[wanted: unknown, label: string, action: () => void][]} */
      const offers = [
        [form, `Read each move as “${form}”`, () => reread({ form })],
        [parameter === "names" || /\bnames=/.test(detail), "Name the pegs", askForNames],
        [/\bbase=0/.test(detail), "Count from 0", () => reread({ base: 0 })],
        [/\bbase=1/.test(detail), "Count from 1", () => reread({ base: undefined })],
        [/disk_base=0/.test(detail), "Count disks from 0", () => reread({ disk_base: 0 })],
        [code === "bad_body", "Read what can be read", () => reread({ read: "lenient" })],
      ];
      return offers.flatMap(([wanted, label, action]) => (wanted ? [button([label], action)] : []));
    },
  };
}
