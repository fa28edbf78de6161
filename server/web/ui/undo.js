/*
 * Sees that nothing which the user made disappears in silence. All of it is in the address, so each
 * step is compared with the one before, and a loss is announced with an offer to undo it. A control
 * need do nothing for this, except name what it is editing on the user's behalf.
 */
import { current, onStep, open } from "../address.js";
import { lasting } from "../session.js";
import { byId } from "./dom.js";
import { recoverFocus } from "./focus.js";
import { afterInput } from "./input-queue.js";
import { button, createMessage, icon } from "./widgets.js";

const inWords = new Intl.ListFormat("en");

/**
 * The losses that can be undone, with the parameters on either side of each. The last is shown.
 * @type {{ words: string, before: Params, after: Params }[]}
 */
let losses = [];

/**
 * What the user has made. A drawn puzzle's position is not theirs, nor is the text of a class's file.
 * @param {Params} params
 * @returns {Record<Work, string | undefined>}
 */
function workIn({ moves, list, files, file, layout, start, goal, finish, label }) {
  return {
    game: moves,
    list: file ? undefined : list,
    class: files,
    board: layout,
    start: label ? undefined : start,
    goal: label ? undefined : (goal ?? finish),
  };
}

/**
 * Says what a step has lost, if anything.
 * @param {Params} before
 * @param {Params} after
 * @param {Work[]} edited
 */
function lossOf(before, after, edited = []) {
  /** @type {Params} */
  const kept = workIn(after);
  const lost = Object.entries(workIn(before)).flatMap(([work, value]) =>
    value && value !== kept[work] && !edited.some((each) => each === work) ? [work] : [],
  );
  /** @type {(works: string[], verb: string) => string[]} */
  const sentence = (works, verb) =>
    works.length
      ? [`Your ${inWords.format(works)} ${works.length > 1 ? "were" : "was"} ${verb}.`]
      : [];
  const cleared = lost.filter((work) => !kept[work]);
  const replaced = lost.filter((work) => kept[work]);
  return [...sentence(cleared, "cleared"), ...sentence(replaced, "replaced")].join(" ");
}

function undo() {
  const loss = losses.pop();
  if (!loss) return;
  const { path, params } = current();
  // What has been made since would go too, and that is a loss like any other.
  const isUntouched = !lossOf(params, loss.after);
  open(path, loss.before, isUntouched ? /** @type {Work[]} */ (Object.keys(workIn({}))) : []);
  show(losses);
}

/** @param {typeof losses} next */
function show(next) {
  losses = next;
  const hadFocus = byId("loss").contains(document.activeElement);
  const words = losses.at(-1)?.words;
  const notice = createMessage();
  notice.say(
    "unknown",
    words ?? "",
    button([icon("undo"), "Undo that"], () => afterInput(undo)),
    button([icon("no")], () => show([]), { class: "round", "aria-label": "Dismiss" }),
  );
  notice.element.removeAttribute("role");
  byId("loss").replaceChildren(...(words ? [notice.element] : []));
  if (hadFocus) recoverFocus();
}

/** @param {Address} address */
const puzzleIn = ({ path }) => path.split("/")[0];

export function offerUndo() {
  onStep((before, edited) => {
    const after = current();
    if (!before || puzzleIn(before) !== puzzleIn(after)) return show([]);
    const words = lossOf(before.params, after.params, edited);
    if (words) show([...losses, { words, before: lasting(before.params), after: after.params }]);
    // To play on is to accept the change.
    else if (edited.join() === "game") show([]);
  });
}
