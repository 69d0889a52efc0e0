// Controls for the form's questions, which the set-up and the referee share.
import { make } from './dom.js';

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) => make('label', { className: 'field' }, make('span', {}, label), control);

/** @param {Question} question @param {Answer} answer @param {string} [value] */
export const radio = ({ key, usual }, { id }, value) => make('input', { type: 'radio', name: key, value: id, checked: id === (value || usual) });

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

/** A number is left empty to mean its default, which may depend on the other rules. @param {Question} question @param {string | number} [chosen] */
function numberInput({ range, usual }, chosen = usual) {
  const [min, max, step] = range.map(String);
  return make('input', { type: 'number', min, max, step, placeholder: usual, value: `${chosen}` === usual ? '' : `${chosen}` });
}

/** @param {HTMLElement} holder @param {Question[]} questions @param {Rules} chosen */
export function showRules(holder, questions, chosen) {
  holder.replaceChildren(...questions.map((question) => {
    const { key, label, detail, answers, range: [low, high] } = question;
    const control = answers.length > 0 ? fillSelect(make('select'), question, chosen[key]) : numberInput(question, chosen[key]);
    control.name = key;
    return make('div', {}, labelled(label, control), make('small', {}, answers.length > 0 ? detail : `${detail} (${low}–${high})`));
  }));
}

/** @param {HTMLElement} holder @returns {Rules} */
export function readRules(holder) {
  const controls = [...holder.querySelectorAll('select'), ...holder.querySelectorAll('input')];
  return Object.fromEntries(controls.filter(({ value, validity }) => value || validity.badInput).map(({ name, value }) => [name, value]));
}
