/** @import { Round } from "#round" */

/**
 * Provides the rounds of a recorded or running battle.
 * @typedef {object} RoundSource
 * @property {BattleInfo} battle
 * @property {RoundResult[]} roundResults the results of the decided rounds, by round index
 * @property {() => BattleRankingRow[] | null} getRanking returns null until the battle has ended
 * @property {() => {first: number, last: number}} getRoundRange returns the inclusive range of available round indexes
 * @property {(roundIndex: number) => Promise<Round | undefined>} loadRound yields undefined if the round is unavailable
 * @property {() => boolean} isLive returns whether more turns will follow the newest one
 * @property {() => void} [requestTurn] asks a running battle for one more turn; absent in a replay
 */

/** @typedef {Pick<Player, "playing" | "speed" | "selected" | "painting" | "tab" | "eventKind">} ViewSettings */

const TURNS_PER_SECOND = 30;
const MAX_FRAME_SECONDS = 0.25;

/** The playback position and the user's view settings. */
export class Player {
  /** The playback position in turns, fractional while playing. */
  time = 0;
  playing = false;
  speed = 1;
  /** The index of the selected robot. */
  selected = 0;
  painting = false;
  /** The name of the inspector's tab. */
  tab = "Chart";
  /** The EventKind that the Events tab shows, or "" for all kinds. */
  eventKind = "";
  /** Whether the page must be rendered again. */
  changed = true;
  #pendingLoadCount = 0;
  #requestCount = 0;

  /**
   * @param {RoundSource} source
   * @param {number} roundIndex
   * @param {Round} round
   */
  constructor(source, roundIndex, round) {
    this.source = source;
    this.roundIndex = roundIndex;
    this.round = round;
  }

  get turn() {
    return Math.floor(this.time);
  }

  get turnsPerSecond() {
    return TURNS_PER_SECOND * this.speed;
  }

  /** The number of turns from the playback position to the newest turn; Infinity if a later round exists. */
  get lag() {
    return this.roundIndex < this.source.getRoundRange().last ? Infinity : this.round.lastTurn - this.time;
  }

  get isAtBattleEnd() {
    return this.lag === 0 && !this.source.isLive();
  }

  /** @returns {ViewSettings} */
  get settings() {
    const { playing, speed, selected, painting, tab, eventKind } = this;
    return { playing, speed, selected, painting, tab, eventKind };
  }

  /** @param {Partial<ViewSettings & {time: number}>} changes */
  update(changes = {}) {
    Object.assign(this, changes);
    if (!this.playing) this.time = this.turn;
    this.changed = true;
  }

  /** @param {number} turn */
  seek(turn) {
    this.update({ time: Math.max(0, Math.min(this.round.lastTurn, turn)) });
  }

  /**
   * Does nothing if `roundIndex` is outside the available range, and pauses if the round cannot be loaded.
   * @param {number} roundIndex
   */
  async openRound(roundIndex, turn = 0) {
    const { first, last } = this.source.getRoundRange();
    if (roundIndex < first || roundIndex > last) return;
    const request = ++this.#requestCount;
    this.#pendingLoadCount++;
    const round = await this.source.loadRound(roundIndex);
    this.#pendingLoadCount--;
    if (request !== this.#requestCount) return;
    if (!round) return this.update({ playing: false });
    Object.assign(this, { roundIndex, round });
    this.seek(turn);
  }

  /** Skips the rounds that a live source has evicted. */
  openNextRound() {
    return this.openRound(Math.max(this.roundIndex + 1, this.source.getRoundRange().first));
  }

  /** Seeks to the newest turn and plays from there. */
  async goLive() {
    await this.openRound(this.source.getRoundRange().last, Infinity);
    this.update({ playing: true });
  }

  async togglePlayback() {
    if (!this.playing && this.isAtBattleEnd) await this.openRound(this.source.getRoundRange().first);
    this.update({ playing: !this.playing });
  }

  /** @param {number} turnCount negative to step backward */
  step(turnCount) {
    this.update({ playing: false });
    if (turnCount > 0 && this.lag === 0) this.source.requestTurn?.();
    else if (turnCount > 0 && this.time === this.round.lastTurn) this.openNextRound();
    else if (turnCount < 0 && this.time === 0) this.openRound(this.roundIndex - 1, Infinity);
    else this.seek(this.time + turnCount);
  }

  /** @param {number} seconds the time since the last frame */
  advance(seconds) {
    if (!this.playing || this.#pendingLoadCount > 0) return;
    if (this.time < this.round.lastTurn) {
      this.seek(this.time + Math.min(seconds, MAX_FRAME_SECONDS) * this.turnsPerSecond);
    } else if (this.lag > 0) this.openNextRound();
    else if (!this.source.isLive()) this.update({ playing: false });
  }
}
