// Where this page is, and whether a Recreo server has sent it.
// One file serves both cases. Opened from a disk or from any other site, its content security policy
// forbids every request. `recreo serve` changes that policy as it sends the page, and tables then work.
import { ask } from './engine.js';

const policy = document.querySelector('meta[http-equiv=Content-Security-Policy]')?.getAttribute('content');

export const isServed = policy?.includes("connect-src 'self'") ?? false;

/** The first screen's address. A table's address is this one, followed by its code. */
export const homeAddress = isServed ? new URL('.', location.href).href : location.href.split('#')[0];

/**
 * The table's code in what was typed, which may be a whole link; or ''.
 * @param {string} typed
 * @returns {string}
 */
export function codeIn(typed) {
  const path = typed.replace(/[?#].*|\s/g, '');
  return ask('read_code', path.split('/').filter(Boolean).pop() ?? '');
}

export const codeInAddress = () => (isServed ? codeIn(location.pathname.split('/').pop() ?? '') : '');
