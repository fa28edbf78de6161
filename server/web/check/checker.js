/*
 * Reviews a list of moves for either puzzle. The text goes into the address and is checked from
 * there, so a verdict only ever stands beside the list that it is about.
 */
import { adjust, areEqual, change, LONGEST_LINKED_VALUE } from "../address.js";
import { isRefusal } from "../api.js";
import { changePuzzle, lasting, MOMENT } from "../session.js";
import { html } from "../ui/dom.js";
import { seek } from "../ui/player.js";
import { explain, isAbort, showProblem, withoutApiAdvice } from "../ui/problems.js";
import { actions, aside, button, createMessage, field } from "../ui/widgets.js";
import { digits } from "../ui/words.js";
import { excerpt } from "./excerpt.js";
import { createFileButton } from "./files.js";
import { createReadingOptions, listOf } from "./reading.js";
import { createStepper } from "./stepper.js";

const TYPING_PAUSE_MILLISECONDS = 250;

/** @param {Judgement} judgement */
function remarks({ review, firstFlaw, otherPuzzle }) {
  const notes = [];
  if (otherPuzzle) {
    const notice = createMessage();
    const accept = button([otherPuzzle.label], () => changePuzzle(otherPuzzle.changes));
    notice.say("unknown", otherPuzzle.words, accept);
    notes.push(notice.element);
  }
  if (firstFlaw && review.steps) {
    const words = `Show move ${digits(firstFlaw)}, where it first goes wrong`;
    notes.push(aside(button([words], () => seek(BigInt(firstFlaw)), { class: "link" })));
  }
  if (review.skipped_lines.length > 0) {
    notes.push(aside(`Lines skipped as prose: ${review.skipped_lines.join(", ")}.`));
  }
  if (!review.steps) notes.push(aside("This list is too long to step through."));
  return notes;
}

/**
 * @param {Checking} puzzle
 * @returns {View}
 */
export function createChecker({ drawings, placeholder, options, judge, opening }) {
  /** @type {Visit} */
  let visit;
  /** @type {{ params: Params, judgement: Judgement } | undefined} */
  let judged;
  let isTyping = false;

  const box = html("textarea", {
    rows: 5,
    placeholder,
    spellcheck: "false",
    autocapitalize: "off",
  });
  const reading = createReadingOptions(options);
  const stepper = createStepper(...drawings);
  const message = createMessage();
  const details = html("div");

  box.addEventListener("input", () => {
    isTyping = true;
    adjust({ ...MOMENT, list: box.value });
  });

  /** @param {Promise<string>} text */
  async function takeFile(text) {
    try {
      change({ ...MOMENT, list: await text });
    } catch (error) {
      showProblem(error, () => fileButton[0]?.click());
    }
  }

  /** @param {string} [list] */
  function showAfresh(list) {
    change({ ...MOMENT, ...Object.fromEntries(options.map((name) => [name])), list });
  }

  async function showExample() {
    try {
      const lines = await opening(visit);
      // The same move twice in a row makes the mistake.
      const list = [...lines, ...lines.slice(-1)].join("\n");
      showAfresh(list);
    } catch (error) {
      showProblem(error, showExample);
    }
  }

  const fileButton = createFileButton(takeFile);
  const gameButton = button(["Review my game"], () => showAfresh());

  /**
   * @param {Visit} asker
   * @param {string} text
   */
  async function check(asker, text) {
    const query = reading.queryOf(asker.params);
    try {
      return await judge(asker, text, { ...query, steps: true });
    } catch (error) {
      // The daemon limits the steps that it will list.
      if (!isRefusal(error, "too_large")) throw error;
      return judge(asker, text, query);
    }
  }

  /**
   * @param {Judgement} judgement
   * @param {string} text
   */
  function showVerdict(judgement, text) {
    const { fault, stopped } = judgement.review;
    const trouble = fault ?? stopped;
    details.replaceChildren(...(trouble ? [excerpt(text, trouble)] : []), ...remarks(judgement));
    if (text.length > LONGEST_LINKED_VALUE) {
      details.append(aside("This list is too long to share as a link."));
    }
    if (trouble) {
      const summary = fault
        ? `Move ${digits(fault.move)}, on line ${fault.line}, is illegal.`
        : `The list breaks off on line ${trouble.line}.`;
      const offers = reading.offersFor(trouble);
      message.say("no", `${summary} ${withoutApiAdvice(trouble.detail)}`, ...offers);
    } else if (text) message.say(...judgement.verdict);
    else message.say("note", "Paste a list of moves, or drop a file here, to have it reviewed.");
  }

  /** @param {Schemas["Problem"]} problem */
  const isAboutTheList = ({ code, parameter }) =>
    code.includes("body") || options.some((name) => name === parameter);

  /** @param {Visit} next */
  async function review(next) {
    const { params } = next;
    const text = listOf(params);
    judged = undefined;
    if (box.value !== text) box.value = text;
    gameButton.hidden = !params.moves || params.list === undefined;
    reading.show(params);
    message.say("note", "Checking…");
    details.replaceChildren();
    stepper.element.inert = true;
    if (isTyping) await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MILLISECONDS));
    next.signal.throwIfAborted();
    isTyping = false;
    try {
      judged = { params: lasting(params), judgement: await check(next, text) };
      showVerdict(judged.judgement, text);
    } catch (error) {
      if (!isAbort(error)) message.say("note", "This list has not been checked.");
      if (!isRefusal(error) || !isAboutTheList(error.problem)) throw error;
      const { line } = error.problem;
      message.say("no", explain(error), ...reading.offersFor(error.problem));
      if (line) details.append(excerpt(text, { line }));
    }
    stepper.element.hidden = !judged;
    stepper.element.inert = false;
  }

  const form = html(
    "div",
    {},
    field("Moves, as text, JSON, code or a table", box),
    message.element,
    details,
    actions(...fileButton, button(["Try an example"], showExample), gameButton),
    reading.element,
  );
  const element = html("div", { class: "checker" }, form, stepper.element);

  return {
    element,
    async show(next) {
      visit = next;
      const isStep = element.isConnected && judged && areEqual(judged.params, lasting(next.params));
      if (!isStep) await review(next);
      if (judged) stepper.show(next, judged.judgement);
    },
  };
}
