// The first screen's list of unfinished and recent games, and the player's record.
import { isServed } from './address.js';
import { byId, format, make } from './dom.js';
import { ask, t } from './engine.js';
import { listKept } from './kept.js';
import { fetchMemory } from './memory.js';
import { summariseCurrent, summariseSave } from './saves.js';
import { seatsAwaited } from './seats.js';

/** @param {string} heading @param {string[]} details @param {() => void} onclick */
const gameButton = (heading, details, onclick) =>
  make('button', { className: 'open', onclick }, make('strong', {}, heading), ...details.map((detail) => make('small', {}, detail)));

/** @param {number} changed */
const dateOf = (changed) => new Date(changed).toLocaleString(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' });

/** @typedef {(id: string, way: Way) => void} Opener */

/** @param {Summary & { id: string, changed: number }} game @param {Opener} open */
function gameItem({ id, changed, title, progress, score, error }, open) {
  const heading = error ? t('A game that does not open') : `${title} · ${progress}`;
  /** @type {(way: Way, label: string) => HTMLElement} */
  const lookBack = (way, label) => make('button', { className: way, ariaLabel: `${label}: ${heading}, ${dateOf(changed)}`, onclick: () => open(id, way) }, label);
  return make('li', {}, gameButton(heading, [error || score, dateOf(changed)], () => open(id, 'play')),
    ...error ? [] : [lookBack('replay', t('Replay')), lookBack('review', t('Review'))]);
}

function showRecords() {
  /** @type {{ title: string, lines: string }[]} */
  const records = ask('records', fetchMemory());
  byId('record').hidden = records.length === 0;
  byId('records').replaceChildren(...records.map(({ title, lines }) => make('li', {}, make('strong', {}, title), make('p', {}, lines))));
}

/** @param {(code: string) => void} visit */
export function showTables(visit) {
  const seats = isServed ? seatsAwaited() : [];
  byId('tables').replaceChildren(...seats.map(({ code, title }) => gameButton(format(t('Back to table %s'), code), [title], () => visit(code))));
  byId('tables').hidden = seats.length === 0;
}

/** @param {Opener} open */
export function showShelf(open) {
  const games = listKept().map(({ id, changed, save }) => ({ id, changed, ...summariseSave(save) })).filter(({ begun, error }) => begun || error);
  // This tab's own game comes first, and is there even if the browser keeps nothing.
  const next = [summariseCurrent(), ...games].find((game) => game?.inProgress);
  byId('continue').replaceChildren(...next ? [gameButton(format(t('Continue %s'), next.title), [next.score], () => open(next.id, 'play'))] : []);
  byId('continue').hidden = !next;
  byId('shelf').hidden = games.length === 0;
  byId('kept').replaceChildren(...games.map((game) => gameItem(game, open)));
  showRecords();
}
