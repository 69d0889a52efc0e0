// What the browser keeps. Either kind of storage may be blocked or full.

const PREFIX = 'recreo.';

/** @typedef {'sessionStorage' | 'localStorage'} Place */

/** @template Result @param {() => Result} use @param {Result} otherwise */
function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/** @param {Place} place @param {string} key */
export const read = (place, key) => attempt(() => window[place].getItem(PREFIX + key), null);

/** Returns whether it was kept. @param {Place} place @param {string} key @param {string} value */
export const write = (place, key, value) => attempt(() => {
  if (read(place, key) !== value) window[place].setItem(PREFIX + key, value);
  return true;
}, false);

/** @param {Place} place @param {string} key */
export const erase = (place, key) => attempt(() => window[place].removeItem(PREFIX + key), undefined);

/** @param {Place} place */
export const keysIn = (place) => attempt(() => Object.keys(window[place]), [])
  .filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));

/** The place that all tabs share; or, if that is blocked, this tab's own. @type {Place} */
export const SHARED = attempt(() => localStorage.length >= 0, false) ? 'localStorage' : 'sessionStorage';

/** A setting. A tab has its own, and a new tab takes the latest. @param {string} key */
export const recall = (key) => read('sessionStorage', key) ?? read('localStorage', key);

/** @param {string} key @param {string} value */
export function remember(key, value) {
  write('sessionStorage', key, value);
  write('localStorage', key, value);
}
