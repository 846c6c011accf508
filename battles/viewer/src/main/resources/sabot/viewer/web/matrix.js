// The head-to-head matrix. Only visible cells are drawn, so rendering time does not depend on the robot count.
import { formatCount, getElement, prepareCanvas, setText } from "#dom";
import { shortenNames } from "#names";

const [CELL_WIDTH, CELL_HEIGHT] = [38, 26];
const MAX_HEIGHT = 600;
/** The smallest cell that holds a score, and the smallest row that holds a name. */
const [MIN_TEXT_WIDTH, MIN_TEXT_HEIGHT] = [15, 13];
const HINT = "Each row's score against each column. Click a cell for its battles.";
const [DRAW_RGB, WIN_RGB, LOSS_RGB] = [
  [44, 54, 68],
  [28, 112, 200],
  [184, 84, 18],
];

/** @type {(score: number) => number[]} */
const getScoreColor = (score) =>
  DRAW_RGB.map(
    (drawChannel, i) =>
      drawChannel + ((score < 50 ? LOSS_RGB : WIN_RGB)[i] - drawChannel) * Math.min(1, Math.abs(score - 50) / 45),
  );

/** @type {(context: CanvasRenderingContext2D, text: string, width: number) => string} */
const truncateToWidth = (context, text, width) => {
  let label = text.slice(0, 80);
  while (context.measureText(label).width > width) label = `${label.slice(0, -2)}…`;
  return label;
};

/**
 * Returns an image with one pixel per pairing.
 * @param {import("#league").League} league
 */
function createHeatMap(league) {
  const size = league.rows.length;
  const image = new ImageData(size, size);
  const scoreColors = Array.from({ length: 101 }, (_, score) => new Uint8ClampedArray([...getScoreColor(score), 255]));
  for (let robot = 0; robot < size; robot++) {
    for (let opponent = 0; opponent < size; opponent++) {
      const pairing = league.getPairing(robot, opponent);
      if (pairing) image.data.set(scoreColors[Math.round(pairing.value)], 4 * (robot * size + opponent));
    }
  }
  const canvas = new OffscreenCanvas(size, size);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** @param {import("#league").League} league */
export function initMatrix(league) {
  const { rows: entries } = league;
  const view = getElement("matrix-view", HTMLElement);
  const canvas = getElement("matrix", HTMLCanvasElement);
  const fitCheckbox = getElement("fit-matrix", HTMLInputElement);
  const heatMap = createHeatMap(league);
  const names = shortenNames(entries.map((entry) => entry.label));
  view.style.height = `${Math.min(MAX_HEIGHT, (entries.length + 1.5) * CELL_HEIGHT)}px`;

  function computeLayout() {
    const left = Math.min(230, view.clientWidth * 0.42);
    const fittedWidth = Math.min(2 * CELL_WIDTH, (view.clientWidth - left) / entries.length);
    const fittedHeight = Math.min(CELL_HEIGHT, (view.clientHeight - CELL_HEIGHT) / entries.length);
    return fitCheckbox.checked
      ? { left, top: CELL_HEIGHT, width: fittedWidth, height: fittedHeight }
      : { left, top: CELL_HEIGHT, width: Math.max(CELL_WIDTH, Math.floor(fittedWidth)), height: CELL_HEIGHT };
  }

  /** @param {CanvasRenderingContext2D} context */
  function drawText(context) {
    const { left, top, width, height } = computeLayout();
    /** @type {(scroll: number, extent: number, size: number) => number[]} */
    const getVisibleIndexes = (scroll, extent, size) =>
      [...entries.keys()].slice(Math.floor(scroll / size), Math.ceil((scroll + extent) / size));
    const rows = getVisibleIndexes(view.scrollTop, view.clientHeight, height);
    const columns = getVisibleIndexes(view.scrollLeft, view.clientWidth, width);
    const x = (/** @type {number} */ column) => left + (column + 0.5) * width - view.scrollLeft;
    const y = (/** @type {number} */ row) => top + (row + 0.5) * height - view.scrollTop;
    Object.assign(context, { font: "12px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
    context.fillStyle = "#ffffff";
    if (width >= MIN_TEXT_WIDTH && height >= MIN_TEXT_HEIGHT) {
      for (const row of rows) context.clearRect(0, y(row) + height / 2 - 0.5, view.clientWidth, 1);
      for (const column of columns) context.clearRect(x(column) + width / 2 - 0.5, 0, 1, view.clientHeight);
      context.font = `${Math.min(12, width / 1.6)}px system-ui, sans-serif`;
      for (const row of rows) {
        for (const column of columns)
          context.fillText(league.getPairing(row, column)?.value.toFixed(0) ?? "", x(column), y(row), width - 3);
      }
    }
    context.clearRect(0, 0, left, view.clientHeight);
    Object.assign(context, { font: "12px system-ui, sans-serif", textAlign: "left" });
    // Where the labels would overlap, only every n-th is drawn. The selected robot always has one.
    const rowStride = Math.ceil(MIN_TEXT_HEIGHT / height);
    const columnStride = Math.ceil((8 * String(entries.length).length + 1) / width);
    for (const row of rows.filter((row) => (row - league.selected) % rowStride === 0)) {
      context.fillStyle = row === league.selected ? "#ffb347" : "#e4e9f0";
      context.fillText(truncateToWidth(context, `${row + 1}  ${names[row]}`, left - 8), 0, y(row));
    }
    context.clearRect(0, 0, view.clientWidth, top);
    Object.assign(context, { fillStyle: "#93a0b1", textAlign: "center" });
    for (const column of columns.filter((column) => column % columnStride === 0)) {
      const heading = width < 2 * CELL_WIDTH ? String(column + 1) : truncateToWidth(context, names[column], width - 4);
      if (x(column) > left) context.fillText(heading, x(column), top / 2);
    }
  }

  function draw() {
    if (view.clientWidth < 3 * CELL_WIDTH) return;
    const { left, top, width, height } = computeLayout();
    const [totalWidth, totalHeight] = [width * entries.length, height * entries.length];
    Object.assign(getElement("matrix-extent", HTMLElement).style, {
      width: `${Math.floor(left + totalWidth)}px`,
      height: `${Math.floor(top + totalHeight)}px`,
    });
    Object.assign(canvas.style, { width: `${view.clientWidth}px`, height: `${view.clientHeight}px` });
    const context = prepareCanvas(canvas, view.clientWidth, view.clientHeight);
    const [x, y] = [left - view.scrollLeft, top - view.scrollTop];
    context.imageSmoothingEnabled = Math.min(width, height) < 1;
    context.drawImage(heatMap, x, y, totalWidth, totalHeight);
    Object.assign(context, { strokeStyle: "#ffffff", lineWidth: 2 });
    context.strokeRect(x + league.opponent * width, y + league.selected * height, width, height);
    drawText(context);
  }

  /** @param {MouseEvent} event */
  function findPairingAt(event) {
    const { left, top, width, height } = computeLayout();
    const robot = Math.floor((event.offsetY - top + view.scrollTop) / height);
    const opponent = Math.floor((event.offsetX - left + view.scrollLeft) / width);
    const inside = event.offsetX >= left && event.offsetY >= top && entries[robot] && entries[opponent];
    const pairing = inside && league.getPairing(robot, opponent);
    return pairing ? { robot, ...pairing } : undefined;
  }

  canvas.onmousemove = (event) => {
    const hit = findPairingAt(event);
    const pair = hit && `${entries[hit.robot].label} against ${entries[hit.opponent].label}`;
    const text = hit && `${pair}: ${hit.value.toFixed(2)} % in ${formatCount(hit.battles, "battle")}`;
    setText(getElement("matrix-status", HTMLElement), text ?? HINT);
  };
  setText(getElement("matrix-status", HTMLElement), HINT);
  canvas.onclick = (event) => {
    const hit = findPairingAt(event);
    if (!hit) return;
    league.select(hit.robot, hit.opponent);
    getElement("battles", HTMLElement).scrollIntoView({ block: "nearest" });
  };
  view.onscroll = fitCheckbox.onchange = window.onresize = draw;
  league.addEventListener("select", () => {
    const { top, height } = computeLayout();
    const row = league.selected * height;
    if (row + height < view.scrollTop || row > view.scrollTop + view.clientHeight - top) view.scrollTop = row;
    draw();
  });
}
