/*
 * The controls for watching a solution. They only change the address (`at`, `speed`, `playing`);
 * while playing, each visit schedules the next. Move numbers are BigInts, as they pass 2^53.
 */
/** @import { Params, Visit } from "../types.js" */
/** @import { Tone } from "./widgets.js" */
import { adjust, change } from "../address.js";
import { html, setAttributes } from "./dom.js";
import { button, createMessage, digits, enable, field, icon, offer } from "./widgets.js";

const MOVES_PER_SECOND = ["1", "2", "5", "15", "60"];
const USUAL_SPEED = "2";
const SCRUBBER_STEPS = 1000n;
/** The share of a move's time in which its piece travels. */
const TRAVEL_SHARE = 0.85;

/** @param {Params} params */
function speedOf({ speed = "" }) {
  return MOVES_PER_SECOND.includes(speed) ? speed : USUAL_SPEED;
}

/** @param {Params} params */
export function travelMilliseconds(params) {
  return (TRAVEL_SHARE * 1000) / Number(speedOf(params));
}

/**
 * How many moves the address says have been played.
 * @param {Params} params
 */
export function movesPlayed({ at = "0" }) {
  if (!/^\d+$/.test(at)) throw new RangeError(`at=${at} is not the number of a move.`);
  return BigInt(at);
}

export function createPlayer() {
  let at = 0n;
  let total = 0n;
  let playing = false;

  const message = createMessage();
  const scrubber = html("input", { type: "range", min: 0, "aria-label": "Place in the solution" });
  const number = html("input", {
    inputmode: "numeric",
    pattern: "[, ]*[0-9][0-9, ]*",
    title: "The number of a move",
    required: true,
    autocomplete: "off",
  });
  const numberForm = html("form", { class: "move-number" }, field("Go to move", number));
  const speed = html("select");
  offer(
    speed,
    MOVES_PER_SECOND.map((each) => [each, each]),
    USUAL_SPEED,
  );

  /** @param {bigint} move */
  const seek = (move) => adjust({ at: move, playing: undefined });
  const toggle = button(
    [],
    () => {
      if (playing) seek(at);
      else adjust({ at: at < total ? at + 1n : 0n, playing: 1 });
    },
    { class: "primary round" },
  );

  /**
   * @param {"first" | "back" | "forward" | "last"} name
   * @param {string} label
   * @param {() => bigint} target
   */
  const stepButton = (name, label, target) =>
    button([icon(name)], () => seek(target()), {
      class: "round",
      "aria-label": label,
      title: label,
    });
  const earlier = [
    stepButton("first", "Go to the start", () => 0n),
    stepButton("back", "Step back", () => at - 1n),
  ];
  const later = [
    stepButton("forward", "Step forward", () => at + 1n),
    stepButton("last", "Go to the end", () => total),
  ];

  scrubber.addEventListener("input", () => {
    // Rounding up puts the middle of the scrubber on the middle move.
    const steps = BigInt(scrubber.max);
    seek((BigInt(scrubber.value) * total + steps - 1n) / steps);
  });
  speed.addEventListener("change", () => adjust({ speed: speed.value }));
  number.addEventListener("focus", () => playing && seek(at));
  numberForm.addEventListener("submit", (event) => {
    event.preventDefault();
    change({ at: number.value.replace(/\D/g, ""), playing: undefined });
  });

  function showControls() {
    const steps = total < SCRUBBER_STEPS ? total : SCRUBBER_STEPS;
    setAttributes(scrubber, {
      max: Number(steps),
      "aria-valuetext": `Move ${digits(at)} of ${digits(total)}`,
    });
    scrubber.value = String(total && (at * steps) / total);
    number.value = digits(at);
    if (toggle.ariaLabel !== (playing ? "Pause" : "Play")) {
      toggle.ariaLabel = playing ? "Pause" : "Play";
      toggle.replaceChildren(icon(playing ? "pause" : "play"));
    }
    enable(toggle, total > 0n);
    for (const each of earlier) enable(each, at > 0n);
    for (const each of later) enable(each, at < total);
  }

  return {
    element: html(
      "div",
      { class: "player" },
      message.element,
      scrubber,
      html("div", { class: "transport" }, ...earlier, toggle, ...later),
      numberForm,
      field("Moves a second", speed),
    ),

    /**
     * @param {Visit} visit
     * @param {{ at: bigint, total: bigint, tone: Tone, words: string }} moment
     */
    show({ params, signal }, moment) {
      ({ at, total } = moment);
      playing = Boolean(params.playing) && at < total;
      speed.value = speedOf(params);
      showControls();
      // A screen reader cannot keep up with a running solution.
      setAttributes(message.element, { "aria-live": playing ? "off" : "polite" });
      message.say(moment.tone, moment.words);
      if (!playing) return;
      const timer = setTimeout(adjust, 1000 / Number(speed.value), { at: at + 1n });
      signal.addEventListener("abort", () => clearTimeout(timer));
    },
  };
}
