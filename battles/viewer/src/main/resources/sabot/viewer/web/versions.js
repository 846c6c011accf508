import { createCell, createNameCell, formatSigned } from "#cells";
import { createButton, formatCount, getElement, setText } from "#dom";

/** @type {(comparison: VersionComparison, rows: RankingRow[], opponentCount: number) => string} */
const formatVerdict = ({ leader, trailer, difference: { value, low, high } }, rows, opponentCount) => {
  const [leaderLabel, trailerLabel] = [rows[leader].label, rows[trailer].label];
  const lead = `${value.toFixed(2)} APS against ${formatCount(opponentCount, "shared opponent")}`;
  if (low === null || high === null) return `${leaderLabel} leads ${trailerLabel} by ${lead}, with no interval.`;
  const interval = `(95 % interval ${formatSigned(low)} to ${formatSigned(high)})`;
  return low > 0
    ? `${leaderLabel} is stronger than ${trailerLabel}, by ${lead} ${interval}.`
    : `No clear difference: ${leaderLabel} leads ${trailerLabel} by ${lead} ${interval}.`;
};

/** @param {import("#league").League} league */
export function initVersionComparison(league) {
  const { rows, comparisons } = league;
  getElement("versions", HTMLElement).hidden = comparisons.length === 0;
  if (comparisons.length === 0) return;
  const comparisonSelect = getElement("comparison", HTMLSelectElement);
  comparisonSelect.replaceChildren(
    ...comparisons.map(({ leader, trailer }) => new Option(`${rows[leader].label} vs ${rows[trailer].label}`)),
  );

  function showComparison() {
    const comparison = comparisons[comparisonSelect.selectedIndex];
    const changes = league.getPairings(comparison.leader).flatMap(({ opponent, value }) => {
      const trailerValue = league.getPairing(comparison.trailer, opponent)?.value;
      return trailerValue === undefined ? [] : [{ opponent, value, trailerValue, difference: value - trailerValue }];
    });
    changes.sort((a, b) => a.difference - b.difference);
    setText(getElement("version-verdict", HTMLElement), formatVerdict(comparison, rows, changes.length));
    getElement("changes", HTMLElement).replaceChildren(
      ...changes.map(({ opponent, value, trailerValue, difference }) =>
        createButton(
          () => league.select(comparison.leader, opponent),
          { class: "row" },
          createNameCell(rows[opponent].label),
          createCell(value),
          createCell(trailerValue),
          createCell(formatSigned(difference), difference < 0 ? "change losing" : "change"),
        ),
      ),
    );
  }
  comparisonSelect.onchange = showComparison;
  showComparison();
  league.addEventListener("select", () => {
    /** @param {VersionComparison} comparison */
    const involvesSelection = ({ leader, trailer }) => league.selected === leader || league.selected === trailer;
    if (involvesSelection(comparisons[comparisonSelect.selectedIndex]) || !comparisons.some(involvesSelection)) return;
    comparisonSelect.selectedIndex = comparisons.findIndex(involvesSelection);
    showComparison();
  });
}
