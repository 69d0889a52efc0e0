// Lets a phone add the page to its home screen. The page is one file on any site, so it makes its own manifest.
import { homeAddress } from './address.js';
import { make } from './dom.js';

/** The four colours of the header's mark. @param {number} side */
function icon(side) {
  const canvas = make('canvas', { width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const colours = getComputedStyle(document.body);
  pen.translate(side / 2, side / 2);
  pen.rotate(-3 * Math.PI / 4);
  for (const player of [3, 1, 2, 0]) {
    pen.fillStyle = colours.getPropertyValue(`--player-${player}`);
    pen.fillRect(0, 0, side, side);
    pen.rotate(Math.PI / 2);
  }
  return { src: canvas.toDataURL(), sizes: `${side}x${side}`, type: 'image/png' };
}

export function offerToHomeScreen() {
  if (location.protocol === 'file:') return;
  const icons = [192, 512].map(icon);
  const manifest = { name: 'Recreo', start_url: homeAddress, scope: new URL('.', homeAddress).href, display: 'standalone', icons };
  document.head.append(
    make('link', { rel: 'manifest', href: `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}` }),
    make('link', { rel: 'apple-touch-icon', href: icons[0].src }));
}
