// Form controls that the set-up and the referee share.
import { make } from './dom.js';

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) => make('label', { className: 'field' }, make('span', {}, label), control);

/** @param {Record<string, string> | string[][]} labels by value */
export const optionsOf = (labels) => (Array.isArray(labels) ? labels : Object.entries(labels))
  .map(([value, label]) => make('option', { value }, label));

/** Every number of players that a game allows. @param {Game} game */
export const playerCounts = (game) => game.names.map((_, index) => `${index + 1}`).slice(game.fewest - 1);

/**
 * A control for each rule. A number is left empty to mean its default, which may depend on the other rules.
 * @param {HTMLElement} holder
 * @param {Game | undefined} game
 * @param {Record<string, string | number>} chosen
 */
export function showRules(holder, game, chosen) {
  holder.replaceChildren(...(game?.options ?? []).map(({ key, label, meaning, usual, values, range }) => {
    const [min, max, step] = range.map(String);
    const named = Object.keys(values).length > 0;
    const control = named ? make('select', {}, ...optionsOf(values)) : make('input', { type: 'number', min, max, step, placeholder: usual });
    const value = `${chosen[key] ?? usual}`;
    Object.assign(control, { name: key, value: named || value !== usual ? value : '' });
    return make('div', {}, labelled(label, control), make('small', {}, meaning));
  }));
}

/** @param {HTMLElement} holder @returns {Record<string, string>} */
export function readRules(holder) {
  const controls = [...holder.querySelectorAll('select'), ...holder.querySelectorAll('input')];
  return Object.fromEntries(controls.filter(({ value, validity }) => value || validity.badInput).map(({ name, value }) => [name, value]));
}
