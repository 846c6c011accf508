import { createCell } from "#cells";
import { createButton, getElement, html, setText } from "#dom";

const PAGE_SIZE = 500;

/**
 * Lists the battles of the selected pairing, lowest score first, each with its replay command.
 * @param {import("#league").League} league
 * @param {string} replayOptions
 */
export function initBattleList(league, replayOptions) {
  const list = getElement("battles", HTMLElement);

  /** @typedef {{id: string, score: number, opponentScore: number}} BattleRow */
  /** @param {BattleRow} battleRow */
  function createRow({ id, score, opponentScore }) {
    const command = html("code", {}, `sabot replay ${id}${replayOptions}`);
    const copyButton = createButton(
      async () => {
        getSelection()?.selectAllChildren(command);
        await navigator.clipboard.writeText(command.textContent);
        setText(copyButton, "Copied");
      },
      {},
      "Copy",
    );
    return html("div", { class: "row" }, createCell(`${score} : ${opponentScore}`), command, copyButton);
  }

  /** @param {BattleRow[]} remainingRows */
  function appendPage(remainingRows) {
    list.append(...remainingRows.splice(0, PAGE_SIZE).map(createRow));
    if (remainingRows.length === 0) return;
    const moreButton = createButton(
      () => {
        moreButton.remove();
        appendPage(remainingRows);
      },
      {},
      `${remainingRows.length} more`,
    );
    list.append(moreButton);
  }

  const robotSelect = getElement("battle-robot", HTMLSelectElement);
  const opponentSelect = getElement("battle-opponent", HTMLSelectElement);
  /** @type {(rank: number) => HTMLOptionElement} */
  const createOption = (rank) => new Option(league.rows[rank].label, String(rank));
  robotSelect.replaceChildren(...[...league.rows.keys()].map(createOption));
  robotSelect.onchange = () =>
    league.selectByLabel(league.rows[robotSelect.selectedIndex].label, league.rows[league.opponent].label);
  opponentSelect.onchange = () => league.select(league.selected, Number(opponentSelect.value));
  league.addEventListener("select", () => {
    opponentSelect.replaceChildren(
      ...league.getPairings(league.selected).map(({ opponent }) => createOption(opponent)),
    );
    robotSelect.value = String(league.selected);
    opponentSelect.value = String(league.opponent);
  });

  league.addEventListener("select", async () => {
    const { sideCount, ids, ranks, scores } = await league.loadBattles();
    const { selected, opponent } = league;
    const idLength = ids.length / league.section.battleCount;
    /** @type {BattleRow[]} */
    const battleRows = [];
    for (let slot = ranks.indexOf(selected); slot >= 0; slot = ranks.indexOf(selected, slot + 1)) {
      const battle = Math.floor(slot / sideCount);
      const opponentOffset = ranks.slice(battle * sideCount, (battle + 1) * sideCount).indexOf(opponent);
      if (opponentOffset < 0) continue;
      const id = ids.slice(battle * idLength, (battle + 1) * idLength);
      battleRows.push({ id, score: scores[slot], opponentScore: scores[battle * sideCount + opponentOffset] });
    }
    list.replaceChildren();
    appendPage(battleRows.sort((a, b) => a.score / (a.opponentScore || 1) - b.score / (b.opponentScore || 1)));
  });
}
