// The page of `sabot analyze`. Its URL fragment holds the selected matchup, as in #matchup=2.
import { decompressJson, readEmbeddedData } from "#data";
import { formatCount, getElement, html, setText } from "#dom";
import { createPlot, createTicks } from "#plot";

const MIN_RELIABLE_SHOT_COUNT = 20;
const MAX_FINDING_COUNT = 30;
const MAX_METHOD_COUNT = 15;
const SIDE_CLASSES = ["own", "opposing"];

/** @type {AnalysisData} */
const data = await decompressJson(readEmbeddedData());
const matchupSelect = getElement("matchup", HTMLSelectElement);

/** @type {Record<string, AnalysisRow[]>} */
const tables = Object.fromEntries(
  Object.entries(data.tables).map(([name, { columns, rows }]) => [
    name,
    rows.map(
      (row) => /** @type {AnalysisRow} */ (Object.fromEntries(columns.map((column, index) => [column, row[index]]))),
    ),
  ]),
);

/** @type {(id: string, ...children: (Node | string)[]) => void} */
const setChildren = (id, ...children) => getElement(id, HTMLElement).replaceChildren(...children);

/** @type {(ratio: number) => string} */
const formatRatio = (ratio) => `${(100 * ratio).toFixed(1)} %`;

/** @type {(tag: "td" | "th", cells: string[], className?: string) => HTMLElement} */
const createRow = (tag, cells, className = "") =>
  html("tr", { class: className }, ...cells.map((cell) => html(tag, {}, cell)));

/** @type {(row: AnalysisRow, x: number, label: string) => import("#plot").PlotPoint} */
const createHitRatePoint = (row, x, label) => ({
  x,
  y: 100 * row.hit_rate,
  title: `${label}: ${row.hits} of ${row.shots} shots hit`,
});

/** @type {(sides: AnalysisRow[][], createPoints: (rows: AnalysisRow[]) => import("#plot").PlotPoint[]) => import("#plot").PlotSeries[]} */
const createSeries = (sides, createPoints) =>
  sides.map((rows, side) => ({ className: SIDE_CLASSES[side], points: createPoints(rows) }));

function showFindings() {
  const items = tables.findings.slice(0, MAX_FINDING_COUNT).map((finding, index) => {
    const link = data.replayLinks[index];
    const position = `round ${finding.round + 1}, turn ${finding.turn}`;
    const pairing = matchupSelect.length > 1 ? `${finding.robot} against ${finding.opponent}` : "";
    return html(
      "li",
      {},
      html("b", {}, `${finding.percentage.toFixed(1)} %`),
      html(
        "span",
        {},
        finding.situation.replace(/^./, (letter) => letter.toUpperCase()),
        " ",
        html("span", { class: "hint" }, pairing),
      ),
      link
        ? html("a", { href: link }, `Watch ${position}`)
        : html("code", {}, `sabot replay ${finding.battle} # ${position}`),
    );
  });
  setChildren("findings", ...(items.length > 0 ? items : ["The bot loses no points."]));
}

/** @param {AnalysisRow[][]} sides */
function showRounds(sides) {
  const roundCount = sides[0].length;
  const ticks = [...new Set(createTicks(roundCount).map((tick) => Math.max(tick, 1)))];
  const axis = { title: "round", min: 0.5, max: roundCount + 0.5, ticks };
  const hitRates = createSeries(sides, (rows) =>
    rows.filter((row) => row.shots > 0).map((row) => createHitRatePoint(row, row.round + 1, `round ${row.round + 1}`)),
  );
  setChildren("hit-rate-by-round", createPlot({ axis, unit: " %", lines: hitRates }));
  const scores = createSeries(sides, (rows) =>
    rows.map(({ round, score }) => ({
      x: round + 1,
      y: score,
      title: `round ${round + 1}: ${score.toFixed(2)} points`,
    })),
  );
  setChildren("score-by-round", createPlot({ axis, lines: scores }));
}

/** @type {(rows: AnalysisRow[], side: number) => void} */
function showGun(rows, side) {
  const className = SIDE_CLASSES[side];
  /** @type {(column: "shots" | "visits") => import("#plot").PlotPoint[]} */
  const createPoints = (column) =>
    rows.map((row) => ({
      x: row.guess_factor,
      y: row[column],
      title: `${row.guess_factor.toFixed(1)}: ${row[column]} ${column}`,
    }));
  setChildren(`${className}-gun-title`, `Gun of ${rows[0].robot} `, html("span", { class: "hint" }, "shots"));
  setChildren(
    `${className}-gun`,
    createPlot({
      axis: { title: "guess factor", min: -1.05, max: 1.05, ticks: [-1, -0.5, 0, 0.5, 1] },
      binWidth: 0.1,
      bars: [{ className, points: createPoints("shots") }],
      lines: [{ className: "visits", points: createPoints("visits") }],
    }),
  );
}

/** @param {AnalysisRow[][]} sides */
function showDistances(sides) {
  const max = Math.max(100, ...sides.flat().map((row) => row.max_distance));
  const bars = createSeries(sides, (rows) =>
    rows.map((row) => ({
      ...createHitRatePoint(
        row,
        (row.min_distance + row.max_distance) / 2,
        `${row.min_distance} to ${row.max_distance} px`,
      ),
      faint: row.shots < MIN_RELIABLE_SHOT_COUNT,
    })),
  );
  const axis = { title: "distance in pixels", min: 0, max, ticks: createTicks(max) };
  setChildren("hit-rate-by-distance", createPlot({ axis, unit: " %", bars, binWidth: 100 }));
}

/** @param {AnalysisRow[]} rows */
function showMap(rows) {
  const maxHitCount = Math.max(...rows.map((row) => row.hits_taken));
  getElement("map", HTMLElement).style.cssText = `--size:${data.mapSize};--ratio:${data.width / data.height}`;
  const cells = rows.map(({ x, y, hits_taken: hitCount }) => {
    const row = data.mapSize - Math.floor((y / data.height) * data.mapSize);
    const column = 1 + Math.floor((x / data.width) * data.mapSize);
    const style = `grid-area:${row}/${column};--intensity:${0.15 + (0.85 * hitCount) / maxHitCount}`;
    return html("span", { style, title: `${x}, ${y}: ${hitCount}` }, `${hitCount}`);
  });
  setChildren("map", ...cells);
}

/** @param {AnalysisRow[]} summaries the bot's row and the opponent's */
function showTotals(summaries) {
  const rows = data.tables.summary.columns.slice(2).map((column) => {
    const minimumFractionDigits = /power/.test(column) ? 3 : /score|damage/.test(column) ? 2 : 0;
    const cells = summaries.map((summary) => {
      const value = summary[column];
      if (typeof value !== "number") return "";
      return ["hit_rate", "radar_coverage"].includes(column)
        ? formatRatio(value)
        : value.toLocaleString("en", { minimumFractionDigits });
    });
    return createRow("td", [column[0].toUpperCase() + column.slice(1).replaceAll("_", " "), ...cells]);
  });
  setChildren("totals", createRow("th", ["", ...summaries.map((summary) => summary.robot)]), ...rows);
}

/** @param {AnalysisRow[][]} sides */
function showStates(sides) {
  const rows = sides.flatMap((states, side) =>
    states
      .toSorted((a, b) => b.turns - a.turns)
      .map((row) =>
        createRow("td", [row.state, row.turns.toLocaleString("en"), formatRatio(row.share)], SIDE_CLASSES[side]),
      ),
  );
  getElement("state-section", HTMLElement).hidden = rows.length === 0;
  setChildren("states", createRow("th", ["State", "Turns", "Time"]), ...rows);
}

function showProfile() {
  const rows = tables.profile
    .slice(0, MAX_METHOD_COUNT)
    .map((row) => createRow("td", [row.method, formatRatio(row.self_share), formatRatio(row.total_share)]));
  getElement("profile-section", HTMLElement).hidden = rows.length === 0;
  setChildren("profile", createRow("th", ["Method", "Self", "Total"]), ...rows);
}

function showMatchup() {
  const summaries = tables.summary.slice(2 * matchupSelect.selectedIndex, 2 * matchupSelect.selectedIndex + 2);
  /** @type {(name: string) => AnalysisRow[][]} */
  const selectRows = (name) =>
    summaries.map(({ robot, opponent }) =>
      tables[name].filter((row) => row.robot === robot && row.opponent === opponent),
    );
  setChildren("own-name", summaries[0].robot);
  setChildren("opposing-name", summaries[1].robot);
  setChildren("map-title", `Where ${summaries[0].robot} is hit`);
  showRounds(selectRows("rounds"));
  selectRows("guess_factors").forEach(showGun);
  showDistances(selectRows("distances"));
  showMap(selectRows("positions")[0]);
  showTotals(summaries);
  showStates(selectRows("states"));
}

const ownSummaries = tables.summary.filter((_, index) => index % 2 === 0);
const robots = [...new Set(ownSummaries.map((row) => row.robot))];
for (const { robot, opponent, score_percentage: score } of ownSummaries) {
  matchupSelect.add(new Option(`${robots.length > 1 ? `${robot}: ` : ""}${score.toFixed(2)} % against ${opponent}`));
}
const requestedNumber = Number.parseInt(new URLSearchParams(location.hash.slice(1)).get("matchup") ?? "", 10);
matchupSelect.selectedIndex = requestedNumber >= 1 && requestedNumber <= matchupSelect.length ? requestedNumber - 1 : 0;
matchupSelect.onchange = () => {
  history.replaceState(null, "", `#matchup=${matchupSelect.selectedIndex + 1}`);
  showMatchup();
};
document.title = `Analysis of ${robots.join(", ")}`;
setText(getElement("title", HTMLElement), document.title);
setText(
  getElement("subtitle", HTMLElement),
  `${formatCount(data.battleCount, "battle")} on ${data.width}x${data.height}`,
);
showFindings();
showProfile();
showMatchup();
performance.mark("first frame");
