import { decompressJson } from "#data";

/** @typedef {Interval & {opponent: number, battles: number}} Pairing */

/** The results of one league, and the user's selection in it. Robots are identified by their zero-based rank. */
export class League extends EventTarget {
  opponent = -1;
  /** @type {Promise<BattleColumns> | undefined} */
  #battles;

  /**
   * @param {ReportSection} section
   * @param {RankingSummary} summary
   */
  constructor(section, summary) {
    super();
    this.section = section;
    this.rows = summary.rows;
    this.comparisons = summary.comparisons;
    this.selected = summary.initialRank;
    this.pairingColumns = summary.pairings;
    /** For each robot, maps the rank of a lower-ranked opponent to an index in its PairingColumns, or to -1. */
    this.columnIndexes = summary.pairings.map(({ gaps }, robot) => {
      const columnIndexes = new Int32Array(this.rows.length).fill(-1);
      let opponent = robot;
      gaps.forEach((gap, columnIndex) => {
        opponent += gap;
        columnIndexes[opponent] = columnIndex;
      });
      return columnIndexes;
    });
  }

  /**
   * @param {number} robot
   * @param {number} opponent
   * @returns {Pairing | undefined}
   */
  getPairing(robot, opponent) {
    const higherRank = Math.min(robot, opponent);
    const columnIndex = this.columnIndexes[higherRank][Math.max(robot, opponent)];
    if (columnIndex < 0) return undefined;
    const { scores, margins, battles } = this.pairingColumns[higherRank];
    const value = (robot === higherRank ? scores[columnIndex] : 10000 - scores[columnIndex]) / 100;
    const margin = margins[columnIndex] / 100;
    const [low, high] = margin < 0 ? [null, null] : [Math.max(0, value - margin), Math.min(100, value + margin)];
    return { opponent, value, low, high, battles: battles[columnIndex] };
  }

  /**
   * Returns a robot's pairings, lowest score first.
   * @param {number} robot
   */
  getPairings(robot) {
    return this.rows.flatMap((_, opponent) => this.getPairing(robot, opponent) ?? []).sort((a, b) => a.value - b.value);
  }

  /** Decompresses the battle list on first use, because it is the largest part of a big page. */
  loadBattles() {
    this.#battles ??= decompressJson(this.section.battles);
    return this.#battles;
  }

  /** @type {(robot: number, opponent?: number) => void} */
  select = (robot, opponent = this.getPairings(robot)[0].opponent) => {
    Object.assign(this, { selected: robot, opponent });
    this.dispatchEvent(new Event("select"));
  };

  /**
   * Selects a pairing. An unknown `robotLabel` keeps the selected robot. If the robot has no pairing with
   * `opponentLabel`, its lowest-scoring pairing is selected.
   * @param {string | null} robotLabel
   * @param {string | null} opponentLabel
   */
  selectByLabel(robotLabel, opponentLabel) {
    const rank = this.rows.findIndex((row) => row.label === robotLabel);
    const robot = rank < 0 || this.rows[this.selected].label === robotLabel ? this.selected : rank;
    const pairing = this.getPairings(robot).find(({ opponent }) => this.rows[opponent].label === opponentLabel);
    this.select(robot, pairing?.opponent);
  }
}
