// The inspector's tabs. Each factory fills the container for one robot and round, and returns its render function.
import { createChartFigure, getStateColor, STATE_PROPERTY } from "#chart";
import { html } from "#dom";
import { collectRuns, createTurnList } from "#turn-list";

/** @import { Player } from "#player" */
/** @import { RobotHistory } from "#round" */
/** @typedef {(container: HTMLElement, robot: RobotHistory, player: Player) => (turn: number) => void} PanelFactory */

/** The filter's option for each constant of EventKind.java. */
const EVENT_KIND_LABELS = {
  SCAN: "Scans",
  BULLET_HIT: "Hits on others",
  BULLET_MISS: "Misses",
  HIT_BY_BULLET: "Hits taken",
  COLLISION: "Collisions",
  ROUND: "Deaths and wins",
  SKIPPED_TURN: "Skipped turns",
  MESSAGE: "Messages",
  CUSTOM: "Conditions",
  INPUT: "Keyboard and mouse",
};

/** The console scrolls to new text only if it is scrolled to within this many pixels of its end. */
const AUTO_SCROLL_TOLERANCE = 24;

/**
 * The style sheet shows this text only while the preceding element is empty.
 * @type {(text: string) => HTMLElement}
 */
const createPlaceholder = (text) => html("p", { class: "hint" }, text);

/** @type {PanelFactory} */
const createEventsPanel = (container, robot, player) => {
  const { list, moreButton, showRuns } = createTurnList(player);
  const options = Object.entries(EVENT_KIND_LABELS).map(([kind, label]) => new Option(label, kind));
  const filter = html("select", { id: "event-kind", "aria-label": "Kind of event" }, new Option("All events", ""));
  filter.append(...options);
  filter.value = player.eventKind;
  filter.onchange = () => {
    player.update({ eventKind: filter.value });
    container.scrollTop = 0;
  };
  container.replaceChildren(filter, list, createPlaceholder("No such events yet in this round."), moreButton);
  return (turn) => {
    const selectedSeries = [...robot.events].filter(([kind]) => player.eventKind === "" || kind === player.eventKind);
    showRuns(selectedSeries.flatMap(([, series]) => collectRuns(series, turn)));
  };
};

/** @type {PanelFactory} */
const createConsolePanel = (container, robot) => {
  const text = html("pre");
  container.replaceChildren(text, createPlaceholder("Nothing printed yet in this round."));
  let displayedCount = 0;
  return (turn) => {
    const count = robot.console.countAt(turn);
    if (count === displayedCount) return;
    const wasScrolledToEnd =
      container.scrollHeight - container.scrollTop - container.clientHeight < AUTO_SCROLL_TOLERANCE;
    if (count < displayedCount) text.replaceChildren();
    text.append(robot.console.values.slice(count < displayedCount ? 0 : displayedCount, count).join(""));
    text.normalize();
    displayedCount = count;
    if (wasScrolledToEnd) container.scrollTop = container.scrollHeight;
  };
};

/** @type {PanelFactory} */
const createDebugPanel = (container, robot) => {
  const list = html("dl", { class: "properties" });
  const placeholder = createPlaceholder("No debug properties yet. A robot sets them with setDebugProperty.");
  container.replaceChildren(list, placeholder);
  return (turn) =>
    list.replaceChildren(
      ...[...robot.debug].flatMap(([key, series]) => {
        const value = series.getLatestAt(turn);
        return value ? [html("dt", {}, key), html("dd", {}, value)] : [];
      }),
    );
};

/** @type {PanelFactory} */
const createChartPanel = (container, robot, player) => {
  const { chart } = player.source.battle.robots[player.selected];
  if (!chart) throw new Error("the selected robot has no chart");
  const figure = createChartFigure(chart);
  const { list, moreButton, showRuns } = createTurnList(player, (state) => getStateColor(chart, state));
  container.replaceChildren(figure.element, list, moreButton);
  let displayedCount = -1;
  return (turn) => {
    const states = robot.debug.get(STATE_PROPERTY);
    if (!states || states.countAt(turn) === displayedCount) return;
    displayedCount = states.countAt(turn);
    figure.highlightStates(states.getLatestAt(turn));
    showRuns(collectRuns(states, turn));
  };
};

/** @type {Record<string, PanelFactory>} */
export const PANEL_FACTORIES = {
  Chart: createChartPanel,
  Events: createEventsPanel,
  Console: createConsolePanel,
  Debug: createDebugPanel,
};
