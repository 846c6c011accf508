const PALETTE = "#56b4ff #ff9d4d #d98cff #4fdcc0 #ff7aa8 #e6d95c #9aa5ff #a4d96c #d9ab8c #c8d0da".split(" ");
/** For indexes beyond PALETTE, successive hues differ by this angle, which distributes them evenly. */
const GOLDEN_ANGLE_DEGREES = 137.508;

/**
 * Returns the colour of a side or a state. Robots' own colours are often equal, or too dark for a graph.
 * @type {(index: number) => string}
 */
export const getSeriesColor = (index) =>
  PALETTE[index] ?? `hsl(${Math.round(index * GOLDEN_ANGLE_DEGREES) % 360} 85% ${index % 2 === 0 ? 58 : 80}%)`;

/** @type {(energy: number) => string} */
export const getEnergyColor = (energy) => (energy > 50 ? "#3fcf6e" : energy >= 25 ? "#f2c94c" : "#f0544f");

/** @type {(argb: number) => string} */
export const argbToCss = (argb) => `#${(((argb << 8) | (argb >>> 24)) >>> 0).toString(16).padStart(8, "0")}`;
