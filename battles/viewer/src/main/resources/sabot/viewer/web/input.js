// While the field has the focus, keyboard and mouse events go to the interactive robots. Escape removes the focus.
import { sendCommand } from "#connection";
import { createButton, getElement } from "#dom";
import { canvas, toFieldCoordinates } from "#field";

/** @import { Player } from "#player" */

const BULLET_POWERS = [1, 2, 3];

/** A power button sends the same events as its digit key. */
const powerButtons = BULLET_POWERS.map((power) =>
  createButton(
    () => {
      const key = { key: String(power), code: `Digit${power}` };
      for (const type of ["KEY_PRESSED", "KEY_RELEASED"]) sendCommand({ input: { type, ...key } });
    },
    { title: `Bullet power ${power} (${power})` },
    String(power),
  ),
);

/** @param {number | null} bulletPower null if the battle has no human-controlled robot */
export function showBulletPower(bulletPower) {
  getElement("power", HTMLElement).hidden = bulletPower === null;
  for (const [i, button] of powerButtons.entries()) button.ariaPressed = String(BULLET_POWERS[i] === bulletPower);
}

/** @type {(type: string, event: MouseEvent | KeyboardEvent, details: Record<string, string | number>) => void} */
const sendEvent = (type, event, details) => {
  const modifierStates = [event.shiftKey, event.ctrlKey, event.metaKey, event.altKey];
  const modifiers = modifierStates.reduce((bits, pressed, i) => bits | (Number(pressed) << i), 0);
  sendCommand({ input: { type, modifiers, ...details } });
};

/** @param {() => Player | undefined} getPlayer */
function bindKeyboard(getPlayer) {
  canvas.onkeydown = (event) => {
    const { key, code } = event;
    if (key === "Escape") canvas.blur();
    if (key === "Escape" || key === "Tab") return;
    event.stopPropagation();
    if (!event.ctrlKey && !event.metaKey) event.preventDefault();
    // While the battle is paused, repeats would overflow the robots' event queues.
    if (event.repeat && !getPlayer()?.playing) return;
    sendEvent("KEY_PRESSED", event, { key, code });
    if (key.length === 1) sendEvent("KEY_TYPED", event, { key, code });
  };
  canvas.onkeyup = (event) => sendEvent("KEY_RELEASED", event, { key: event.key, code: event.code });
}

/** @param {() => Player | undefined} getPlayer */
function bindMouse(getPlayer) {
  /** @type {(type: string, event: MouseEvent, amount?: number) => void} */
  const sendMouseEvent = (type, event, amount = event.detail) => {
    const player = getPlayer();
    if (!player || document.activeElement !== canvas) return;
    const position = toFieldCoordinates(event, player.source.battle);
    sendEvent(type, event, { ...position, button: event.button + 1, buttons: event.buttons, amount });
  };
  canvas.onpointerdown = (event) => canvas.setPointerCapture(event.pointerId);
  canvas.onmousedown = (event) => {
    canvas.focus();
    // Robots aim at the last mouse position, and they receive no moves before the field has the focus.
    sendMouseEvent("MOUSE_MOVED", event);
    sendMouseEvent("MOUSE_PRESSED", event);
  };
  canvas.onmouseup = (event) => {
    sendMouseEvent("MOUSE_RELEASED", event);
    sendMouseEvent("MOUSE_CLICKED", event);
  };
  canvas.onmousemove = (event) => {
    // While the battle is paused, moves would overflow the robots' event queues.
    if (getPlayer()?.playing) sendMouseEvent(event.buttons ? "MOUSE_DRAGGED" : "MOUSE_MOVED", event);
  };
  canvas.onmouseenter = (event) => sendMouseEvent("MOUSE_ENTERED", event);
  canvas.onmouseleave = (event) => sendMouseEvent("MOUSE_EXITED", event);
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    if (document.activeElement === canvas) event.preventDefault();
    sendMouseEvent("MOUSE_WHEEL", event, Math.sign(event.deltaY));
  };
}

/** Keeps the focus on the field when the user operates the playback controls with the mouse. */
function retainFieldFocus() {
  const focusField = () => canvas.focus({ preventScroll: true });
  document.addEventListener("mousedown", (event) => {
    if (document.activeElement !== canvas || !(event.target instanceof Element)) return;
    if (event.target.closest("header button, .playback button")) event.preventDefault();
    else if (event.target.matches("#speed")) event.target.addEventListener("change", focusField, { once: true });
  });
  for (const id of ["play", "live"]) {
    getElement(id, HTMLButtonElement).addEventListener("click", (event) => event.detail > 0 && focusField());
  }
}

/** @param {() => Player | undefined} getPlayer returns the player of the current battle */
export function initInput(getPlayer) {
  getElement("power", HTMLElement).append(...powerButtons);
  bindKeyboard(getPlayer);
  bindMouse(getPlayer);
  retainFieldFocus();
  canvas.onblur = () => sendCommand({ releaseInput: true });
}
