// Draws a statechart as a column of states. Downward transitions are drawn on the right, and upward ones on the left.
import { getSeriesColor } from "#colors";
import { html, svg } from "#dom";

export const STATE_PROPERTY = "state";

const WIDTH = 340;
const MARGIN = 80;
const ROW_HEIGHT = 26;
const ROW_GAP = 8;
const INDENT = 7;
const CHARACTER_WIDTH = 7;

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * Returns the indexes of the innermost states in the value of the state property, which has one path for each region:
 * `Fight/Dodge, Fight/Aim`.
 * @type {(chart: ChartInfo, paths: string | undefined) => number[]}
 */
const findInnermostStates = (chart, paths) =>
  (paths ?? "")
    .split(", ")
    .map((path) => path.split("/").at(-1))
    .map((name) => chart.states.findIndex((state) => state.name === name))
    .filter((index) => index >= 0);

/**
 * Returns the colour of the innermost state of the first region in `paths`.
 * @type {(chart: ChartInfo, paths: string) => string}
 */
export const getStateColor = (chart, paths) => {
  const [index] = findInnermostStates(chart, paths);
  return index === undefined ? "#39424f" : getSeriesColor(index + 2);
};

/** @param {ChartInfo} chart */
function computeLayout(chart) {
  /** @type {Box[]} */
  const boxes = [];
  let y = 2;
  /** @type {(parent: number, x: number) => void} */
  const layOutChildren = (parent, x) =>
    chart.states.forEach((state, index) => {
      if (state.parent !== parent) return;
      const top = y;
      y += state.kind === "region" ? ROW_GAP : ROW_HEIGHT;
      layOutChildren(index, x + INDENT);
      boxes[index] = { x, y: top, width: WIDTH - 2 * x, height: y - top };
      y += ROW_GAP;
    });
  layOutChildren(-1, MARGIN);
  return { boxes, height: y };
}

/** @type {(chart: ChartInfo, index: number, box: Box) => SVGElement} */
function drawState(chart, index, box) {
  const { name, kind, initial } = chart.states[index];
  if (kind === "region") return svg("rect", { ...box, class: "region", rx: 4 });
  const { x, y, width } = box;
  const maxTextWidth = width - 36;
  const textLength = name.length * CHARACTER_WIDTH > maxTextWidth ? { textLength: maxTextWidth } : undefined;
  const group = svg(
    "g",
    { class: kind === "state" ? "state" : "state pseudostate" },
    svg("rect", { ...box, rx: kind === "state" ? 7 : ROW_HEIGHT / 2 }),
    svg("circle", { cx: x + 12, cy: y + ROW_HEIGHT / 2, r: 4, class: initial ? "initial" : "" }),
    svg("text", { x: x + 24, y: y + ROW_HEIGHT / 2 + 4, lengthAdjust: "spacingAndGlyphs", ...textLength }, name),
  );
  group.style.setProperty("--series-color", getStateColor(chart, name));
  return group;
}

/** @type {(source: Box, target: Box, label: string, chartHeight: number) => SVGElement} */
function drawTransition(source, target, label, chartHeight) {
  const side = target.y > source.y ? 1 : -1;
  /** @type {(box: Box, offsetY: number) => number[]} */
  const getAnchor = (box, offsetY) => [WIDTH / 2 + (side * box.width) / 2, box.y + ROW_HEIGHT / 2 + offsetY];
  const [[x1, y1], [x2, y2]] = [getAnchor(source, side * 5), getAnchor(target, -side * 5)];
  const controlX = WIDTH / 2 + side * (WIDTH / 2 - MARGIN + 22 + (75 * Math.abs(y2 - y1)) / chartHeight);
  const arrowhead = `m${side * 6} -4L${x2} ${y2}l${side * 6} 4`;
  const d = `M${x1} ${y1}C${controlX} ${y1} ${controlX} ${y2} ${x2} ${y2}${arrowhead}`;
  return svg("path", { class: "edge", d }, svg("title", {}, label));
}

/**
 * Returns the figure, and a function that highlights the active states in it and lists their transitions.
 * @param {ChartInfo} chart
 */
export function createChartFigure(chart) {
  const { boxes, height } = computeLayout(chart);
  const stateElements = boxes.map((box, index) => drawState(chart, index, box));
  const edgeElements = chart.edges.map(({ from, to, label }) => drawTransition(boxes[from], boxes[to], label, height));
  const transitionList = html("ul", { class: "exits" });
  const picture = svg("svg", { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": "Statechart" });
  picture.append(...stateElements, ...edgeElements);

  /** @param {string | undefined} paths the value of the state property */
  function highlightStates(paths) {
    const innermostStates = findInnermostStates(chart, paths);
    /** @type {Set<number>} */
    const activeStates = new Set();
    for (const innermost of innermostStates)
      for (let index = innermost; index >= 0; index = chart.states[index].parent) activeStates.add(index);
    for (const [index, element] of stateElements.entries()) {
      element.classList.toggle("current", innermostStates.includes(index));
      element.classList.toggle("active", activeStates.has(index));
    }
    for (const [index, element] of edgeElements.entries())
      element.classList.toggle("active", activeStates.has(chart.edges[index].from));
    transitionList.replaceChildren(
      ...chart.edges
        .filter(({ from }) => activeStates.has(from))
        .map(({ to, label }) => html("li", {}, html("b", {}, `→ ${chart.states[to].name} `), label)),
    );
  }
  return { element: html("figure", {}, picture, transitionList), highlightStates };
}
