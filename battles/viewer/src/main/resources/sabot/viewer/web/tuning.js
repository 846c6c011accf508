import { getElement, html, setText, svg } from "#dom";

/**
 * Plots values by generation. The SVG is stretched to its container, so the labels are HTML elements outside it.
 * @type {(generations: number[], low: number, high: number, lines: Record<string, number[]>) => HTMLElement}
 */
const createLinePlot = (generations, low, high, lines) => {
  const lastGeneration = generations[generations.length - 1];
  /** @type {(values: number[]) => string} */
  const formatPolylinePoints = (values) =>
    (values.length > 1 ? values : [values[0], values[0]])
      .map((value, i, all) => `${(100 * i) / (all.length - 1)},${(100 * (high - value)) / (high - low)}`)
      .join(" ");
  return html(
    "div",
    { class: "graph hint" },
    html("div", { class: "ticks" }, html("span", {}, `${high}`), html("span", {}, `${low}`)),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      ...Object.entries(lines).map(([kind, values]) =>
        svg("polyline", { class: kind, points: formatPolylinePoints(values) }),
      ),
    ),
    html(
      "div",
      { class: "span" },
      html("span", {}, "1"),
      html("span", {}, "generation"),
      html("span", {}, `${lastGeneration}`),
    ),
  );
};

/** @param {TuningPlots} tuning */
export function initTuningPlots({ fitness, generations, best, mean, parameters }) {
  getElement("tuning", HTMLElement).hidden = false;
  setText(getElement("fitness-name", HTMLElement), fitness);
  const [low, high] = [Math.floor(Math.min(...mean)), Math.floor(Math.max(...best)) + 1];
  getElement("fitness", HTMLElement).replaceChildren(createLinePlot(generations, low, high, { best, mean }));
  getElement("parameters", HTMLElement).replaceChildren(
    ...parameters.map(({ name, low, high, tuned, values }) =>
      html(
        "figure",
        {},
        html("figcaption", {}, html("span", { class: "name" }, name), html("b", {}, `${tuned}`)),
        createLinePlot(generations, low, high, { tuned: [tuned], mean: values }),
      ),
    ),
  );
}
