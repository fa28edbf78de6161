/* Quotes the part of a pasted list that is at fault, and marks the move as it is written. */
import { html } from "../ui/dom.js";

const CONTEXT_LINES = 2;
const CONTEXT_CHARACTERS = 36;
const LONGEST_QUOTED_LINE = 120;
/** The daemon says where a move begins. It ends with its bracket, its last place or its sentence. */
const ONE_MOVE =
  /^(?:\[.*?\]|\(.*?\)(?!\s*[-→])|\{.*?\}|".*?"|\w+(?:\s*(?:-+>?|=>|→|to\b|over\b)\s*\w+)+|.+?(?=;|[.,]\s+\p{L}|$))/u;

/**
 * @param {string} text
 * @param {number} length
 */
const shortened = (text, length) => (text.length > length ? `${text.slice(0, length)}…` : text);

/**
 * @param {string} line
 * @param {number | undefined} column in characters, from 1; without it the whole line is marked
 */
function marked(line, column) {
  if (!column) return [html("mark", {}, shortened(line, LONGEST_QUOTED_LINE))];
  const before = [...line].slice(0, column - 1).join("");
  const rest = line.slice(before.length);
  const move = ONE_MOVE.exec(rest.slice(0, LONGEST_QUOTED_LINE))?.[0] ?? "";
  return [
    before.length > CONTEXT_CHARACTERS ? `…${before.slice(-CONTEXT_CHARACTERS)}` : before,
    html("mark", {}, move),
    shortened(rest.slice(move.length), CONTEXT_CHARACTERS),
  ];
}

/**
 * @param {string} text
 * @param {{ line: number, column?: number }} fault
 */
export function excerpt(text, { line, column }) {
  const first = Math.max(1, line - CONTEXT_LINES);
  const lines = text.split(/\r\n?|\n/, line + CONTEXT_LINES).slice(first - 1);
  return html(
    "ol",
    { class: "excerpt", start: first, "aria-label": "Around the fault" },
    ...lines.map((words, index) =>
      first + index === line
        ? html("li", {}, ...marked(words, column))
        : html("li", {}, shortened(words, LONGEST_QUOTED_LINE)),
    ),
  );
}
