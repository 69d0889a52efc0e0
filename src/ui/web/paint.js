// Paints scenes on canvases. A scene is a picture in shapes, which the C program composes.
// Painting takes two calls: a `compose_...` export makes the scene and replies with its outline, and then
// paintScene has the program call canvasImports for each shape. The program holds one scene at a time.
import { contextOf, make } from './dom.js';
import { ask, call, numbersAt, textAt } from './engine.js';

/** @type {CanvasRenderingContext2D} */
let context;
let dark = false;

/** In CSS pixels. Smaller text is enlarged if its box has room, and otherwise left out. */
export const MIN_FONT_SIZE = 11;

/** That size, in the units of the scene that is being painted. */
let minFontSize = 0;

const FONT = getComputedStyle(document.body).fontFamily;

/** @param {number} rgb */
const colour = (rgb) => `#${rgb.toString(16).padStart(6, '0')}`;

/** @param {number} rgb @param {number} fade */
function setInk(rgb, fade) {
  context.fillStyle = context.strokeStyle = colour(rgb);
  context.globalAlpha = Math.min(1, Math.max(0, 1 - fade));
}

/** What canvas.c imports. @type {Record<string, (...values: number[]) => void>} */
export const canvasImports = {
  trace_box(box, radius) {
    const [x, y, width, height] = numbersAt(box, 4);
    const corners = [[x + width, y], [x + width, y + height], [x, y + height], [x, y]];
    context.beginPath();
    context.moveTo(x + width / 2, y);
    corners.forEach(([cornerX, cornerY], i) => {
      const [nextX, nextY] = corners[(i + 1) % 4];
      context.arcTo(cornerX, cornerY, nextX, nextY, Math.max(0, radius));
    });
    context.closePath();
  },
  trace_path(points, count, closed) {
    const numbers = numbersAt(points, 2 * count);
    context.beginPath();
    for (let i = 0; i < numbers.length; i += 2) context.lineTo(numbers[i], numbers[i + 1]);
    if (closed) context.closePath();
  },
  fill(rgb, fade) {
    setInk(rgb, fade);
    context.fill();
  },
  stroke(rgb, fade, width) {
    setInk(rgb, fade);
    context.lineWidth = width;
    context.stroke();
  },
  text(characters, box, rgb, fade, size, bold, align) {
    const [x, y, width, height] = numbersAt(box, 4);
    const text = textAt(characters);
    const font = (/** @type {number} */ pixels) => `${bold ? 700 : 500} ${pixels}px ${FONT}`;
    setInk(rgb, fade);
    context.font = font(size);
    const largest = Math.min((size * width) / context.measureText(text).width, height);
    if (largest < minFontSize * 0.999) return;
    const fitted = Math.max(minFontSize, Math.min(size, largest));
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
 * @param {boolean} [wordless] leaves all text out, for a thumbnail
 */
export function paintScene(canvas, outline, scale, wordless = false) {
  const toPixels = (/** @type {number} */ side) => Math.max(1, Math.round(side * scale * devicePixelRatio));
  const [width, height] = [outline.width, outline.height].map(toPixels);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context = contextOf(canvas);
  minFontSize = wordless ? Infinity : MIN_FONT_SIZE / scale;
  context.setTransform(width / outline.width, 0, 0, height / outline.height, 0, 0);
  context.clearRect(0, 0, outline.width, outline.height);
  context.lineCap = context.lineJoin = 'round';
  call('paint', dark);
}

/**
 * A player's piece, whose shape tells it apart without its colour.
 * @param {number} player
 */
export function piece(player) {
  const canvas = make('canvas');
  paintScene(canvas, ask('compose_piece', player), 1);
  return canvas;
}

/**
 * Gives the page and its canvases the palette's light or dark colours.
 * @param {boolean} wantsDark
 */
export function setTheme(wantsDark) {
  const { style } = document.documentElement;
  dark = wantsDark;
  style.colorScheme = dark ? 'dark' : 'light';
  for (const [name, rgb] of Object.entries(ask('palette', dark))) style.setProperty(`--${name}`, colour(rgb));
}
