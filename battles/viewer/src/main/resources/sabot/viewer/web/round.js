/**
 * Values that were recorded at some of a round's turns.
 * @template T
 */
export class TimeSeries {
  /** @type {number[]} */ turns = [];
  /** @type {T[]} */ values = [];

  /** @param {SparseTimeSeries<T>} series */
  extend(series) {
    let turn = 0;
    series.gaps.forEach((gap, i) => {
      turn += gap;
      this.turns.push(turn);
      this.values.push(series.values[i]);
    });
  }

  /**
   * Returns the number of values recorded up to the end of `turn`.
   * @param {number} turn
   */
  countAt(turn) {
    let [low, high] = [0, this.turns.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.turns[middle] <= turn) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** @type {(turn: number) => T | undefined} */
  getLatestAt = (turn) => this.values[this.countAt(turn) - 1];
}

/** @type {(seriesByKey: Map<string, TimeSeries<string>>, additions: Record<string, SparseTimeSeries<string>>) => void} */
const extendSeriesMap = (seriesByKey, additions) => {
  for (const [key, addition] of Object.entries(additions)) {
    const series = seriesByKey.get(key) ?? new TimeSeries();
    series.extend(addition);
    seriesByKey.set(key, series);
  }
};

/** The recorded values of one robot in one round. */
export class RobotHistory {
  /** @type {Record<string, number[]>} */ columns = {};
  /** @type {Map<string, TimeSeries<string>>} */ events = new Map();
  /** @type {TimeSeries<string>} */ console = new TimeSeries();
  /** @type {TimeSeries<DrawCommand[]>} */ paint = new TimeSeries();
  /** @type {Map<string, TimeSeries<string>>} */ debug = new Map();

  /** @param {RobotTimeline} timeline */
  extend(timeline) {
    for (const [name, deltas] of Object.entries(timeline.columns)) {
      this.columns[name] ??= [];
      let value = 0;
      for (const delta of deltas) {
        value += delta;
        this.columns[name].push(value);
      }
    }
    extendSeriesMap(this.events, timeline.events);
    this.console.extend(timeline.console);
    this.paint.extend(timeline.paint);
    extendSeriesMap(this.debug, timeline.debug);
  }

  /**
   * Returns the value of a RecordedField at `turn`. Angles are in degrees.
   * @type {(name: string, turn: number) => number}
   */
  getValue = (name, turn) => this.columns[name][turn] / 10;

  /**
   * Returns a coordinate or an angle at a fractional turn.
   * @type {(name: string, time: number) => number}
   */
  interpolate = (name, time) => {
    const from = this.getValue(name, Math.floor(time));
    return from + normalizeDegrees(this.getValue(name, Math.ceil(time)) - from) * (time % 1);
  };

  /** @type {(turn: number) => boolean} */
  isAlive = (turn) => this.columns.ALIVE[turn] === 1;

  /**
   * Returns the energy as a fraction of the initial energy, at most 1.
   * @type {(turn: number) => number}
   */
  getEnergyFraction = (turn) => Math.min(1, this.getValue("ENERGY", turn) / this.getValue("ENERGY", 0));
}

/** @type {(degrees: number) => number} */
export const normalizeDegrees = (degrees) => degrees - 360 * Math.round(degrees / 360);

/** The turns of one round that have been received so far. */
export class Round {
  lastTurn = -1;
  /** @type {RobotHistory[]} */ robots = [];
  /** @type {(BulletStart & {end: number})[]} */ bullets = [];
  /** @type {Explosion[]} */ explosions = [];

  /** @param {Chunk[]} chunks */
  static fromChunks(chunks) {
    const round = new Round();
    for (const chunk of chunks) round.extend(chunk);
    return round;
  }

  /** @param {Chunk} chunk */
  extend(chunk) {
    this.lastTurn += chunk.turnCount;
    chunk.timelines.forEach((timeline, index) => {
      this.robots[index] ??= new RobotHistory();
      this.robots[index].extend(timeline);
    });
    for (const bullet of chunk.bullets) this.bullets[bullet.id] = { ...bullet, end: Infinity };
    for (const explosion of chunk.explosions) {
      this.explosions.push(explosion);
      if (explosion.bulletId >= 0) this.bullets[explosion.bulletId].end = explosion.turn;
    }
  }
}
