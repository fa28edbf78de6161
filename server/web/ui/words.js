/* Words for numbers and verdicts. */

/** @param {boolean | null} verdict */
export function toneOf(verdict) {
  if (verdict === null) return "unknown";
  return verdict ? "yes" : "no";
}

/** @param {string | number | bigint | null} count of any size; null is not known */
export function digits(count) {
  return count === null ? "unknown" : BigInt(count).toLocaleString("en");
}

/**
 * @param {string | number | bigint} count
 * @param {string} noun in the singular
 */
export function counted(count, noun) {
  return `${digits(count)} ${noun}${BigInt(count) === 1n ? "" : "s"}`;
}

/** @param {string} words */
export const capitalized = (words) => words.replace(/^./, (letter) => letter.toUpperCase());
