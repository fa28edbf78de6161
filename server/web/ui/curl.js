/* Shows the requests behind the view as curl commands. */
/** @import { Call } from "../types.js" */
import { urlOf } from "../api.js";
import { byId } from "./dom.js";

const LONGEST_INLINE_BODY = 4000;
const panel = byId("curl");
const copyButton = byId("copy");

/** @param {string} text */
function shellQuoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** @param {string} body */
function bodyArgument(body) {
  if (body.length > LONGEST_INLINE_BODY) return "--data-binary @moves.txt";
  // A terminal acts on pasted control characters, quoted or not. The daemon reads a JSON string as
  // the text inside it, so those travel escaped. JSON.stringify misses the ones from DEL on.
  const safe = /[^\P{Cc}\n]/u.test(body)
    ? JSON.stringify(body).replace(/\p{Cc}/gu, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`)
    : body;
  // Unlike --data-binary, this never takes a leading @ for the name of a file.
  return `--data-raw ${shellQuoted(safe)}`;
}

/** @param {Call} call */
function command(call) {
  const start = `curl ${shellQuoted(urlOf(call))}`;
  return call.body === undefined ? start : `${start} ${bodyArgument(call.body)}`;
}

/** @param {Call[]} calls */
export function showCurl(calls) {
  const text = calls.map(command).join("\n\n");
  if (text === panel.textContent) return;
  panel.textContent = text;
  if (copyButton.textContent !== "Copy") copyButton.textContent = "Copy";
}

copyButton.addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(panel.textContent ?? "");
    copyButton.textContent = "Copied";
  } catch {
    // Plain HTTP has no clipboard, except on localhost.
    getSelection()?.selectAllChildren(panel);
    copyButton.textContent = "Selected";
  }
});
