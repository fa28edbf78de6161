/* Shows a tally as a bar chart, which is also a table of exact counts. */
/** @import { Params, Schemas } from "../types.js" */
import { change } from "../address.js";
import { html, svg } from "../ui/dom.js";
import { badge, button, digits, icon } from "../ui/widgets.js";

/** @typedef {Schemas["Tally"]} Tally */

const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

/** @param {Tally} tally */
export function figuresOf({ games, wins }) {
  return {
    Games: digits(games),
    Wins: digits(wins),
    "Share won": percent.format(Number(wins) / Number(games)),
  };
}

/**
 * @param {Tally} tally
 * @param {Tally[]} peers the charts of these tallies share their rows and their scale
 */
export function drawChart(tally, peers) {
  const entries = peers.flatMap((peer) => Object.entries(peer.by_pegs_left));
  const longest = Math.max(...entries.map(([, games]) => Number(games)));
  const rows = [...new Set(entries.map(([left]) => Number(left)))].sort((a, b) => a - b);

  /** @param {number} left */
  function drawRow(left) {
    const games = tally.by_pegs_left[left] ?? "0";
    // However rare, an ending that occurs gets a visible sliver.
    const width = games === "0" ? 0 : Math.max(1, (100 * Number(games)) / longest);
    const bar = svg(
      "svg",
      { "aria-hidden": "true" },
      svg("rect", { width: `${width}%`, height: "100%", rx: 3 }),
    );
    return html(
      "tr",
      { class: left === 1 && "single" },
      html("th", { scope: "row" }, `${left}`),
      html("td", {}, html("div", {}, bar, html("span", {}, digits(games)))),
    );
  }

  const chart = html(
    "table",
    { class: "chart" },
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        html("th", { scope: "col" }, "Pegs left"),
        html("th", { scope: "col" }, "Games"),
      ),
    ),
    html("tbody", {}, ...rows.map(drawRow)),
  );
  chart.style.setProperty(
    "--figures",
    `${Math.max(...entries.map(([, games]) => digits(games).length))}ch`,
  );
  return chart;
}

/**
 * What stands in for a tally that the search's budget did not reach.
 * @param {Params} params
 */
export function drawUncounted({ effort }) {
  const notice = html("div", { class: "message unknown" }, badge("unknown"));
  if (effort === "full") {
    notice.append(
      html(
        "span",
        {},
        "There are more positions than this server may visit, even in a full count.",
      ),
    );
  } else {
    notice.append(
      html("span", {}, "There are too many games for a quick count."),
      button([icon("chart"), "Count in full"], () => change({ effort: "full" }), {
        class: "primary",
      }),
    );
  }
  return notice;
}
