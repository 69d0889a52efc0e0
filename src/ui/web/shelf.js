// The first screen's list of unfinished and recent games.
import { byId, format, make } from './dom.js';
import { t } from './engine.js';
import { listKept } from './kept.js';
import { summariseCurrent, summariseSave } from './saves.js';

/** @param {string} heading @param {string[]} details @param {() => void} onclick */
const gameButton = (heading, details, onclick) =>
  make('button', { onclick }, make('strong', {}, heading), ...details.map((detail) => make('small', {}, detail)));

/** @param {number} changed */
const dateOf = (changed) => new Date(changed).toLocaleString(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' });

/** @param {(id: string) => void} open is given a kept game's id */
export function showShelf(open) {
  const games = listKept().map(({ id, changed, save }) => ({ id, changed, ...summariseSave(save) })).filter(({ begun, error }) => begun || error);
  // This tab's own game comes first, and is there even if the browser keeps nothing.
  const next = [summariseCurrent(), ...games].find((game) => game?.inProgress);
  byId('continue').replaceChildren(...next ? [gameButton(format(t('Continue %s'), next.title), [next.score], () => open(next.id))] : []);
  byId('continue').hidden = !next;
  byId('shelf').hidden = games.length === 0;
  byId('kept').replaceChildren(...games.map(({ id, changed, title, progress, score, error }) =>
    make('li', {}, gameButton(error ? t('A game that does not open') : `${title} · ${progress}`, [error || score, dateOf(changed)], () => open(id)))));
}
