// Draws the objects on the battlefield. The context's unit is the battlefield pixel, and y points up.
import { argbToCss } from "#colors";
import { normalizeDegrees } from "#round";

/** @import { RobotHistory } from "#round" */
/** @typedef {CanvasRenderingContext2D} Context */

const RADIANS_PER_DEGREE = Math.PI / 180;
const RADAR_RANGE = 1200;
const OUTLINE_COLOR = "#ffffff8c";

/** @type {(robot: RobotHistory, part: string, turn: number, defaultColor: string) => string} */
export const getPartColor = (robot, part, turn, defaultColor) => {
  const argb = robot.columns[`${part}_COLOR`][turn];
  return argb === 0 ? defaultColor : argbToCss(argb);
};

/** @type {(context: Context, x: number, y: number, radius: number) => void} */
export const traceCircle = (context, x, y, radius) => {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
};

const TRACKS = new Path2D("M-18-18h8v36h-8zM10-18h8v36h-8z");
const TREADS = new Path2D([-13, -8, -3, 2, 7, 12].map((y) => `M-18 ${y}h8M10 ${y}h8`).join(""));
const HULL = new Path2D("M-12-16h24v27l-5 6h-14l-5-6z");
const GUN = new Path2D("M-2.5 8.6A9 9 0 1 1 2.5 8.6V24h1v5h-7v-5h1z");
const RADAR_DISH = new Path2D("M-9 5Q0-8 9 5Q0 0-9 5z");

/** @type {(context: Context, robot: RobotHistory, time: number, style: {color: string, droid: boolean}) => void} */
export const drawTank = (context, robot, time, { color, droid }) => {
  const turn = Math.floor(time);
  /** @type {(angle: string, parts: [Path2D, string][]) => void} */
  const drawLayer = (angle, parts) => {
    context.save();
    context.translate(robot.interpolate("X", time), robot.interpolate("Y", time));
    context.rotate(-robot.interpolate(angle, time) * RADIANS_PER_DEGREE);
    for (const [path, fill] of parts) {
      context.fillStyle = fill;
      context.strokeStyle = path === TRACKS || path === TREADS ? "#69727f" : OUTLINE_COLOR;
      context.fill(path);
      context.stroke(path);
    }
    context.restore();
  };
  context.lineWidth = 1;
  drawLayer("HEADING", [
    [TRACKS, "#0d1014"],
    [TREADS, "#0d1014"],
    [HULL, getPartColor(robot, "BODY", turn, color)],
  ]);
  drawLayer("GUN", [[GUN, getPartColor(robot, "GUN", turn, "#3d4757")]]);
  if (!droid) drawLayer("RADAR", [[RADAR_DISH, getPartColor(robot, "RADAR", turn, "#dfe5ee")]]);
};

/** @type {(context: Context, robot: RobotHistory, time: number, color: string) => void} */
export const drawScan = (context, robot, time, color) => {
  const [x, y] = [robot.interpolate("X", time), robot.interpolate("Y", time)];
  const end = robot.interpolate("RADAR", time);
  const sweep = normalizeDegrees(end - robot.interpolate("RADAR", Math.max(0, time - 1)));
  context.beginPath();
  context.moveTo(x, y);
  context.arc(x, y, RADAR_RANGE, (90 - end + sweep) * RADIANS_PER_DEGREE, (90 - end) * RADIANS_PER_DEGREE, sweep > 0);
  context.fillStyle = context.strokeStyle = getPartColor(robot, "SCAN", Math.floor(time), color);
  context.fill();
  context.globalAlpha *= 3;
  context.lineWidth = 1;
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(
    x + RADAR_RANGE * Math.sin(end * RADIANS_PER_DEGREE),
    y + RADAR_RANGE * Math.cos(end * RADIANS_PER_DEGREE),
  );
  context.stroke();
};

/** @type {(context: Context, bullet: BulletStart, time: number, color: string) => void} */
export const drawBullet = (context, bullet, time, color) => {
  const speed = 20 - 3 * bullet.power;
  /** @type {(turns: number) => [number, number]} */
  const getPositionAfter = (turns) => [
    bullet.x + turns * speed * Math.sin(bullet.heading),
    bullet.y + turns * speed * Math.cos(bullet.heading),
  ];
  const age = time - bullet.turn;
  const radius = 1.6 + bullet.power;
  context.beginPath();
  context.moveTo(...getPositionAfter(Math.max(-0.5, age - 2)));
  context.lineTo(...getPositionAfter(age));
  context.strokeStyle = "#ffffff26";
  context.lineWidth = radius;
  context.stroke();
  traceCircle(context, ...getPositionAfter(age), radius);
  context.fillStyle = color;
  context.fill();
  context.strokeStyle = OUTLINE_COLOR;
  context.lineWidth = 1;
  context.stroke();
};

/** @type {Record<Explosion["kind"], {turns: number, radius: number, sparks: number, color: string}>} */
const EXPLOSION_STYLES = {
  HIT_VICTIM: { turns: 14, radius: 9, sparks: 9, color: "#ffb347" },
  HIT_BULLET: { turns: 12, radius: 5, sparks: 6, color: "#bfe3ff" },
  HIT_WALL: { turns: 8, radius: 2, sparks: 0, color: "#8b96a5" },
  EXPLODED: { turns: 45, radius: 40, sparks: 22, color: "#ff7a33" },
};
const GOLDEN_ANGLE = 2.39996;

/** @type {(context: Context, explosion: Explosion, time: number, victim: RobotHistory | undefined) => void} */
export const drawExplosion = (context, explosion, time, victim) => {
  const { turns, radius, sparks, color } = EXPLOSION_STYLES[explosion.kind];
  const progress = (time - explosion.turn + 1) / turns;
  if (time < explosion.turn || progress >= 1) return;
  // An explosion moves with the tank that was hit.
  const x = explosion.x + (victim ? victim.interpolate("X", time) - victim.getValue("X", explosion.turn) : 0);
  const y = explosion.y + (victim ? victim.interpolate("Y", time) - victim.getValue("Y", explosion.turn) : 0);
  const currentRadius = radius * (1 + explosion.power) * Math.sqrt(progress);
  const gradient = context.createRadialGradient(x, y, 0, x, y, currentRadius);
  gradient.addColorStop(0, "#fffbe8");
  gradient.addColorStop(0.4, color);
  gradient.addColorStop(1, `${color}00`);
  context.globalAlpha = 1 - progress;
  context.fillStyle = gradient;
  traceCircle(context, x, y, currentRadius);
  context.fill();
  context.fillStyle = "#ffe2a8";
  for (let spark = 0; spark < sparks; spark++) {
    const angle = explosion.turn + spark * GOLDEN_ANGLE;
    const distance = currentRadius * (0.8 + (spark % 4) / 5);
    context.fillRect(x + distance * Math.sin(angle) - 1, y + distance * Math.cos(angle) - 1, 2, 2);
  }
  context.globalAlpha = 1;
};

/** @type {(context: Context, command: DrawCommand) => void} */
export const drawCommand = (context, command) => {
  context.fillStyle = context.strokeStyle = argbToCss(command.argb);
  if ("text" in command) {
    context.save();
    context.scale(1, -1);
    context.font = `${command.size}px sans-serif`;
    context.fillText(command.text, command.x, -command.y);
    context.restore();
  } else if (command.width === undefined) {
    context.fill(new Path2D(command.path));
  } else {
    context.lineWidth = command.width || 1;
    context.stroke(new Path2D(command.path));
  }
};
