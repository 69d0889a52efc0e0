// Form controls for the questions that the C program lists, such as a game's rules.
// The set-up and the referee share them. Values are passed on as typed: only the C program checks them.
import { make } from './dom.js';

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) =>
  make('label', { className: 'field' }, make('span', {}, label), control);

/** @param {Question} question @param {Answer} answer @param {string} [value] */
export function radio({ key, usual }, { id }, value) {
  return make('input', { type: 'radio', name: key, value: id, checked: id === (value || usual) });
}

/**
 * Offers the answers, and keeps `chosen` if it is among them.
 * @param {HTMLSelectElement} select
 * @param {Pick<Question, 'answers' | 'usual'>} question
 * @param {string | number} [chosen]
 */
export function fillSelect(select, { answers, usual }, chosen) {
  select.replaceChildren(...answers.map(({ id, label }) => make('option', { value: id }, label)));
  select.value = answers.some(({ id }) => id === `${chosen}`) ? `${chosen}` : usual;
  return select;
}

/**
 * A number is left empty to mean its default, which may depend on the other rules.
 * @param {Question} question
 * @param {string | number} [chosen]
 */
function numberInput({ range, usual }, chosen = usual) {
  const [min, max, step] = range.map(String);
  const value = `${chosen}` === usual ? '' : `${chosen}`;
  return make('input', { type: 'number', min, max, step, placeholder: usual, value });
}

/** @param {HTMLElement} holder @param {Question[]} questions @param {Rules} chosen */
export function showRules(holder, questions, chosen) {
  holder.replaceChildren(...questions.map((question) => {
    const { key, label, detail, answers, range: [low, high] } = question;
    const isList = answers.length > 0;
    const control = isList
      ? fillSelect(make('select'), question, chosen[key])
      : numberInput(question, chosen[key]);
    control.name = key;
    const explanation = isList ? detail : `${detail} (${low}–${high})`;
    return make('div', {}, labelled(label, control), make('small', {}, explanation));
  }));
}

/** @param {HTMLElement} holder @returns {Rules} */
export function readRules(holder) {
  const controls = [...holder.querySelectorAll('select'), ...holder.querySelectorAll('input')];
  // A number field that holds letters has no value, but must still be passed on to be refused.
  const filled = controls.filter(({ value, validity }) => value || validity.badInput);
  return Object.fromEntries(filled.map(({ name, value }) => [name, value]));
}
