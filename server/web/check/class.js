/*
 * Grades a class: several files, each with one answer. A page cannot read a file again by itself, so
 * the texts stay in memory, and the address names the class by a key in `files`.
 */
import { change, current, open } from "../address.js";
import { download } from "../api.js";
import { MOMENT } from "../session.js";
import { html } from "../ui/dom.js";
import { afterInput } from "../ui/input-queue.js";
import { whileWaiting } from "../ui/progress.js";
import { actions, button, createFigures, createMessage } from "../ui/widgets.js";
import { counted, digits } from "../ui/words.js";
import { createFileButton } from "./files.js";
import { baseAdviceOf, createGradeTable } from "./grade-table.js";
import { replaceList } from "./list-box.js";
import { createReadingOptions } from "./reading.js";

/** No text has a zero byte, so the daemon counts this answer as unreadable. */
const NOT_TEXT = "\0";
/** The end of such an answer's line in the CSV: a reason about NOT_TEXT, then the true one as `meta`. */
const REASON_AND_META = /,1,"(?:[^"]|"")*",("It [^"]*")(?=\r\n)/g;
/** The batch reads leniently, and the review of one of its files must agree with it. */
const AS_IN_A_BATCH = { read: "lenient" };
const GONE = "These files are no longer open, as the page has been loaded afresh. Open them again.";

/**
 * `body` is the batch, and `params` is the address at which its table was last shown.
 * @type {Map<string | undefined, { answers: Answer[], body: string, params: Params }>}
 */
const classes = new Map();

/** @param {Params} params */
export const hasClass = ({ files }) => classes.has(files);

/** @returns {Work[]} a class that a reload has closed, and that no undo could bring back */
const lostAlready = () => (hasClass(current().params) ? [] : ["class"]);

/** @param {Answer[]} answers */
export function openAnswers(answers) {
  const [first, other] = answers;
  if (!other) {
    if (first?.refusal) throw new Error(`${first.name} ${first.refusal}`);
    return replaceList({ list: first?.text });
  }
  const rows = answers.map(({ name, text, refusal }) =>
    JSON.stringify({ id: name, answer: text ?? NOT_TEXT, meta: refusal && `It ${refusal}` }),
  );
  const files = Math.random().toString(36).slice(2);
  classes.set(files, { answers, body: rows.join("\n"), params: {} });
  replaceList({ files, list: undefined }, lostAlready());
}

/** A puzzle or an option that was set for one file must not regrade the others. */
export function returnToClass() {
  const { path, params } = current();
  open(path, classes.get(params.files)?.params ?? params);
}

/**
 * Names the puzzle, since a class that is graded against the wrong one simply fails.
 * @param {{ summary: Schemas["BatchSummary"], grades: Grade[] }} reply
 * @param {number} doubtful
 */
function summarize({ summary: { answers, solved }, grades }, doubtful) {
  const review = grades.find((grade) => "board" in grade);
  const size =
    review && ("n" in review ? counted(review.n, "disk") : counted(review.start.length, "hole"));
  const puzzle = size ? `the puzzle of ${size}` : "the puzzle";
  const words = `${digits(solved)} of ${counted(answers, "answer")} solved ${puzzle}.`;
  if (!doubtful) return words;
  return `${words} ${digits(doubtful)} ${doubtful > 1 ? "need" : "needs"} a look, and may yet be right.`;
}

/** @param {Call} call */
async function saveCsv(call) {
  const table = await whileWaiting(download({ ...call, query: { ...call.query, format: "csv" } }));
  const text = (await table.text()).replace(REASON_AND_META, ",,$1,");
  // Decoding drops the byte order mark, which Excel needs.
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: table.type }));
  html("a", { href, download: "grades.csv" }).click();
  URL.revokeObjectURL(href);
}

/**
 * @param {Checking} puzzle
 * @returns {CheckPart}
 */
export function createClassView({ options, batch }) {
  const message = createMessage();
  const figures = createFigures();
  const reading = createReadingOptions(options.filter((name) => name !== "read"));
  const table = createGradeTable(({ name, text }) =>
    change({ ...MOMENT, ...AS_IN_A_BATCH, list: text, file: name }),
  );

  /** @param {Params} params */
  function callFor(params) {
    const query = { ...batch.queryOf(params), ...reading.queryOf(params), format: "json" };
    return { route: batch.route, query, body: classes.get(params.files)?.body };
  }

  const csv = button(["Download CSV"], () => afterInput(() => saveCsv(callFor(current().params))), {
    class: "primary",
  });
  const close = button(["Close the class"], () =>
    replaceList({ files: undefined, sort: undefined }, lostAlready()),
  );
  const results = html("div", {}, reading.element, table.element);
  const controls = actions(csv, createFileButton(), close);

  return {
    element: html("div", { class: "class" }, figures.element, message.element, controls, results),

    async show({ params, ask }) {
      const opened = classes.get(params.files);
      figures.element.hidden = csv.hidden = results.hidden = !opened;
      if (!opened) return message.say("unknown", GONE);
      opened.params = params;
      reading.show(params);
      const { route, query, body } = callFor(params);
      const { summary, grades } = await ask(route, query, body);
      const misread = grades.filter(baseAdviceOf).length;
      const doubtful = summary.unreadable + summary.errors + misread;
      figures.show({
        Solved: digits(summary.solved),
        ...(route === "/hanoi/grade" && { "Of which optimal": digits(summary.optimal) }),
        Unfinished: digits(summary.unfinished),
        "Broken off": digits(summary.broken_off),
        Illegal: digits(summary.illegal - misread),
        "Need a look": digits(doubtful),
      });
      message.say(
        "note",
        `${summarize({ summary, grades }, doubtful)} Choose a file to review it on the board.`,
      );
      table.show(opened.answers, grades, params.sort);
    },

    arrive: table.returnToChosen,
  };
}
