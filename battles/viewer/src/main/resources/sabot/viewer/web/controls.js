import { getElement, setText } from "#dom";
import { shortenNames } from "#names";
import { getWinnerName } from "#results";

/** @import { Player } from "#player" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** @type {(player: Player, event: KeyboardEvent) => Record<string, (() => void) | undefined>} */
const createShortcuts = (player, event) => {
  const turnCount = event.shiftKey ? 10 : 1;
  const robotCount = player.source.battle.robots.length;
  /** @param {number} offset */
  const changeSpeed = (offset) =>
    player.update({ speed: SPEEDS[SPEEDS.indexOf(player.speed) + offset] ?? player.speed });
  return {
    " ": () => player.togglePlayback(),
    ArrowRight: () => player.step(turnCount),
    ArrowLeft: () => player.step(-turnCount),
    Home: () => player.seek(0),
    End: () => player.seek(Infinity),
    "]": () => player.openNextRound(),
    "[": () => player.openRound(player.roundIndex - 1),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
    l: () => getElement("live", HTMLButtonElement).click(),
    r: () => getElement("toggle-results", HTMLButtonElement).click(),
    n: () => player.update({ selected: (player.selected + 1) % robotCount }),
    p: () => getElement("paint", HTMLInputElement).click(),
  };
};

/**
 * Binds the playback buttons and keyboard shortcuts, and returns their render function.
 * @param {Player} player
 */
export function createControlsView(player) {
  const playButton = getElement("play", HTMLButtonElement);
  const roundSelect = getElement("round", HTMLSelectElement);
  const speedSelect = getElement("speed", HTMLSelectElement);
  playButton.onclick = () => player.togglePlayback();
  getElement("back", HTMLButtonElement).onclick = () => player.step(-1);
  getElement("forward", HTMLButtonElement).onclick = () => player.step(1);
  roundSelect.replaceChildren();
  roundSelect.onchange = () => player.openRound(Number(roundSelect.value));
  speedSelect.replaceChildren(...SPEEDS.map((factor) => new Option(`${factor}×`, String(factor))));
  speedSelect.onchange = () => player.update({ speed: Number(speedSelect.value) });
  document.onkeydown = (event) => {
    const action = createShortcuts(player, event)[event.key];
    // Enter presses a focused button, so that Space can always mean play or pause.
    if (!action || event.ctrlKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
    if (event.altKey && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    action();
  };
  // Removes the focus after a selection by mouse, so that the shortcuts work again.
  for (const select of [roundSelect, speedSelect]) {
    select.onpointerdown = () => select.addEventListener("change", () => select.blur(), { once: true });
  }

  const { battle, roundResults } = player.source;
  const sideNames = shortenNames(battle.sideNames);
  /** @param {number} roundIndex */
  function createRoundOption(roundIndex) {
    const result = roundResults[roundIndex];
    const winner = result ? ` · ${getWinnerName(result, sideNames)}` : "";
    return new Option(`Round ${roundIndex + 1} of ${battle.roundCount}${winner}`, String(roundIndex));
  }

  let listedRoundsKey = "";
  let displayedKey = "";
  return () => {
    const { first, last } = player.source.getRoundRange();
    if (listedRoundsKey !== `${first} ${last} ${roundResults.length}`) {
      listedRoundsKey = `${first} ${last} ${roundResults.length}`;
      displayedKey = "";
      roundSelect.replaceChildren(...Array.from({ length: last - first + 1 }, (_, i) => createRoundOption(first + i)));
    }
    // Setting the value on every frame would reset an open drop-down list.
    if (displayedKey !== `${player.roundIndex} ${player.speed}`) {
      displayedKey = `${player.roundIndex} ${player.speed}`;
      roundSelect.value = String(player.roundIndex);
      speedSelect.value = String(player.speed);
    }
    playButton.ariaLabel = player.playing ? "Pause" : "Play";
    setText(getElement("turn", HTMLElement), String(player.turn));
    setText(getElement("last-turn", HTMLElement), String(player.round.lastTurn));
  };
}
