// Compares two saves, to tell whether they are one game at two moments. It knows no rule: it only compares
// the lists of actions.
import { parseJson } from './storage.js';

/** All that is settled before a game begins. @param {Record<string, unknown>} save */
const setupText = (save) => JSON.stringify({ ...save, actions: null, undone: null, clock: null });

/**
 * Whether `later` is the same game as `earlier`, with all of its actions and perhaps more. Both are JSON, as
 * this release writes it.
 * @param {string} later
 * @param {string} earlier
 */
export function continues(later, earlier) {
  const [long, short] = [later, earlier].map(parseJson);
  if (!Array.isArray(long?.actions) || !Array.isArray(short?.actions)) return false;
  /** @type {string[]} */
  const actions = short.actions;
  return setupText(long) === setupText(short) && actions.every((action, i) => action === long.actions[i]);
}
