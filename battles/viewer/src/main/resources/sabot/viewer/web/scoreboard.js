import { getEnergyColor, getSeriesColor } from "#colors";
import { createButton, getElement, html, setText } from "#dom";
import { shortenNames } from "#names";

/** @import { Player } from "#player" */

/** With more rows than this, the scoreboard uses a smaller row height. */
const MAX_FULL_HEIGHT_ROW_COUNT = 8;

/** @type {(score: number, totalScore: number) => string} */
const formatShare = (score, totalScore) => (totalScore > 0 ? `${Math.round((100 * score) / totalScore)}%` : "");

const createScoreCells = () => ({ score: html("span", { class: "score" }), share: html("span", { class: "share" }) });

/**
 * Shows each robot's energy and running score, and each team's total. Rows keep the entry order, so that they do not
 * move under the pointer.
 * @param {Player} player
 */
export function createScoreboardView(player) {
  const { robots, sideNames } = player.source.battle;
  const robotNames = shortenNames(robots.map((robot) => robot.name));
  const teamNames = shortenNames(sideNames);
  const robotRows = robots.map((robot, index) => {
    const bar = html("i");
    const energy = html("span", { class: "energy" });
    const { score, share } = createScoreCells();
    const element = createButton(
      () => player.update({ selected: index }),
      { class: "robot", title: robot.name, style: `--series-color: ${getSeriesColor(robot.side)}` },
      html("span", { class: "badge" }, String(index + 1)),
      html("span", { class: "name" }, robotNames[index]),
      html("span", { class: "bar" }, bar),
      energy,
      score,
      share,
    );
    return { element, bar, energy, score, share };
  });
  const teamRows = robots.flatMap(({ side, teamMember }, leaderIndex) => {
    if (!teamMember || robots[leaderIndex - 1]?.side === side) return [];
    const { score, share } = createScoreCells();
    const attributes = { class: "team", title: sideNames[side], style: `--series-color: ${getSeriesColor(side)}` };
    const element = html("div", attributes, html("span", { class: "name" }, teamNames[side]), score, share);
    return [{ element, leaderIndex, score, share }];
  });
  const list = getElement("robots", HTMLElement);
  list.replaceChildren(...robotRows.map((row) => row.element));
  for (const { element, leaderIndex } of teamRows) robotRows[leaderIndex].element.before(element);
  list.classList.toggle("compact", list.children.length > MAX_FULL_HEIGHT_ROW_COUNT);

  let displayedSelection = -1;
  return () => {
    const { round, turn, selected } = player;
    const totalScore = round.robots.reduce((sum, robot) => sum + robot.columns.SCORE[turn], 0);
    robotRows.forEach(({ element, bar, energy, score, share }, index) => {
      const robot = round.robots[index];
      element.ariaPressed = String(index === selected);
      element.classList.toggle("dead", !robot.isAlive(turn));
      bar.style.transform = `scaleX(${robot.getEnergyFraction(turn)})`;
      bar.style.background = getEnergyColor(robot.getValue("ENERGY", turn));
      setText(energy, robot.isAlive(turn) ? robot.getValue("ENERGY", turn).toFixed(1) : "dead");
      setText(score, String(robot.columns.SCORE[turn]));
      setText(share, robots[index].teamMember ? "" : formatShare(robot.columns.SCORE[turn], totalScore));
    });
    for (const { leaderIndex, score, share } of teamRows) {
      const teamScore = round.robots[leaderIndex].columns.TEAM_SCORE[turn];
      setText(score, String(teamScore));
      setText(share, formatShare(teamScore, totalScore));
    }
    if (selected !== displayedSelection && list.scrollHeight > list.clientHeight) {
      const { offsetTop, offsetHeight } = robotRows[selected].element;
      list.scrollTop = Math.max(offsetTop + offsetHeight - list.clientHeight, Math.min(offsetTop, list.scrollTop));
    }
    displayedSelection = selected;
  };
}
