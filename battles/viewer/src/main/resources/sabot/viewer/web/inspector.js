import { createButton, getElement, html, setText } from "#dom";
import { PANEL_FACTORIES } from "#panels";

/** @import { Player } from "#player" */
/** @import { RobotHistory } from "#round" */

const FIELDS = [
  ["X", "x", ""],
  ["Y", "y", ""],
  ["VELOCITY", "Velocity", ""],
  ["ENERGY", "Energy", ""],
  ["HEADING", "Body", "°"],
  ["GUN", "Gun", "°"],
  ["RADAR", "Radar", "°"],
  ["GUN_HEAT", "Gun heat", ""],
];

/**
 * Shows the selected robot's state and tabs, and returns their render function.
 * @param {Player} player
 */
export function createInspectorView(player) {
  const { battle } = player.source;
  const values = FIELDS.map(([column]) => html("dd", { "data-field": column }));
  getElement("robot-state", HTMLElement).replaceChildren(
    ...FIELDS.map(([, label], i) => html("div", {}, html("dt", {}, label), values[i])),
  );

  const paintCheckbox = getElement("paint", HTMLInputElement);
  paintCheckbox.disabled = !battle.paintRecorded && !player.source.requestTurn;
  paintCheckbox.onchange = () => player.update({ painting: paintCheckbox.checked });
  getElement("paint-label", HTMLElement).title = paintCheckbox.disabled
    ? "Record with --paint to see what onPaint draws"
    : "Show what onPaint draws (p)";

  const tabs = Object.keys(PANEL_FACTORIES).map((tab) =>
    createButton(() => player.update({ tab }), { role: "tab" }, tab),
  );
  getElement("tabs", HTMLElement).replaceChildren(...tabs);

  /** @type {{robot: RobotHistory, name: string, render: (turn: number) => void} | undefined} */
  let panel;
  return () => {
    const { turn, selected } = player;
    const robot = player.round.robots[selected];
    const hasChart = battle.robots[selected].chart !== null;
    const name = player.tab === "Chart" && !hasChart ? "Events" : player.tab;
    if (panel?.robot !== robot || panel.name !== name) {
      const container = getElement("panel", HTMLElement);
      container.scrollTop = 0;
      panel = { robot, name, render: PANEL_FACTORIES[name](container, robot, player) };
      setText(getElement("selected", HTMLElement), battle.robots[selected].name);
      tabs[0].hidden = !hasChart;
      for (const tab of tabs) tab.ariaSelected = String(tab.textContent === name);
    }
    panel.render(turn);
    paintCheckbox.checked = player.painting;
    for (const [i, [column, , unit]] of FIELDS.entries())
      setText(values[i], robot.getValue(column, turn).toFixed(1) + unit);
  };
}
