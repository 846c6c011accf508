// The page of a running battle. The battle advances only at the speed that a page requests, so pausing a page pauses it.
import { addServerListener, eventStream, fetchRound, sendCommand } from "#connection";
import { getElement, setText, showNotices } from "#dom";
import { showEvolution } from "#evolution";
import { canvas } from "#field";
import { initInput, showBulletPower } from "#input";
import { Player } from "#player";
import { Round } from "#round";
import { startViewer } from "#viewer";

/** The number of newest rounds that stay in memory. Earlier ones are fetched from the server. */
const CACHED_ROUND_COUNT = 3;
/** The maximum lag behind the newest turn at which playback still counts as live. */
const MAX_FOLLOWING_LAG_SECONDS = 0.3;
const STORAGE_KEY = `view ${location.pathname}`;

/** @typedef {{settings: import("#player").ViewSettings, battleId: number, roundIndex: number, turn: number, following: boolean}} SavedView */

/** The rounds of one battle, as far as the server has sent them. */
class LiveSource {
  /** @type {RoundResult[]} */ roundResults = [];
  /** @type {Map<number, Round>} */ cachedRounds = new Map();
  lastRoundIndex = -1;
  turnRequested = false;

  /** @param {ServerEvents["battle"]} event */
  constructor({ id, battle }) {
    this.id = id;
    this.battle = battle;
  }

  getRanking = () => status.ranking;
  getRoundRange = () => ({ first: status.firstRoundIndex, last: this.lastRoundIndex });
  isLive = () => status.running;

  /** @param {number} roundIndex */
  async loadRound(roundIndex) {
    if (this.cachedRounds.has(roundIndex)) return this.cachedRounds.get(roundIndex);
    const chunks = await fetchRound(this.id, roundIndex);
    return chunks && Round.fromChunks(chunks);
  }

  requestTurn() {
    this.turnRequested = status.running;
    sendCommand({ step: true });
  }

  /** @param {Chunk} chunk */
  addChunk(chunk) {
    const round = this.cachedRounds.get(chunk.round) ?? new Round();
    round.extend(chunk);
    this.cachedRounds.set(chunk.round, round).delete(chunk.round - CACHED_ROUND_COUNT);
    this.lastRoundIndex = chunk.round;
  }
}

/** @type {LiveStatus} */
let status = { running: false, firstRoundIndex: 0, notices: [], ranking: null, bulletPower: null, evolution: null };
/** @type {LiveSource | undefined} */
let source;
/** @type {Player | undefined} */
let player;
let historyReceived = false;
let requested = { pace: Number.NaN, paint: Number.NaN };
const liveButton = getElement("live", HTMLButtonElement);

/** @type {(player: Player) => boolean} */
const isFollowing = (player) => player.lag <= 2 + player.turnsPerSecond * MAX_FOLLOWING_LAG_SECONDS;

/** Requests the speed and the painting that the page needs to show. */
function sendViewRequests() {
  if (!player) return;
  const pace = player.playing && isFollowing(player) ? player.turnsPerSecond : 0;
  const paint = player.painting ? player.selected : -1;
  if (pace !== requested.pace) sendCommand({ pace });
  if (paint !== requested.paint) sendCommand({ paint });
  requested = { pace, paint };
  liveButton.ariaPressed = String(pace > 0);
  liveButton.disabled = !status.running;
}

/** Saves the view for the next battle, and for a reload of the page. */
function saveView() {
  if (!player || !source) return;
  const { settings, roundIndex, turn } = player;
  /** @type {SavedView} */
  const view = { settings, battleId: source.id, roundIndex, turn, following: player.playing && isFollowing(player) };
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(view));
}

/** Creates the player when the battle's first turn has arrived, and restores the saved view. */
function startPlayer() {
  const newestRound = source?.cachedRounds.get(source.lastRoundIndex);
  if (player || !source || !newestRound || !historyReceived) return;
  const { robots } = source.battle;
  /** @type {SavedView | null} */
  const saved = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
  const selected = saved?.settings.selected ?? robots.findLastIndex((robot) => robot.interactive);
  player = new Player(source, source.lastRoundIndex, newestRound);
  player.update({ ...saved?.settings, selected: Math.max(0, Math.min(selected, robots.length - 1)) });
  player.seek(Infinity);
  if (saved?.battleId !== source.id) player.update({ playing: true });
  else if (!saved.following) player.openRound(saved.roundIndex, saved.turn);
  startViewer(player, sendViewRequests);
  const interactive = robots.some((robot) => robot.interactive);
  getElement("input-help", HTMLElement).hidden = !interactive;
  if (interactive) {
    canvas.tabIndex = 0;
    canvas.focus({ preventScroll: true });
  } else canvas.removeAttribute("tabindex");
}

addServerListener("battle", (event) => {
  saveView();
  source = new LiveSource(event);
  player = undefined;
  requested = { pace: Number.NaN, paint: Number.NaN };
});
addServerListener("chunk", (chunk) => {
  if (!source) return;
  source.addChunk(chunk);
  startPlayer();
  if (!player) return;
  if (source.turnRequested) player.openRound(chunk.round, Infinity);
  source.turnRequested = false;
  // Live playback that lags seeks forward, so that keyboard and mouse input applies to the displayed turn.
  const skipsLaggingTurns =
    player.playing && requested.pace > 0 && !document.hidden && player.roundIndex === chunk.round;
  const minTime = skipsLaggingTurns ? player.round.lastTurn - 1.5 * Math.max(1, player.speed) : 0;
  player.seek(Math.max(player.time, minTime));
  sendViewRequests();
});
addServerListener("round-result", (result) => {
  if (source) source.roundResults[result.round] = result;
});
addServerListener("status", (newStatus) => {
  status = newStatus;
  showNotices(status.notices);
  showBulletPower(status.bulletPower);
  showEvolution(status.evolution);
  player?.update();
});
addServerListener("ready", () => {
  historyReceived = true;
  startPlayer();
});
eventStream.onopen = () => {
  historyReceived = false;
};
eventStream.onerror = () => showNotices(["The connection to sabot play is lost."]);
window.onpagehide = saveView;

initInput(() => player);
setText(getElement("title", HTMLElement), "Waiting for the battle");
liveButton.hidden = false;
liveButton.onclick = () => player?.goLive();
const restartButton = getElement("restart", HTMLButtonElement);
restartButton.hidden = false;
restartButton.onclick = () => sendCommand({ restart: true });
