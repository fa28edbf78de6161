/* Tells the user that a request is taking a while. */
import { byId } from "./dom.js";

const TICK_MILLISECONDS = 1000;

/**
 * The requests under way, each with the reason that it may be slow, if one is known.
 * @type {Map<Promise<unknown>, string | undefined>}
 */
const waiting = new Map();
let ticker = 0;

/** @param {number} seconds spent waiting; 0 hides the notice */
function showProgress(seconds) {
  const words = seconds ? ([...waiting.values()].find(Boolean) ?? "Working…") : "";
  const status = byId("progress-words");
  byId("progress").hidden = seconds === 0;
  byId("progress-seconds").textContent = `${seconds} s`;
  if (status.textContent !== words) status.textContent = words;
}

/**
 * @template T
 * @param {Promise<T>} request
 * @param {string} [reason]
 */
export async function whileWaiting(request, reason) {
  if (waiting.set(request, reason).size === 1) {
    let seconds = 0;
    ticker = setInterval(() => showProgress(++seconds), TICK_MILLISECONDS);
  }
  try {
    return await request;
  } finally {
    waiting.delete(request);
    if (waiting.size === 0) {
      clearInterval(ticker);
      showProgress(0);
    }
  }
}
