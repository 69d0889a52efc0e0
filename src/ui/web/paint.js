// Paints a scene's shapes on a canvas.
import { ask, call, numbersAt, textAt } from './engine.js';

/** @type {CanvasRenderingContext2D} */
let context;
let dark = false;

/** In CSS pixels. Smaller text is enlarged if its box has room, and otherwise left out. */
export const LEAST_TYPE = 11;

/** That size, in the units of the scene that is being painted. */
let leastType = 0;

const FONT = getComputedStyle(document.body).fontFamily;

/** @param {number} rgb */
const colour = (rgb) => `#${rgb.toString(16).padStart(6, '0')}`;

/** @param {number} rgb @param {number} fade */
function dip(rgb, fade) {
  context.fillStyle = context.strokeStyle = colour(rgb);
  context.globalAlpha = Math.min(1, Math.max(0, 1 - fade));
}

/** What canvas.c imports. @type {Record<string, (...values: number[]) => void>} */
export const painter = {
  trace_box(box, radius) {
    const [x, y, width, height] = numbersAt(box, 4);
    const corners = [[x + width, y], [x + width, y + height], [x, y + height], [x, y], [x + width, y]];
    context.beginPath();
    context.moveTo(x + width / 2, y);
    for (let i = 0; i < 4; i++) context.arcTo(corners[i][0], corners[i][1], corners[i + 1][0], corners[i + 1][1], Math.max(0, radius));
    context.closePath();
  },
  trace_path(points, count, closed) {
    const numbers = numbersAt(points, 2 * count);
    context.beginPath();
    for (let i = 0; i < numbers.length; i += 2) context.lineTo(numbers[i], numbers[i + 1]);
    if (closed) context.closePath();
  },
  fill(rgb, fade) {
    dip(rgb, fade);
    context.fill();
  },
  stroke(rgb, fade, width) {
    dip(rgb, fade);
    context.lineWidth = width;
    context.stroke();
  },
  text(characters, box, rgb, fade, size, bold, align) {
    const [x, y, width, height] = numbersAt(box, 4);
    const text = textAt(characters);
    const font = (/** @type {number} */ pixels) => `${bold ? 700 : 500} ${pixels}px ${FONT}`;
    dip(rgb, fade);
    context.font = font(size);
    const largest = Math.min((size * width) / context.measureText(text).width, height);
    if (largest < leastType * 0.999) return;
    const fitted = Math.max(leastType, Math.min(size, largest));
    context.font = font(fitted);
    context.textAlign = /** @type {const} */ (['center', 'left', 'right'])[align];
    // Capitals and digits stand about 0.7 of the size above the baseline.
    context.fillText(text, x + width * [0.5, 0, 1][align], y + height / 2 + 0.35 * fitted);
  },
};

/**
 * Paints the scene that was composed last, at `scale` CSS pixels to a unit.
 * @param {HTMLCanvasElement} canvas
 * @param {Outline} outline
 * @param {number} scale
 * @param {boolean} [wordless] for a thumbnail
 */
export function paintScene(canvas, outline, scale, wordless = false) {
  const found = canvas.getContext('2d');
  if (!found) return;
  const [width, height] = [outline.width, outline.height].map((side) => Math.max(1, Math.round(side * scale * devicePixelRatio)));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context = found;
  leastType = wordless ? Infinity : LEAST_TYPE / scale;
  context.setTransform(width / outline.width, 0, 0, height / outline.height, 0, 0);
  context.clearRect(0, 0, outline.width, outline.height);
  context.lineCap = context.lineJoin = 'round';
  call('paint', dark);
}

/** A player's piece, whose shape tells it apart without its colour. @param {number} player */
export function piece(player) {
  const canvas = document.createElement('canvas');
  paintScene(canvas, ask('compose_piece', player), 1);
  return canvas;
}

/** Gives the page and its canvases the palette's light or dark colours. @param {boolean} wantsDark */
export function setTheme(wantsDark) {
  const { style } = document.documentElement;
  dark = wantsDark;
  style.colorScheme = dark ? 'dark' : 'light';
  for (const [name, rgb] of Object.entries(ask('palette', dark))) style.setProperty(`--${name}`, colour(rgb));
}
