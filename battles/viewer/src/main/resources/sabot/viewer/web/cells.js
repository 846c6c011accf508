// Cell factories that the report's tables share.
import { html } from "#dom";

/** @type {(text: string) => HTMLElement} */
export const createNameCell = (text) => html("span", { class: "name", title: text }, text);

/** @type {(value: number | string, className?: string) => HTMLElement} */
export const createCell = (value, className = "") =>
  html("span", { class: className }, typeof value === "number" ? value.toFixed(2) : value);

/** @type {(value: number) => string} */
export const formatSigned = (value) => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(2)}`;

/** @type {(interval: Interval) => HTMLElement} */
export const createIntervalCell = ({ low, high }) =>
  createCell(low === null || high === null ? "too few battles" : `${low.toFixed(2)} to ${high.toFixed(2)}`, "range");

/** Returns the axis labels for a column of createPlotCell. */
export const createScaleCell = () =>
  html("span", { class: "scale" }, ...["0", "50", "100"].map((label) => html("i", {}, label)));

/**
 * Plots a value and its interval on a scale from 0 to 100, where 50 is a draw.
 * @type {(interval: Interval) => HTMLElement}
 */
export const createPlotCell = ({ value, low, high }) =>
  html("span", {
    class: `plot ${value < 50 ? "losing" : ""}`,
    style: `--value: ${value}%; --low: ${low ?? value}%; --high: ${high ?? value}%`,
  });

/** @type {(rows: HTMLElement[], isSelected: (index: number) => boolean) => void} */
export const markSelectedRows = (rows, isSelected) => {
  for (const [index, row] of rows.entries()) row.ariaPressed = String(isSelected(index));
};
