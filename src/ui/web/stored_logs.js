// The referee's list, kept so that a reload does not lose it. It is students' work, so it stays in this tab's
// own storage, which goes when the tab is closed.
import { erase, parseJson, read, write } from './storage.js';

const KEY = 'referee';

/**
 * `modified` is its file's time, which tells one file given twice from two students' equal files.
 * @typedef {{ file: string, oversized: string, modified: number, text: Uint8Array }} Log
 * @typedef {{ setup: Setup, logs: Log[], pastes: number }} RefereeList
 */

/** A log may hold any bytes, so each is kept as one character. @param {Uint8Array} bytes */
const bytesAsText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

/** @param {string} text */
const textAsBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

/** More than any browser's storage holds. */
const MOST_BYTES = 10 << 20;

/**
 * Returns whether it was stored. If not, no earlier list is left to pass for it.
 * @param {RefereeList} list
 */
export function storeLogs({ logs, ...rest }) {
  erase('sessionStorage', KEY);
  if (logs.reduce((size, { text }) => size + text.length, 0) > MOST_BYTES) return false;
  const kept = logs.map((log) => ({ ...log, text: bytesAsText(log.text) }));
  return logs.length === 0 || write('sessionStorage', KEY, JSON.stringify({ ...rest, logs: kept }));
}

/** @returns {RefereeList | null} */
export function recallLogs() {
  const list = parseJson(read('sessionStorage', KEY));
  if (!Array.isArray(list?.logs)) return null;
  return { ...list,
    logs: list.logs.map((/** @type {any} */ log) => ({ ...log, text: textAsBytes(log.text) })) };
}
