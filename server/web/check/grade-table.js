/* A class's grades as rows that can be sorted. Answers that have no sure grade stand apart, first. */
import { adjust, current } from "../address.js";
import { html, setAttributes } from "../ui/dom.js";
import { withoutApiAdvice } from "../ui/problems.js";
import { badge, button } from "../ui/widgets.js";
import { digits } from "../ui/words.js";

/**
 * The batch's verdicts, from best to worst, and `misread` for an illegal answer with advice.
 * @satisfies {Record<string, Verdict>}
 */
const VERDICTS = {
  optimal: ["yes", "Optimal"],
  solved: ["yes", "Solved"],
  unfinished: ["no", "Unfinished"],
  broken_off: ["no", "Broken off"],
  illegal: ["no", "Illegal"],
  misread: ["unknown", "Illegal as read"],
  unreadable: ["unknown", "Unreadable"],
  error: ["unknown", "Not graded"],
};

/** @typedef {{ answer: Answer, verdict: keyof VERDICTS, moves?: number, fault: string }} Row */

const byWords = new Intl.Collator("en", { numeric: true }).compare;
/** @param {Row} row */
const rankOf = ({ verdict }) => Object.keys(VERDICTS).indexOf(verdict);

/** @type {Record<string, (a: Row, b: Row) => number>} */
const COLUMNS = {
  File: (a, b) => byWords(a.answer.name, b.answer.name),
  Verdict: (a, b) => rankOf(a) - rankOf(b),
  Moves: (a, b) => (a.moves ?? -1) - (b.moves ?? -1),
  Fault: (a, b) => byWords(a.fault, b.fault),
};

/**
 * As the batch counts it, in its summary and its CSV.
 * @param {Review} review
 * @returns {keyof VERDICTS}
 */
function verdictOf(review) {
  if (review.solved) return "optimal" in review && review.optimal ? "optimal" : "solved";
  if (review.fault) return "illegal";
  if (!review.stopped) return "unfinished";
  return review.stopped.code === "unreadable" ? "unreadable" : "broken_off";
}

/**
 * The daemon's "if the list counts from 0", where a fault looks like another numbering.
 * @param {Grade} grade
 */
export const baseAdviceOf = (grade) =>
  "fault" in grade && /If (the list [^,]+),[^.]*base=/.exec(grade.fault?.detail ?? "")?.[1];

/** @param {Review} review */
function faultOf(review) {
  const trouble = review.fault ?? review.stopped;
  if (trouble) return `Line ${trouble.line}: ${withoutApiAdvice(trouble.detail)}`;
  if ("lost_at" in review) return review.lost_at ? `Jump ${review.lost_at} lost it.` : "";
  return review.first_wasted ? `Move ${digits(review.first_wasted)} is the first wasted one.` : "";
}

/**
 * @param {Answer} answer
 * @param {Grade} grade
 * @returns {Row}
 */
function rowOf(answer, grade) {
  if (answer.refusal) return { answer, verdict: "unreadable", fault: `It ${answer.refusal}` };
  if ("error" in grade)
    return { answer, verdict: "error", fault: withoutApiAdvice(grade.error.detail) };
  const row = { answer, verdict: verdictOf(grade), moves: grade.moves_read, fault: faultOf(grade) };
  const advice = baseAdviceOf(grade);
  return advice ? { ...row, verdict: "misread", fault: `${row.fault} Perhaps ${advice}.` } : row;
}

/** @param {string} caption */
function createSection(caption) {
  const headings = Object.keys(COLUMNS).map((name) => {
    const sort = () =>
      adjust({ sort: (current().params.sort ?? "File") === name ? `-${name}` : name });
    return html("th", { scope: "col" }, button([name], sort, { class: "link" }));
  });
  const body = html("tbody");
  const head = html("thead", {}, html("tr", {}, ...headings));
  const element = html("table", { class: "grades" }, html("caption", {}, caption), head, body);
  return {
    element,
    /** @type {(rows: HTMLElement[], column: string, order: string) => void} */
    show(rows, column, order) {
      element.hidden = rows.length === 0;
      body.replaceChildren(...rows);
      for (const each of headings)
        setAttributes(each, { "aria-sort": each.textContent === column && order });
    },
  };
}

/** @param {(answer: Answer) => void} review */
export function createGradeTable(review) {
  const [doubtful, graded] = [createSection("Need a look"), createSection("Graded")];
  /** @type {Answer | undefined} */
  let chosen;
  /** @type {HTMLElement | undefined} */
  let chosenButton;

  /** @param {Row} row */
  function draw({ answer, verdict, moves, fault }) {
    const [tone, words] = VERDICTS[verdict];
    const name = answer.refusal ? answer.name : html("button", { class: "link" }, answer.name);
    const element = html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      html("td", {}, html("span", {}, badge(tone), words)),
      html("td", {}, moves === undefined ? "" : digits(moves)),
      html("td", {}, fault),
    );
    if (typeof name === "string") return element;
    if (answer === chosen) chosenButton = name;
    element.addEventListener("click", () => review((chosen = answer)));
    return element;
  }

  return {
    element: html("div", {}, doubtful.element, graded.element),

    /** @type {(answers: Answer[], grades: Grade[], sort?: string) => void} */
    show(answers, grades, sort = "") {
      const column = Object.keys(COLUMNS).find((name) => sort.endsWith(name)) ?? "File";
      const sign = sort.startsWith("-") ? -1 : 1;
      const rows = answers
        .map((answer, index) => rowOf(answer, /** @type {Grade} */ (grades[index])))
        .sort(COLUMNS.File)
        .sort((a, b) => sign * (COLUMNS[column]?.(a, b) ?? 0));
      chosenButton = undefined;
      for (const section of [doubtful, graded]) {
        const own = rows.filter(
          ({ verdict }) => (VERDICTS[verdict][0] === "unknown") === (section === doubtful),
        );
        section.show(own.map(draw), column, sign > 0 ? "ascending" : "descending");
      }
    },

    /** A teacher goes on from the row that was last reviewed. */
    returnToChosen: () => chosenButton?.focus(),
  };
}
