/* Checking a pasted list for either puzzle: the form, the verdict and the line at fault. */
/** @import { Schemas, View, Visit } from "../types.js" */
/** @import { Tone } from "./widgets.js" */
import { change, fitsInLink } from "../address.js";
import { Refusal } from "../api.js";
import { html } from "./dom.js";
import { showProblem } from "./status.js";
import { button, createFigures, createMessage, field } from "./widgets.js";

const CONTEXT_LINES = 2;
const LONGEST_QUOTED_LINE = 200;

/**
 * @typedef {object} Judgement
 * @property {Schemas["HanoiCheck"] | Schemas["PegsCheck"]} review
 * @property {[Tone, string]} verdict on a list without a fault
 * @property {Record<string, string>} figures
 */

/**
 * @param {string} text
 * @param {number} faulty the line's number
 */
function excerpt(text, faulty) {
  const first = Math.max(1, faulty - CONTEXT_LINES);
  const lines = text.split(/\r\n?|\n/).slice(first - 1, faulty + CONTEXT_LINES);
  return html(
    "ol",
    { class: "excerpt", start: first, "aria-label": "Around the fault" },
    ...lines.map((line, index) => {
      const words =
        line.length > LONGEST_QUOTED_LINE ? `${line.slice(0, LONGEST_QUOTED_LINE)}…` : line;
      return html("li", {}, first + index === faulty ? html("mark", {}, words) : words);
    }),
  );
}

/** @param {number[]} skipped */
function remarks(skipped) {
  return [
    skipped.length > 0 && `Lines skipped as prose: ${skipped.join(", ")}.`,
    !fitsInLink() && "This list is too long to share as a link.",
  ].flatMap((words) => (words ? [html("p", { class: "aside" }, words)] : []));
}

/**
 * @param {object} puzzle
 * @param {SVGSVGElement} puzzle.drawing
 * @param {string} puzzle.placeholder
 * @param {(visit: Visit, moves: string) => Promise<Judgement>} puzzle.judge also draws the board
 * @param {(visit: Visit) => Promise<string[]>} puzzle.opening the first moves of a solution
 * @returns {View}
 */
export function createChecker({ drawing, placeholder, judge, opening }) {
  /** @type {Visit} */
  let visit;
  const list = html("textarea", {
    rows: 9,
    placeholder,
    spellcheck: "false",
    autocapitalize: "off",
  });
  const fromZero = html("input", { type: "checkbox" });
  const message = createMessage();
  const figures = createFigures();
  const details = html("div");
  const outcome = html("div", {}, drawing, figures.element);

  async function showExample() {
    try {
      // The same move twice in a row makes the mistake.
      const lines = await opening(visit);
      await change({ moves: [...lines, ...lines.slice(-1)].join("\n"), base: undefined });
    } catch (error) {
      showProblem(error, showExample);
    }
  }

  const form = html(
    "form",
    {},
    field("Moves, as text, JSON, code or a table", list),
    html("label", { class: "option" }, fromZero, "The list counts from 0"),
    html(
      "div",
      { class: "actions" },
      html("button", { class: "primary" }, "Check the moves"),
      button(["Try an example"], showExample),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    change({ moves: list.value || undefined, base: fromZero.checked ? 0 : undefined });
  });

  /** @param {string} text */
  async function showVerdict(text) {
    const judgement = await judge(visit, text);
    const { fault, skipped_lines: skipped } = judgement.review;
    figures.show(judgement.figures);
    details.replaceChildren(...(fault ? [excerpt(text, fault.line)] : []), ...remarks(skipped));
    if (fault)
      message.say("no", `Move ${fault.move}, on line ${fault.line}, is illegal. ${fault.detail}`);
    else if (text) message.say(...judgement.verdict);
    else message.say("note", "Paste a list of moves to have it replayed from this position.");
  }

  return {
    element: html(
      "div",
      { class: "checker" },
      form,
      outcome,
      html("div", { class: "findings" }, message.element, details),
    ),

    async show(next) {
      const text = next.params.moves ?? "";
      // A change of settings must not wipe a list that is still being typed.
      if (text !== (visit?.params.moves ?? "")) list.value = text;
      visit = next;
      fromZero.checked = next.params.base === "0";
      try {
        await showVerdict(text);
        outcome.hidden = false;
      } catch (error) {
        if (!(error instanceof Refusal) || !/body/.test(error.problem.code)) throw error;
        const { line } = error.problem;
        outcome.hidden = true;
        message.say("no", error.message);
        details.replaceChildren(...(line ? [excerpt(text, line)] : []));
      }
    },
  };
}
