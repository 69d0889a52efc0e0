// The games in the browser's storage, each under an id of its own. docs/formats.md describes them.
// A game with a move in it is deleted only when the player asks. What any earlier release stored must open.
import { SHARED, erase, namesUnder, newId, parseJson, read, remember, write } from './storage.js';

const PREFIX = 'games.';

/** The limit on games in which nobody has moved. No list shows them, but a tab may have one open. */
const MAX_UNTOUCHED_GAMES = 50;

/**
 * `save` is the save's JSON, as text. A rematch has a `series`. `writes` says how often each tab has written
 * the game, as far as the last one to write it knew.
 * @typedef {{ changed: number, inProgress: boolean, save: string, series?: object, untouched?: boolean,
 *   writes?: Record<string, number> }} StoredGame
 */

/** @param {string} id @returns {StoredGame | null} */
export function readStoredGame(id) {
  const text = read(SHARED, PREFIX + id);
  if (text === null) return null;
  const { changed, inProgress, save, series, untouched, writes } = parseJson(text) ?? {};
  // A damaged game is still listed, and opening it says what is wrong.
  if (typeof save !== 'string') return { changed: 0, inProgress: false, save: text };
  return { changed: Number(changed) || 0, inProgress: Boolean(inProgress), save, series, untouched, writes };
}

/**
 * Returns whether it was stored.
 * @param {string} id
 * @param {StoredGame} game
 */
export const writeStoredGame = (id, game) => write(SHARED, PREFIX + id, JSON.stringify(game));

/** The newest first. */
export function listStoredGames() {
  const games = namesUnder(PREFIX).flatMap((id) => {
    const game = readStoredGame(id);
    return game ? [{ id, ...game }] : [];
  });
  return games.sort((a, b) => b.changed - a.changed || (a.id < b.id ? -1 : 1));
}

/** @param {string} id */
export const eraseStoredGame = (id) => erase(SHARED, PREFIX + id);

export function pruneStoredGames() {
  const untouchedGames = listStoredGames().filter(({ untouched }) => untouched);
  for (const { id } of untouchedGames.slice(MAX_UNTOUCHED_GAMES)) eraseStoredGame(id);
}

/** @param {string} save */
const seedOf = (save) => /"seed": ?"(\d+)"/.exec(save)?.[1];

/**
 * Moves the first release's games to ids. It stored two, 'game' and 'earlier', and each tab had its own copy
 * of both. An old key is erased only once its game is safely under a new one.
 */
export function migrate() {
  const places = /** @type {const} */ (['sessionStorage', 'localStorage']);
  const found = ['earlier', 'game'].flatMap((key) =>
    places.map((place) => ({ key, place, save: read(place, key) }))
  );
  const latest = read('localStorage', 'game');
  const own = read('sessionStorage', 'game');
  // A tab goes on with its own game, unless another tab has played that same game since.
  const current = own && seedOf(own) !== seedOf(latest ?? '') ? own : latest ?? own;
  found.forEach(({ key, place, save }, index) => {
    if (save === null) return;
    const id = listStoredGames().find((game) => game.save === save)?.id ?? newId();
    const changed = Date.now() - found.length + index;
    if (save && !writeStoredGame(id, { changed, inProgress: true, save })) return;
    if (save && save === current) remember('current', id);
    erase(place, key);
  });
}
