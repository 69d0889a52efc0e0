// The games that the browser keeps, each under an id of its own. docs/formats.md describes them.
import { SHARED, erase, keysIn, read, remember, write } from './storage.js';

const PREFIX = 'games.';

/** Of the games that nobody would miss: those finished, those with no move, and those only watched. */
const OTHERS_KEPT = 50;

/** `save` is the save's JSON, as text. A rematch has a `series`. @typedef {{ changed: number, inProgress: boolean, save: string, series?: object }} Kept */

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** @param {string} id @returns {Kept | null} */
export function readKept(id) {
  const text = read(SHARED, PREFIX + id);
  if (text === null) return null;
  try {
    const { changed, inProgress, save, series } = JSON.parse(text);
    if (typeof save === 'string') return { changed: Number(changed) || 0, inProgress: Boolean(inProgress), save, series };
  } catch {
    // It is damaged, and opening it will say so.
  }
  return { changed: 0, inProgress: false, save: text };
}

/** Returns whether it was kept. @param {string} id @param {Kept} kept */
export const writeKept = (id, kept) => write(SHARED, PREFIX + id, JSON.stringify(kept));

/** The newest first. */
export function listKept() {
  const ids = keysIn(SHARED).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return ids.flatMap((id) => {
    const kept = readKept(id);
    return kept ? [{ id, ...kept }] : [];
  }).sort((a, b) => b.changed - a.changed || (a.id < b.id ? -1 : 1));
}

export function pruneKept() {
  for (const { id } of listKept().filter(({ inProgress }) => !inProgress).slice(OTHERS_KEPT)) erase(SHARED, PREFIX + id);
}

/** @param {string} save */
function seedOf(save) {
  return /"seed": ?"(\d+)"/.exec(save)?.[1];
}

/** The first release kept two games, 'game' and 'earlier', and each tab had its own copy of both. */
export function migrate() {
  const places = /** @type {const} */ (['sessionStorage', 'localStorage']);
  const found = ['earlier', 'game'].flatMap((key) => places.map((place) => ({ key, place, save: read(place, key) })));
  const latest = read('localStorage', 'game');
  const own = read('sessionStorage', 'game');
  // A tab goes on with its own game, unless another tab has played that same game since.
  const current = own && seedOf(own) !== seedOf(latest ?? '') ? own : latest ?? own;
  found.forEach(({ key, place, save }, index) => {
    if (save === null) return;
    const id = listKept().find((kept) => kept.save === save)?.id ?? newId();
    const changed = Date.now() - found.length + index;
    if (save && !writeKept(id, { changed, inProgress: true, save })) return;
    if (save && save === current) remember('current', id);
    erase(place, key);
  });
}
