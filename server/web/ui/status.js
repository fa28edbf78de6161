/* Tells the user that a request is taking a while, or that it has failed. */
import { change, current } from "../address.js";
import { Refusal } from "../api.js";
import { byId, html } from "./dom.js";
import { badge, button } from "./widgets.js";

const TICK_MILLISECONDS = 1000;

let waitingRequests = 0;
let ticker = 0;

/** @param {number} seconds spent waiting; 0 hides the notice */
function showProgress(seconds) {
  byId("progress").hidden = seconds === 0;
  byId("progress-seconds").textContent = `${seconds} s`;
  if (seconds <= 1) byId("progress-words").textContent = seconds ? "Working…" : "";
}

/**
 * @template T
 * @param {Promise<T>} request
 */
export async function whileWaiting(request) {
  if (waitingRequests++ === 0) {
    let seconds = 0;
    ticker = setInterval(() => showProgress(++seconds), TICK_MILLISECONDS);
  }
  try {
    return await request;
  } finally {
    if (--waitingRequests === 0) {
      clearInterval(ticker);
      showProgress(0);
    }
  }
}

/** @param {unknown} error */
export function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/**
 * @param {unknown} error
 * @param {() => unknown} retry
 */
function remedies(error, retry) {
  if (!(error instanceof Refusal) || error.problem.code === "busy") {
    return [button(["Try again"], retry)];
  }
  if (error.problem.code === "too_large" && error.message.includes("effort=full")) {
    return [button(["Search harder"], () => change({ effort: "full" }))];
  }
  return [html("a", { href: `#${current().path}` }, "Start afresh")];
}

/**
 * An abandoned request is not a problem, and shows nothing.
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function showProblem(error, retry) {
  if (isAbort(error)) return;
  const words = html("span", {}, error instanceof Error ? error.message : String(error));
  byId("problem").replaceChildren(
    html("div", { class: "message no" }, badge("no"), words, ...remedies(error, retry)),
  );
}

export function clearProblem() {
  byId("problem").replaceChildren();
}
