// What the browser keeps. A tab has its own game, and a new tab takes the latest one. Storage may be blocked.

const PLACES = /** @type {const} */ (['sessionStorage', 'localStorage']);

/** @param {string} key */
export function recall(key) {
  for (const place of PLACES) {
    try {
      const value = window[place].getItem(`recreo.${key}`);
      if (value !== null) return value;
    } catch {
      continue;
    }
  }
  return null;
}

/** Returns whether it will outlast a reload. @param {string} key @param {string} value */
export function remember(key, value) {
  return PLACES.filter((place) => {
    try {
      window[place].setItem(`recreo.${key}`, value);
      return true;
    } catch {
      return false;
    }
  }).length > 0;
}
