import { createCell, createIntervalCell, createNameCell, createPlotCell, markSelectedRows } from "#cells";
import { createButton, getElement, setText } from "#dom";

/** @param {import("#league").League} league */
export function initRanking(league) {
  const rows = league.rows.map((entry, rank) =>
    createButton(
      () => league.select(rank),
      { class: "row" },
      createCell(String(entry.rank), "range"),
      createNameCell(entry.label),
      createCell(entry.aps.value, "strong"),
      createIntervalCell(entry.aps),
      createPlotCell(entry.aps),
      ...[entry.pwin, entry.anpp, entry.vote, entry.survival].map((measure) => createCell(measure, "wide")),
      createCell(String(entry.battles), "wide"),
    ),
  );
  const winners = league.rows.filter((entry) => entry.rank === 1).map((entry) => entry.label);
  const subject = winners.length === 1 ? `${winners[0]} ranks first` : `${winners.length} robots tie for first`;
  setText(getElement("winner", HTMLElement), `${subject}, with APS ${league.rows[0].aps.value.toFixed(2)}`);
  const list = getElement("ranks", HTMLElement);
  list.replaceChildren(...rows);
  const search = getElement("search", HTMLInputElement);
  const applyFilter = () => {
    const text = search.value.trim().toLowerCase();
    for (const [rank, row] of rows.entries()) row.hidden = !league.rows[rank].label.toLowerCase().includes(text);
  };
  search.oninput = applyFilter;
  applyFilter();
  list.scrollTop = rows[league.selected].offsetTop - list.offsetTop - list.clientHeight / 2;
  league.addEventListener("select", () => markSelectedRows(rows, (rank) => rank === league.selected));
}
