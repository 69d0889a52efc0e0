// The form's fields for names. A name is stored as soon as it has been typed, so no change of game or of
// players, and no reload, loses it. Only people have a field: the computer keeps its own name.
import { byId, make, setChildren, setText } from './dom.js';
import { labelled } from './fields.js';
import { changeSettings, getForm } from './settings.js';

const inputs = () => [...byId('names').querySelectorAll('input')];

export const readNames = () => inputs().map(({ value }) => value.trim());

/** @param {Question[]} questions one for each player @param {string[]} typed */
export function showNames(questions, typed) {
  const remembered = getForm().names;
  setChildren('names', questions.map(({ key, label }, player) => {
    const input = make('input', { name: key, value: typed[player] ?? remembered[player],
      autocomplete: 'off' });
    input.addEventListener('change', () => changeSettings('store_name_of', input.value.trim(), player));
    return labelled(label, input);
  }));
}

/** @param {number} people they have the first seats */
export function showNamesOfPeople(people) {
  [...byId('names').querySelectorAll('label')].forEach((field, player) => {
    field.hidden = player >= people;
  });
  byId('name-details').hidden = people === 0;
  setText(byId('given-names'), readNames().slice(0, people).filter(Boolean).join(', '));
}
