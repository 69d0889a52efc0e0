// What the first screen offers besides a new game: tables to go back to, the game to continue, the list of
// stored games, and the player's record. All is read from storage each time, since other tabs change it.
import { isServed } from './address.js';
import { byId, format, make, setChildren } from './dom.js';
import { ask, t } from './engine.js';
import { summariseCurrent, summariseSave } from './saves.js';
import { readSettings } from './settings.js';
import { listStoredGames } from './stored_games.js';
import { seatsInUse } from './stored_seats.js';

/** @param {string} heading @param {string[]} details @param {() => void} onclick */
function gameButton(heading, details, onclick) {
  const lines = details.map((detail) => make('small', {}, detail));
  return make('button', { className: 'open', onclick }, make('strong', {}, heading), ...lines);
}

const DATE_STYLE = /** @type {const} */ ({ dateStyle: 'medium', timeStyle: 'short' });

/** @typedef {(id: string, mode: OpenMode) => void} Opener */

/** @param {Summary & { id: string, changed: number }} game @param {Opener} open */
function gameItem({ id, changed, title, progress, score, error }, open) {
  const heading = error ? t('A game that does not open') : `${title} · ${progress}`;
  const date = new Date(changed).toLocaleString(document.documentElement.lang, DATE_STYLE);
  /** @type {(mode: OpenMode, label: string) => HTMLElement} */
  const modeButton = (mode, label) => {
    const ariaLabel = `${label}: ${heading}, ${date}`;
    return make('button', { className: mode, ariaLabel, onclick: () => open(id, mode) }, label);
  };
  const item = make('li', {}, gameButton(heading, [error || score, date], () => open(id, 'play')));
  if (!error) item.append(modeButton('replay', t('Replay')), modeButton('review', t('Review')));
  return item;
}

/**
 * Fills a list, and hides its section if it is empty.
 * @param {string} id
 * @param {Node[]} items
 */
function showList(id, items, sectionId = id) {
  setChildren(id, items);
  byId(sectionId).hidden = items.length === 0;
}

/** @param {{ title: string, lines: string }} record */
const recordItem = ({ title, lines }) => make('li', {}, make('strong', {}, title), make('p', {}, lines));

/** @param {(code: string) => void} visit */
export function showTables(visit) {
  const seats = isServed ? seatsInUse() : [];
  showList('tables', seats.map(({ code, title }) => {
    return gameButton(format(t('Continue %s at table %s'), title, code), [], () => visit(code));
  }));
}

/** @param {Opener} open */
export function showGameList(open) {
  const stored = listStoredGames().map(({ id, changed, save }) => ({ id, changed, ...summariseSave(save) }));
  const games = stored.filter(({ begun, error }) => begun || error);
  // This tab's own game comes first, and is there even if the browser stores nothing.
  const next = [summariseCurrent(), ...games].find((game) => game?.inProgress);
  const button = next
    && gameButton(format(t('Continue %s'), next.title), [next.score], () => open(next.id, 'play'));
  showList('continue', button ? [button] : []);
  showList('game-list', games.map((game) => gameItem(game, open)), 'your-games');
  showList('records', ask('records', readSettings()).map(recordItem), 'record');
}
