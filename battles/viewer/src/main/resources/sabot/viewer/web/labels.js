// Draws each tank's energy bar, number and name. The context's unit is the CSS pixel, so they are legible at any scale.
import { getEnergyColor, getSeriesColor } from "#colors";
import { shortenNames } from "#names";

/** @import { Player } from "#player" */

const BAR_HEIGHT = 4;
const BADGE_HEIGHT = 14;
const BADGE_PADDING = 4;
const GAP = 3;
/** The distance from a tank's centre to its labels, in battlefield pixels. */
const TANK_RADIUS = 35;
/** With less canvas area per living robot, in square CSS pixels, names would cover each other. Numbers are always drawn. */
const MIN_AREA_PER_NAME = 24_000;
/** A name is omitted while another tank at a similar height is within this horizontal distance, in CSS pixels. */
const NAME_CLEARANCE = 90;

/**
 * @param {Player} player
 * @returns {(context: CanvasRenderingContext2D, scale: number) => void}
 */
export function createLabelRenderer(player) {
  const { battle } = player.source;
  const names = shortenNames(battle.robots.map((robot) => robot.name));
  return (context, scale) => {
    const { round, time, turn } = player;
    const [width, height] = [battle.width * scale, battle.height * scale];
    const barWidth = Math.max(20, 44 * scale);
    const offset = Math.max(GAP, TANK_RADIUS * scale);
    const tanks = round.robots
      .map((robot, index) => ({
        robot,
        index,
        x: robot.interpolate("X", time) * scale,
        y: height - robot.interpolate("Y", time) * scale,
      }))
      .filter(({ robot }) => robot.isAlive(turn));
    const hasRoomForNames = tanks.length <= 2 || width * height >= MIN_AREA_PER_NAME * tanks.length;
    Object.assign(context, { font: "700 11px system-ui, sans-serif", textBaseline: "middle" });
    for (const { robot, index, x, y } of tanks) {
      // The bar is above the tank and the badge below it. Near an edge, both move to the side that has room.
      const isNearTop = y - offset < BAR_HEIGHT;
      const barLeft = Math.max(0, Math.min(width - barWidth, x - barWidth / 2));
      const barTop = isNearTop ? y + offset : y - offset - BAR_HEIGHT;
      const isNearBottom = y + offset + BADGE_HEIGHT > height;
      const badgeTop = isNearBottom ? barTop - GAP - BADGE_HEIGHT : y + offset + (isNearTop ? BAR_HEIGHT + GAP : 0);
      context.fillStyle = "#000000a0";
      context.fillRect(barLeft, barTop, barWidth, BAR_HEIGHT);
      context.fillStyle = getEnergyColor(robot.getValue("ENERGY", turn));
      context.fillRect(barLeft, barTop, barWidth * robot.getEnergyFraction(turn), BAR_HEIGHT);

      const number = String(index + 1);
      const hasNeighbor = tanks.some(
        (other) =>
          other.index !== index && Math.abs(other.x - x) < NAME_CLEARANCE && Math.abs(other.y - y) < 2 * offset,
      );
      const name = index === player.selected || (hasRoomForNames && !hasNeighbor) ? names[index] : "";
      const badgeWidth = context.measureText(number).width + 2 * BADGE_PADDING;
      const labelWidth = badgeWidth + (name ? GAP + context.measureText(name).width : 0);
      const left = Math.max(1, Math.min(width - labelWidth - 1, x - labelWidth / 2));
      const baseline = badgeTop + BADGE_HEIGHT / 2 + 1;
      context.fillStyle = getSeriesColor(battle.robots[index].side);
      context.beginPath();
      context.roundRect(left, badgeTop, badgeWidth, BADGE_HEIGHT, BADGE_PADDING);
      context.fill();
      context.fillText(name, left + badgeWidth + GAP, baseline);
      context.fillStyle = "#0e1217";
      context.fillText(number, left + BADGE_PADDING, baseline);
    }
  };
}
