// A list of a robot's events or states, newest first, in which a click on a row seeks to its turn.
import { createButton, formatCount, html, setText } from "#dom";

/** @import { Player } from "#player" */
/** @import { TimeSeries } from "#round" */
/** @typedef {{firstTurn: number, lastTurn: number, text: string}} Run */

/** The number of rows that are shown at first, and that each click on the list's last button adds. */
const PAGE_SIZE = 200;

/**
 * Returns the values up to `turn`. A value that repeats in consecutive turns, such as a radar lock, forms one run.
 * @type {(series: TimeSeries<string>, turn: number) => Run[]}
 */
export const collectRuns = (series, turn) => {
  /** @type {Run[]} */
  const runs = [];
  /** @type {Map<string, Run>} */
  const latestRunByText = new Map();
  for (let i = 0, count = series.countAt(turn); i < count; i++) {
    const run = { firstTurn: series.turns[i], lastTurn: series.turns[i], text: series.values[i] };
    const previous = latestRunByText.get(run.text);
    if (previous?.lastTurn === run.firstTurn - 1) previous.lastTurn = run.lastTurn;
    else {
      runs.push(run);
      latestRunByText.set(run.text, run);
    }
  }
  return runs;
};

/**
 * Row elements are reused, so that a click is not lost while the battle plays.
 * @param {Player} player
 * @param {(text: string) => string} [getColor] returns the colour of a row's left border
 */
export function createTurnList(player, getColor) {
  const list = html("div", { class: "log" });
  /** @type {Run[]} */
  let sortedRuns = [];
  let maxRowCount = PAGE_SIZE;
  const moreButton = createButton(
    () => {
      maxRowCount += PAGE_SIZE;
      renderRows();
    },
    { class: "more", hidden: "" },
  );

  function renderRows() {
    const visibleRuns = sortedRuns.slice(0, maxRowCount);
    while (list.children.length > visibleRuns.length) list.lastChild?.remove();
    visibleRuns.forEach(({ firstTurn, lastTurn, text }, i) => {
      const row = list.children[i] ?? list.appendChild(html("button", { type: "button" }, html("span"), html("span")));
      if (!(row instanceof HTMLElement)) return;
      row.onclick = () => player.update({ playing: false, time: firstTurn });
      setText(row.children[0], firstTurn === lastTurn ? String(firstTurn) : `${firstTurn}–${lastTurn}`);
      setText(row.children[1], text);
      if (getColor) row.style.borderLeftColor = getColor(text);
    });
    moreButton.hidden = visibleRuns.length === sortedRuns.length;
    setText(moreButton, `Show more (${formatCount(sortedRuns.length - visibleRuns.length, "earlier row")})`);
  }

  return {
    list,
    moreButton,
    /** @param {Run[]} runs in any order */
    showRuns(runs) {
      sortedRuns = runs.toReversed().sort((a, b) => b.firstTurn - a.firstTurn);
      renderRows();
    },
  };
}
