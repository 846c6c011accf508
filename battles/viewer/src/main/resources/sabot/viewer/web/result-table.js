// The table and verdict of a challenge, comparison or tuning run, as the command printed them.
import {
  createCell,
  createIntervalCell,
  createNameCell,
  createPlotCell,
  createScaleCell,
  markSelectedRows,
} from "#cells";
import { createButton, html } from "#dom";

/**
 * Returns the table's card, and a function that highlights the row of an opponent.
 * @param {ResultTable} table
 * @param {(label: string) => void} onSelect receives the name of a clicked row
 */
export function createResultTable({ verdict, description, nameHeading, valueHeadings, plotted, rows }, onSelect) {
  const header = html(
    "div",
    { class: "row hint" },
    html("span", { class: "name" }, nameHeading),
    ...valueHeadings.map((heading, i) => createCell(heading, i < valueHeadings.length - 1 ? "secondary" : "")),
    createCell("95 % interval"),
    ...(plotted ? [createScaleCell()] : []),
    createCell("Battles", "wide"),
  );
  const rowElements = rows.map(({ name, values, estimate, battleCount, total }) => {
    const cells = [
      createNameCell(name),
      ...values.map((value) => createCell(value, "secondary")),
      createCell(estimate.value, estimate.value < 0 ? "strong change losing" : "strong"),
      createIntervalCell(estimate),
      ...(plotted ? [createPlotCell(estimate)] : []),
      createCell(String(battleCount), "wide"),
    ];
    return total
      ? html("div", { class: "row total" }, ...cells)
      : createButton(() => onSelect(name), { class: "row" }, ...cells);
  });
  const element = html(
    "section",
    { class: `card full result ${plotted ? "plotted" : ""}`, style: `--value-count: ${valueHeadings.length}` },
    html("h2", { class: "verdict" }, verdict),
    html("p", { class: "hint" }, description),
    header,
    html("div", { class: "list" }, ...rowElements.filter((_, i) => !rows[i].total)),
    html("div", { class: "list" }, ...rowElements.filter((_, i) => rows[i].total)),
  );
  /** @param {string} label */
  const highlightRow = (label) => markSelectedRows(rowElements, (i) => !rows[i].total && rows[i].name === label);
  return { element, highlightRow };
}
