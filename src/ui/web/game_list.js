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

const GAMES_A_PAGE = 50;

/** Summing a game up plays it again, so only so many are listed until the player asks for more. */
let listed = GAMES_A_PAGE;
/** The game that the player is being asked about. */
let toDelete = '';

/** @typedef {{ open: (id: string, mode: OpenMode) => void, remove: (id: string) => void }} GameActions */

/**
 * Keeping it is where Delete was, so that a double tap deletes nothing.
 * @param {string} heading
 * @param {(deletes: boolean) => void} answer
 */
function deleteQuestion(heading, answer) {
  return make('li', { className: 'deleting' },
    make('p', { role: 'alert' }, make('strong', {}, t('Delete this game for good?')), ` ${heading}`),
    make('button', { className: 'confirm', onclick: () => answer(true) }, t('Delete')),
    make('button', { className: 'keep', onclick: () => answer(false) }, t('Keep it')));
}

/** @param {Summary & { id: string, changed: number }} game @param {GameActions} actions */
function gameItem({ id, changed, title, progress, score, rules, error }, actions) {
  const heading = error ? t('A game that does not open') : `${title} · ${progress}`;
  const date = new Date(changed).toLocaleString(document.documentElement.lang, DATE_STYLE);
  /** @type {(className: string, label: string, onclick: () => void) => HTMLElement} */
  const button = (className, label, onclick) =>
    make('button', { className, ariaLabel: `${label}: ${heading}, ${date}`, onclick }, label);
  const details = error ? [error, date] : [score, rules, date];
  const item = make('li', {}, gameButton(heading, details, () => actions.open(id, 'play')));
  if (!error) {
    item.append(button('replay', t('Replay'), () => actions.open(id, 'replay')),
      button('review', t('Review'), () => actions.open(id, 'review')));
  }
  item.append(button('delete', t('Delete'), () => askToDelete(id, actions)));
  if (id !== toDelete) return item;
  return deleteQuestion(`${heading}, ${date}`, (deletes) => {
    if (deletes) actions.remove(id);
    askToDelete('', actions);
  });
}

/** @param {string} id @param {GameActions} actions */
function askToDelete(id, actions) {
  toDelete = id;
  showGameList(actions);
  const next = document.querySelector('#game-list .keep') ?? document.querySelector('#your-games summary');
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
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

/** @param {GameActions} actions */
export function showGameList(actions) {
  const stored = listStoredGames().filter(({ untouched }) => !untouched);
  const summarise = (/** @type {typeof stored[0]} */ { id, changed, save }) => ({ id, changed,
    ...summariseSave(save) });
  const games = stored.slice(0, listed).map(summarise).filter(({ begun, error }) => begun || error);
  const older = stored.slice(listed).filter(({ inProgress }) => inProgress).slice(0, 1).map(summarise);
  // This tab's own game comes first, and is there even if the browser stores nothing.
  const next = [summariseCurrent(), ...games, ...older].find((game) => game?.inProgress);
  const button = next
    && gameButton(format(t('Continue %s'), next.title), [next.score], () => actions.open(next.id, 'play'));
  showList('continue', button ? [button] : []);
  showList('game-list', games.map((game) => gameItem(game, actions)), 'your-games');
  byId('older-games').hidden = stored.length <= listed;
  byId('older-games').onclick = () => {
    listed += GAMES_A_PAGE;
    showGameList(actions);
  };
  showList('records', ask('records', readSettings()).map(recordItem), 'record');
}
