// A table's link, on the card that is shown while players arrive: its QR code, a field, and a Copy button.
// The server makes the QR code, and sends it as rows of '0' and '1'.
import { contextOf, make, setText } from './dom.js';
import { t } from './engine.js';
import { copyField } from './links.js';

/**
 * Each square of the code is one pixel here, and the style sheet enlarges it.
 * @param {string[]} rows
 */
function qrPicture(rows) {
  const MARGIN = 4;
  const side = rows.length + 2 * MARGIN;
  const ariaLabel = t('The link as a QR code');
  const canvas = make('canvas', { id: 'qr', width: side, height: side, role: 'img', ariaLabel });
  const pen = contextOf(canvas);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, side, side);
  pen.fillStyle = '#000';
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) if (row[x] === '1') pen.fillRect(x + MARGIN, y + MARGIN, 1, 1);
  }
  return canvas;
}

/** @param {Card} card @returns {HTMLElement[]} */
export function linkParts({ link, qr }) {
  if (!link) return [];
  const field = make('input', {
    id: 'table-link',
    readOnly: true,
    value: link,
    ariaLabel: t("The table's link"),
  });
  const button = make('button', { onclick: () => copyField(field) && setText(button, t('Copied.')) },
    t('Copy'));
  return [...qr.length > 0 ? [qrPicture(qr)] : [], make('div', { className: 'link' }, field, button)];
}
