// A table's link, as a card shows it.
import { make, setText } from './dom.js';
import { t } from './engine.js';

/** A pixel to a square; the style enlarges it. @param {string[]} rows */
function qrPicture(rows) {
  const QUIET = 4;
  const side = rows.length + 2 * QUIET;
  const canvas = make('canvas', { id: 'qr', width: side, height: side, role: 'img', ariaLabel: t('The link as a QR code') });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, side, side);
  pen.fillStyle = '#000';
  rows.forEach((row, y) => [...row].forEach((square, x) => square === '1' && pen.fillRect(x + QUIET, y + QUIET, 1, 1)));
  return canvas;
}

/** Plain HTTP has no navigator.clipboard, and that is how a classroom is served. @param {HTMLInputElement} field @param {HTMLElement} button */
function copy(field, button) {
  field.select();
  if (document.execCommand('copy')) setText(button, t('Copied.'));
}

/** @param {Card} card @returns {HTMLElement[]} */
export function linkParts({ link, qr }) {
  if (!link) return [];
  const field = make('input', { id: 'table-link', readOnly: true, value: link, ariaLabel: t("The table's link") });
  const button = make('button', { onclick: () => copy(field, button) }, t('Copy'));
  return [...qr.length > 0 ? [qrPicture(qr)] : [], make('div', { className: 'link' }, field, button)];
}
