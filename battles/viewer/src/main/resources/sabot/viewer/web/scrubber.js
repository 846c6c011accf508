import { getStateColor, STATE_PROPERTY } from "#chart";
import { getSeriesColor } from "#colors";
import { getElement, prepareCanvas } from "#dom";

/** @import { Player } from "#player" */
/** @import { Round } from "#round" */

const STATE_STRIP_HEIGHT = 10;

/**
 * Draws the energy graph and the state strip below it. A transparent range input covers both.
 * @param {Player} player
 */
export function createScrubberView(player) {
  const { robots } = player.source.battle;
  const canvas = getElement("graph", HTMLCanvasElement);
  const slider = getElement("turn-slider", HTMLInputElement);
  const cursor = getElement("cursor", HTMLElement);
  slider.oninput = () => player.seek(slider.valueAsNumber);
  slider.onpointerdown = () => player.update({ playing: false });

  function draw() {
    const { round, selected } = player;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const context = prepareCanvas(canvas, width, height);
    const { chart } = robots[selected];
    const baselineY = height - (chart ? STATE_STRIP_HEIGHT + 3 : 2);
    const pixelsPerTurn = width / Math.max(1, round.lastTurn);
    const maxEnergy =
      Math.max(...round.robots.map(({ columns }) => columns.ENERGY.reduce((a, b) => Math.max(a, b)))) / 10;
    /** @param {number} energy */
    const energyToY = (energy) => baselineY - (energy / maxEnergy) * (baselineY - 6);
    context.fillStyle = "#ffffff12";
    for (const energy of [25, 50, 100]) context.fillRect(0, energyToY(energy), width, 1);
    round.robots.forEach((robot, index) => {
      context.beginPath();
      for (let x = 0; x <= width; x++) {
        const turn = Math.min(round.lastTurn, Math.round(x / pixelsPerTurn));
        context.lineTo(x, energyToY(robot.getValue("ENERGY", turn)));
        if (!robot.isAlive(turn)) break;
      }
      context.strokeStyle = getSeriesColor(robots[index].side);
      context.lineWidth = index === selected ? 2.2 : 1.1;
      context.stroke();
    });
    if (!chart) return;
    const states = round.robots[selected].debug.get(STATE_PROPERTY);
    states?.turns.forEach((turn, i) => {
      context.fillStyle = getStateColor(chart, states.values[i]);
      context.fillRect(turn * pixelsPerTurn, height - STATE_STRIP_HEIGHT, width, STATE_STRIP_HEIGHT);
    });
  }

  /** @type {(Round | number)[]} */
  let renderedKey = [];
  return () => {
    const { round } = player;
    const renderKey = [round, round.lastTurn, player.selected, canvas.clientWidth];
    if (renderKey.some((part, i) => part !== renderedKey[i])) draw();
    renderedKey = renderKey;
    slider.max = String(round.lastTurn);
    slider.valueAsNumber = player.turn;
    cursor.style.transform = `translateX(${((player.time / Math.max(1, round.lastTurn)) * canvas.width) / devicePixelRatio}px)`;
  };
}
