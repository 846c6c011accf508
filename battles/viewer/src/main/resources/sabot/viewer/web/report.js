// The report page. Its URL fragment holds the selection, as in #league=1&robot=my.Bot&opponent=sample.Walls.
import { initBattleList } from "#battles";
import { decompressJson, readEmbeddedData } from "#data";
import { formatCount, getElement, setText } from "#dom";
import { League } from "#league";
import { initMatrix } from "#matrix";
import { initOpponentList } from "#opponents";
import { showExclusions, showIncidents } from "#problems";
import { initRanking } from "#ranking";
import { createResultTable } from "#result-table";
import { initTuningPlots } from "#tuning";
import { initVersionComparison } from "#versions";

/** @type {ReportData} */
const report = readEmbeddedData();
const leagueSelect = getElement("league", HTMLSelectElement);
const fitCheckbox = getElement("fit-matrix", HTMLInputElement);
/** @type {League | undefined} */
let league;

const resultTables = report.results.map((table) =>
  createResultTable(table, (label) => league?.selectByLabel(league.rows[league.selected].label, label)),
);

function saveSelection() {
  if (!league) return;
  const fragment = new URLSearchParams({
    league: String(leagueSelect.selectedIndex + 1),
    robot: league.rows[league.selected].label,
    opponent: league.rows[league.opponent].label,
  });
  if (fitCheckbox.checked) fragment.set("fit", "1");
  history.replaceState(null, "", `#${fragment}`);
}

/** @param {URLSearchParams} selection the parameters that saveSelection writes, of which any may be missing */
async function openLeague(selection) {
  const section = report.leagues[leagueSelect.selectedIndex];
  const summary = await decompressJson(section.summary);
  if (section !== report.leagues[leagueSelect.selectedIndex]) return;
  const opened = new League(section, summary);
  league = opened;
  const counts = `${formatCount(opened.rows.length, "robot")} · ${formatCount(section.battleCount, "battle")}`;
  setText(getElement("subtitle", HTMLElement), leagueSelect.hidden ? `${counts} · ${section.title}` : counts);
  // The selection is set twice: the sections read it as they are built, and then listen for it.
  opened.selectByLabel(selection.get("robot"), selection.get("opponent"));
  if (report.ranked) {
    initRanking(opened);
    initOpponentList(opened);
    initMatrix(opened);
    initVersionComparison(opened);
  }
  initBattleList(opened, report.replayOptions);
  showIncidents(section.incidents, report.replayOptions);
  opened.addEventListener("select", () => {
    for (const table of resultTables) table.highlightRow(opened.rows[opened.opponent].label);
    saveSelection();
  });
  opened.select(opened.selected, opened.opponent);
  performance.mark("first frame");
}

function restoreSelection() {
  const selection = new URLSearchParams(location.hash.slice(1));
  const leagueIndex = Number(selection.get("league")) - 1;
  leagueSelect.selectedIndex = report.leagues[leagueIndex] ? leagueIndex : 0;
  fitCheckbox.checked = selection.has("fit");
  return openLeague(selection);
}

document.title = `${report.title} · Sabot`;
setText(getElement("title", HTMLElement), report.title);
const resultsParent = getElement(report.ranked ? "stored-results" : "command-results", HTMLElement);
resultsParent.replaceChildren(...resultTables.map((table) => table.element));
document.body.classList.toggle("unranked", !report.ranked);
showExclusions(report.exclusions);
if (report.tuning) initTuningPlots(report.tuning);
leagueSelect.replaceChildren(...report.leagues.map(({ title }) => new Option(title)));
leagueSelect.hidden = report.leagues.length === 1;
leagueSelect.onchange = () => openLeague(new URLSearchParams());
fitCheckbox.addEventListener("change", saveSelection);
window.onhashchange = restoreSelection;
await restoreSelection();
