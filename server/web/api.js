/* Calls the daemon. This is the only module that touches the network. */

/** The daemon's root, wherever a proxy has mounted it. */
const ROOT = new URL("../", import.meta.url);
const REMEMBERED_CHARACTERS = 8_000_000;

/**
 * The latest replies, least recently used first. A request always gets the same answer, so a view
 * can ask again at every step instead of keeping what it was told.
 * @type {Map<string, { content: unknown, size: number }>}
 */
const replies = new Map();

/** A request that the daemon refused. The message is its `detail`. */
export class Refusal extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * "?a=1&b=2", or nothing. Commas and slashes stay as they are, to keep positions legible.
 * @param {Values} values
 */
export function queryString(values) {
  const pairs = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined) pairs.set(name, String(value));
  }
  const text = pairs.toString().replace(/%2[CF]/g, decodeURIComponent);
  return text && `?${text}`;
}

/** @param {Call} call */
export function urlOf({ route, query }) {
  return new URL(`.${route}${queryString(query)}`, ROOT).href;
}

/**
 * @param {unknown} error
 * @param {Schemas["Problem"]["code"][]} codes none stands for any
 * @returns {error is Refusal}
 */
export function isRefusal(error, ...codes) {
  return error instanceof Refusal && (!codes.length || codes.includes(error.problem.code));
}

/**
 * Gives the whole body of a reply that is no refusal.
 * @param {Call} call
 * @param {AbortSignal} [signal]
 */
export async function download(call, signal) {
  const method = call.body === undefined ? "GET" : "POST";
  let response, body;
  try {
    response = await fetch(urlOf(call), { method, body: call.body, signal });
    body = await response.blob();
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error("The server cannot be reached. Your place is kept in the address.", { cause });
  }
  if (response.ok && /json|csv/.test(body.type)) return body;
  const problem = body.type.includes("json") && JSON.parse(await body.text());
  signal?.throwIfAborted();
  if (problem?.detail) throw new Refusal(problem);
  throw new Error(`The server gave an unexpected reply, with status ${response.status}.`);
}

/**
 * @param {Call} call
 * @param {AbortSignal} signal
 */
async function send(call, signal) {
  const text = await (await download(call, signal)).text();
  return { content: JSON.parse(text), size: text.length + (call.body?.length ?? 0) };
}

/** Always keeps the latest reply, however large. */
function forgetOldReplies() {
  let size = [...replies.values()].reduce((sum, reply) => sum + reply.size, 0);
  for (const [key, reply] of replies) {
    if (size <= REMEMBERED_CHARACTERS || replies.size === 1) return;
    size -= reply.size;
    replies.delete(key);
  }
}

/**
 * Never resolves once the signal has aborted, so a stale reply cannot reach the page.
 * @template {Route} R
 * @param {Call<R>} call
 * @param {AbortSignal} signal
 * @returns {Promise<Reply<R>>}
 */
export async function ask(call, signal) {
  const key = `${urlOf(call)} ${call.body ?? ""}`;
  const reply = replies.get(key) ?? (await send(call, signal));
  replies.delete(key);
  replies.set(key, reply);
  forgetOldReplies();
  signal.throwIfAborted();
  return /** @type {Reply<R>} */ (reply.content);
}
