/*
 * Reviews a list of moves for either puzzle. The text goes into the address and is checked from
 * there, so a verdict only ever stands beside the list that it is about.
 */
import { areEqual, LONGEST_LINKED_VALUE } from "../address.js";
import { isRefusal } from "../api.js";
import { changePuzzle, lasting } from "../session.js";
import { html } from "../ui/dom.js";
import { runErrand } from "../ui/input-queue.js";
import { seek } from "../ui/player.js";
import { explain, isAbort, sayProblem, searchHarder, withoutApiAdvice } from "../ui/problems.js";
import { actions, aside, button, createMessage, field, icon } from "../ui/widgets.js";
import { digits } from "../ui/words.js";
import { hasClass, returnToClass } from "./class.js";
import { excerpt } from "./excerpt.js";
import { createFileButton } from "./files.js";
import { createListBox, replaceList } from "./list-box.js";
import { createReadingOptions, USUAL_READING } from "./reading.js";
import { createStepper } from "./stepper.js";

/**
 * @param {Review} review with a fault or a stop
 * @returns {Verdict}
 */
function summarize({ fault, stopped }) {
  if (fault) return ["no", `Move ${digits(fault.move)}, on line ${fault.line}, is illegal.`];
  if (stopped?.code === "unreadable") return ["unknown", `Line ${stopped.line} needs a look.`];
  return [
    "no",
    stopped?.code === "cut_short" ? `The list breaks off on line ${stopped.line}.` : "",
  ];
}

/**
 * The verdict stands until the user takes the offer.
 * @param {Judgement} judgement
 */
function offerOtherPuzzle({ otherPuzzle }) {
  if (!otherPuzzle) return [];
  const notice = createMessage();
  const accept = button([otherPuzzle.label], () => changePuzzle(otherPuzzle.changes));
  notice.say("unknown", otherPuzzle.words, accept);
  return [notice.element];
}

/**
 * @param {Judgement} judgement
 * @param {HTMLElement} stepper
 */
function remarks({ review, firstFlaw }, stepper) {
  const notes = [];
  if (firstFlaw && review.steps) {
    const words = `Show move ${digits(firstFlaw)}, where it first goes wrong`;
    const show = () => {
      seek(BigInt(firstFlaw));
      // On a phone the board is further down.
      stepper.querySelector(".transport")?.scrollIntoView({ block: "nearest" });
    };
    notes.push(aside(button([words], show, { class: "link" })));
  }
  if (review.skipped_lines.length > 0) {
    notes.push(aside(`Lines skipped as prose: ${review.skipped_lines.join(", ")}.`));
  }
  if (!review.steps) notes.push(aside("This list is too long to step through."));
  return notes;
}

/**
 * @param {Checking} puzzle
 * @returns {CheckPart}
 */
export function createChecker({ drawings, placeholder, options, judge, opening }) {
  /** @type {{ params: Params, judgement: Judgement } | undefined} */
  let judged;

  const box = createListBox(placeholder);
  const reading = createReadingOptions(options);
  const stepper = createStepper(drawings);
  const message = createMessage();
  const details = html("div");

  /** @param {Asker} asker */
  async function showExample(asker) {
    const lines = await opening(asker);
    // The same move twice in a row makes the mistake.
    replaceList({ ...USUAL_READING, list: [...lines, ...lines.slice(-1)].join("\n") });
  }

  const fileName = html("strong");
  const classBar = html(
    "p",
    { class: "class-bar" },
    button([icon("back"), "Back to the class"], returnToClass),
    fileName,
  );
  const gameButton = button(["Review my game"], () =>
    replaceList({ list: undefined, files: undefined }),
  );

  /**
   * @param {Visit} asker
   * @param {string} text
   */
  async function check(asker, text) {
    // The game is in the page's own notation.
    const query = asker.params.list === undefined ? {} : reading.queryOf(asker.params);
    try {
      return await judge(asker, text, query, true);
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
    details.replaceChildren(
      ...offerOtherPuzzle(judgement),
      ...(trouble ? [excerpt(text, trouble)] : []),
      ...remarks(judgement, stepper.element),
    );
    if (text.length > LONGEST_LINKED_VALUE) {
      details.append(aside("This list is too long to share as a link."));
    }
    if (trouble) {
      const [tone, summary] = summarize(judgement.review);
      const offers = reading.offersFor(trouble);
      message.say(tone, `${summary} ${withoutApiAdvice(trouble.detail)}`, ...offers);
    } else if (text) message.say(...judgement.verdict, ...searchHarder(!judgement.isSettled));
    else
      message.say(
        "note",
        "Paste a list of moves or drop a file, to have it reviewed. Several files give a table.",
      );
  }

  /** @param {Schemas["Problem"]} problem */
  const isAboutTheList = ({ code, parameter }) =>
    code.includes("body") || options.some((name) => name === parameter);

  /**
   * Every failure is told here, since to fail the view would put the box out of reach.
   * @param {unknown} error
   * @param {string} text
   */
  function showFailure(error, text) {
    if (!isRefusal(error) || !isAboutTheList(error.problem)) return sayProblem(message, error);
    const { line } = error.problem;
    message.say("unknown", explain(error), ...reading.offersFor(error.problem));
    if (line) details.append(excerpt(text, { line }));
  }

  /** @param {Visit} next */
  async function review(next) {
    const { params } = next;
    const text = params.list ?? params.moves ?? "";
    judged = undefined;
    box.show(text);
    classBar.hidden = !hasClass(params);
    fileName.textContent = params.file ?? "";
    gameButton.hidden = !params.moves || params.list === undefined || hasClass(params);
    reading.element.hidden = Boolean(params.moves) && params.list === undefined;
    reading.show(params);
    message.say("note", "Checking…");
    details.replaceChildren();
    stepper.element.inert = true;
    await box.settle(next.signal);
    try {
      judged = { params: lasting(params), judgement: await check(next, text) };
      showVerdict(judged.judgement, text);
    } catch (error) {
      if (isAbort(error)) throw error;
      showFailure(error, text);
    }
    stepper.element.hidden = !judged;
    stepper.element.inert = false;
  }

  const form = html(
    "div",
    {},
    field("Moves, as text, JSON, code or a table", box.element),
    message.element,
    details,
    actions(
      createFileButton(),
      button(["Try an example"], () => runErrand(showExample)),
      gameButton,
    ),
    reading.element,
  );
  const element = html("div", { class: "checker" }, classBar, form, stepper.element);

  return {
    element,
    async show(next) {
      const isStep = element.isConnected && judged && areEqual(judged.params, lasting(next.params));
      if (!isStep) await review(next);
      if (judged) stepper.show(next, judged.judgement);
    },
    // The row that was chosen may have been far down the page.
    arrive: () => classBar.scrollIntoView({ block: "nearest" }),
  };
}
