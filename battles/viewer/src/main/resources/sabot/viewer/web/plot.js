// Bar and line plots. Marks are positioned in percent, so a plot fits any width and its text keeps its size.
import { html, svg } from "#dom";

/** @typedef {{ x: number, y: number, title: string, faint?: boolean }} PlotPoint */
/** @typedef {{ className: string, points: PlotPoint[] }} PlotSeries */
/** @typedef {{ title: string, min: number, max: number, ticks: number[] }} PlotAxis */

/** A line with more points has no dots, which would overlap. */
const MAX_DOT_COUNT = 100;

/**
 * Returns the smallest even, round number that is at least `value`.
 * @param {number} value
 */
function computeAxisMaximum(value) {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(value, 10)));
  const maxima = [10, 12, 16, 20, 30, 40, 60, 80].map((factor) => (factor * magnitude) / 10);
  return maxima.find((maximum) => maximum >= value) ?? 10 * magnitude;
}

/**
 * Plots `bars` side by side within `binWidth` around each x, and `lines` over them. The y axis starts at 0.
 * @param {{ axis: PlotAxis, unit?: string, bars?: PlotSeries[], lines?: PlotSeries[], binWidth?: number }} options
 */
export function createPlot({ axis, unit = "", bars = [], lines = [], binWidth = 1 }) {
  const points = [...bars, ...lines].flatMap((series) => series.points);
  if (points.every((point) => point.y === 0) && bars.length > 0) return html("p", { class: "hint" }, "Nothing to plot");
  const maxY = computeAxisMaximum(points.reduce((max, point) => Math.max(max, point.y), 0));
  /** @type {(x: number) => number} */
  const scaleX = (x) => (100 * (x - axis.min)) / (axis.max - axis.min);
  /** @type {(y: number) => number} */
  const scaleY = (y) => (100 * y) / maxY;
  /** @type {(className: string, point: PlotPoint, style: string) => HTMLElement} */
  const createMark = (className, { title, faint }, style) =>
    html("i", { class: faint ? `${className} faint` : className, title, style });

  const barWidth = (0.8 * scaleX(axis.min + binWidth)) / bars.length;
  const barMarks = bars.flatMap(({ className, points }, index) =>
    points.map((point) => {
      const left = scaleX(point.x) + (index - bars.length / 2) * barWidth;
      return createMark(
        `bar ${className}`,
        point,
        `left:${left}%;bottom:0;width:${barWidth}%;height:${scaleY(point.y)}%`,
      );
    }),
  );
  const polylines = lines.map(({ className, points }) =>
    svg("polyline", {
      class: className,
      points: points.map(({ x, y }) => `${scaleX(x)},${100 - scaleY(y)}`).join(" "),
    }),
  );
  const dots = lines
    .filter(({ points }) => points.length <= MAX_DOT_COUNT)
    .flatMap(({ className, points }) =>
      points.map((point) =>
        createMark(`dot ${className}`, point, `left:${scaleX(point.x)}%;bottom:${scaleY(point.y)}%`),
      ),
    );
  const lineLayer = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", style: "pointer-events:none" },
    ...polylines,
  );
  return html(
    "div",
    { class: "plot" },
    html("div", { class: "y-ticks" }, ...[maxY, maxY / 2, 0].map((tick) => html("span", {}, `${tick}${unit}`))),
    html("div", { class: "plot-area" }, ...barMarks, lineLayer, ...dots),
    html(
      "div",
      { class: "x-ticks" },
      ...axis.ticks.map((tick) => html("span", { style: `left:${scaleX(tick)}%` }, `${tick}`)),
    ),
    html("div", { class: "x-title" }, axis.title),
  );
}

/**
 * Returns at most eight multiples of a round step, from 0 to `max`.
 * @param {number} max
 */
export function createTicks(max) {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(max / 7, 1)));
  const step = magnitude * ([1, 2, 5].find((factor) => 7 * factor * magnitude >= max) ?? 10);
  return Array.from({ length: Math.floor(max / step) + 1 }, (_, index) => index * step);
}
