/* Shows a tally as a bar chart, which is also a table of exact counts. */
import { change } from "../address.js";
import { html, svg } from "../ui/dom.js";
import { button, createMessage, icon } from "../ui/widgets.js";
import { digits } from "../ui/words.js";

const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

/** @param {Tally} tally */
export function figuresOf({ games, wins }, areWinsGames = true) {
  const share = areWinsGames && { "Share won": percent.format(Number(wins) / Number(games)) };
  return { Games: digits(games), Wins: digits(wins), ...share };
}

/**
 * @param {Tally} tally
 * @param {Tally[]} peers the charts of these tallies share their rows and their scale
 * @param {boolean} isOnePegTheAim
 */
export function drawChart(tally, peers, isOnePegTheAim = true) {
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
      { class: isOnePegTheAim && left === 1 && "single" },
      html("th", { scope: "row" }, `${left}`),
      html("td", {}, html("div", {}, bar, html("span", {}, digits(games)))),
    );
  }

  const headings = ["Pegs left", "Games"].map((words) => html("th", { scope: "col" }, words));
  const head = html("thead", {}, html("tr", {}, ...headings));
  const chart = html("table", { class: "chart" }, head, html("tbody", {}, ...rows.map(drawRow)));
  const widest = Math.max(...entries.map(([, games]) => digits(games).length));
  chart.style.setProperty("--figures", `${widest}ch`);
  return chart;
}

/**
 * What stands in for a tally that the search's budget did not reach.
 * @param {Params} params
 */
export function drawUncounted({ effort }) {
  const notice = createMessage();
  if (effort === "full") {
    notice.say("unknown", "There are too many games for this server, even in a full count.");
  } else {
    const count = button([icon("chart"), "Count in full"], () => change({ effort: "full" }), {
      class: "primary",
    });
    notice.say("unknown", "There are too many games for a quick count.", count);
  }
  return notice.element;
}
