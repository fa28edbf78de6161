/* Tells the user that a request is taking a while. */
import { byId } from "./dom.js";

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
