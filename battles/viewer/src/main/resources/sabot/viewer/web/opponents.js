import { createCell, createIntervalCell, createNameCell, createPlotCell, markSelectedRows } from "#cells";
import { createButton, getElement, setText } from "#dom";

/** @param {import("#league").League} league */
export function initOpponentList(league) {
  const list = getElement("opponents", HTMLElement);
  let robot = -1;
  /** @type {import("#league").Pairing[]} */ let pairings = [];
  /** @type {HTMLElement[]} */ let rows = [];
  league.addEventListener("select", () => {
    if (robot !== league.selected) {
      robot = league.selected;
      pairings = league.getPairings(robot);
      rows = pairings.map((pairing) =>
        createButton(
          () => league.select(robot, pairing.opponent),
          { class: "row" },
          createNameCell(league.rows[pairing.opponent].label),
          createCell(pairing.value, "strong"),
          createIntervalCell(pairing),
          createPlotCell(pairing),
        ),
      );
      setText(getElement("selected-robot", HTMLElement), league.rows[robot].label);
      list.replaceChildren(...rows);
      list.scrollTop = 0;
    }
    markSelectedRows(rows, (index) => pairings[index].opponent === league.opponent);
  });
}
