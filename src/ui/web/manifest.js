// Lets a phone add the page to its home screen, which needs a web app manifest and icons.
// The page is one file that may be put on any site, so it makes both itself, as data: addresses.
import { homeAddress } from './address.js';
import { contextOf, make } from './dom.js';

/**
 * The four colours of the header's mark.
 * @param {number} side
 */
function icon(side) {
  const canvas = make('canvas', { width: side, height: side });
  const pen = contextOf(canvas);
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

export function addManifest() {
  if (location.protocol === 'file:') return;
  const icons = [192, 512].map(icon);
  const scope = new URL('.', homeAddress).href;
  const manifest = { name: 'Recreo', start_url: homeAddress, scope, display: 'standalone', icons };
  const href = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
  document.head.append(make('link', { rel: 'manifest', href }));
  document.head.append(make('link', { rel: 'apple-touch-icon', href: icons[0].src }));
}
