import { createControlsView } from "#controls";
import { formatCount, getElement, setText } from "#dom";
import { canvas, createFieldView } from "#field";
import { createInspectorView } from "#inspector";
import { shortenNames } from "#names";
import { createResultsView } from "#results";
import { createScoreboardView } from "#scoreboard";
import { createScrubberView } from "#scrubber";

/** @import { Player } from "#player" */

/** The minimum interval between text updates. Faster updates are unreadable, and their layout lowers the frame rate. */
const TEXT_INTERVAL_MILLIS = 90;

/** @param {BattleInfo} battle */
function showHeading(battle) {
  const sides = shortenNames(battle.sideNames);
  const title = sides.length <= 3 ? sides.join(" vs ") : `Melee of ${sides.length}`;
  document.title = `${title} · Sabot`;
  setText(getElement("title", HTMLElement), title);
  const subtitle = `${formatCount(battle.roundCount, "round")} · ${battle.width} × ${battle.height} · seed ${battle.seed}`;
  setText(getElement("subtitle", HTMLElement), subtitle);
}

let animationFrameId = 0;

/**
 * Binds the page to `player` and starts the render loop.
 * @param {Player} player
 * @param {() => void} onChange called after each frame that changed the page
 */
export function startViewer(player, onChange) {
  document.body.classList.add("ready");
  showHeading(player.source.battle);
  const canvasViews = [createFieldView(player), createScrubberView(player)];
  const textViews = [
    createControlsView(player),
    createScoreboardView(player),
    createInspectorView(player),
    createResultsView(player),
  ];
  let lastFrameMillis = performance.now();
  let lastTextMillis = -Infinity;
  let textIsStale = true;
  let width = 0;

  /** @param {number} now */
  function renderFrame(now) {
    animationFrameId = requestAnimationFrame(renderFrame);
    player.advance(Math.max(0, now - lastFrameMillis) / 1000);
    lastFrameMillis = now;
    if (player.changed || width !== canvas.clientWidth) {
      player.changed = false;
      textIsStale = true;
      width = canvas.clientWidth;
      for (const draw of canvasViews) draw();
      onChange();
    }
    if (textIsStale && (!player.playing || now - lastTextMillis > TEXT_INTERVAL_MILLIS)) {
      textIsStale = false;
      lastTextMillis = now;
      for (const render of textViews) render();
    }
  }
  cancelAnimationFrame(animationFrameId);
  renderFrame(lastFrameMillis);
  performance.mark("first frame");
}
