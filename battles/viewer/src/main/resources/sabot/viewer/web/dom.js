// All text from robots enters the DOM through these functions, as text nodes and never as markup.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function getElement(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} named ${id}`);
  return element;
}

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function populateElement(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return populateElement(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  populateElement(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(onClick: () => void, attributes: Attributes, ...children: (Node | string)[]) => HTMLButtonElement} */
export const createButton = (onClick, attributes, ...children) => {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.onclick = onClick;
  return element;
};

/**
 * Skips the update if the text is unchanged, which avoids a layout and keeps the user's selection.
 * @type {(element: Element, text: string) => void}
 */
export const setText = (element, text) => {
  if (element.textContent !== text) element.textContent = text;
};

/**
 * Replaces the notices. A multi-line notice is compiler output, so it gets a monospace font.
 * @type {(notices: string[]) => void}
 */
export const showNotices = (notices) =>
  getElement("notices", HTMLElement).replaceChildren(
    ...notices.map((text) => html("p", { class: text.includes("\n") ? "code" : "" }, text)),
  );

/**
 * Resizes a canvas to the device resolution, and returns a cleared context whose unit is the CSS pixel.
 * @type {(canvas: HTMLCanvasElement, width: number, height: number) => CanvasRenderingContext2D}
 */
export const prepareCanvas = (canvas, width, height) => {
  const [pixelWidth, pixelHeight] = [width, height].map((size) => Math.round(size * devicePixelRatio));
  if (canvas.width !== pixelWidth || canvas.height !== pixelHeight)
    Object.assign(canvas, { width: pixelWidth, height: pixelHeight });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width, height);
  return context;
};

/** @type {(count: number, noun: string) => string} */
export const formatCount = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
