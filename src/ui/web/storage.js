// The browser's storage, under keys that begin with "recreo.". docs/formats.md lists them.
// localStorage is shared by all tabs, and sessionStorage is one tab's own. Either may be blocked or full, so
// nothing here throws: a read then gives null, and a write gives false.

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

/**
 * Returns whether it was stored.
 * @param {Place} place
 * @param {string} key
 * @param {string} value
 */
export const write = (place, key, value) =>
  attempt(() => {
    if (read(place, key) !== value) window[place].setItem(PREFIX + key, value);
    return true;
  }, false);

/** @param {Place} place @param {string} key */
export const erase = (place, key) => attempt(() => window[place].removeItem(PREFIX + key), undefined);

/**
 * Gives null for a text that is missing or is not JSON.
 * @param {string | null} text
 * @returns {any}
 */
export const parseJson = (text) => attempt(() => JSON.parse(text ?? ''), null);

/** The place that all tabs share; or, if that is blocked, this tab's own. @type {Place} */
export const SHARED = attempt(() => localStorage.length >= 0, false) ? 'localStorage' : 'sessionStorage';

/**
 * What follows `prefix` in each shared key that begins with it.
 * @param {string} prefix
 */
export function namesUnder(prefix) {
  const start = PREFIX + prefix;
  const keys = attempt(() => Object.keys(window[SHARED]), []);
  return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/**
 * Reads a value of which each tab has its own copy. A new tab takes the latest that any tab wrote.
 * @param {string} key
 */
export const recall = (key) => read('sessionStorage', key) ?? read('localStorage', key);

/** @param {string} key @param {string} value */
export function remember(key, value) {
  write('sessionStorage', key, value);
  write('localStorage', key, value);
}

/** Whether the browser keeps anything at all. If it does, a write that fails has found it full. */
export const hasStorage = () => attempt(() => window[SHARED].length >= 0, false);

/** A name that no other tab will take. */
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');
