// The form's two versions of a game, Classic and Lively, and its practice.
import { byId, make, setText } from './dom.js';
import { ask, t } from './engine.js';
import { radio } from './fields.js';

/** @param {HTMLInputElement} input @param {{ label: string, detail: string }} words */
const option = (input, { label, detail }) => make('label', {}, input, make('strong', {}, label), make('small', {}, detail));

/** @param {Setup} setup */
export function showStyles({ game, practising = false }) {
  /** @type {GameForm} */
  const { style, practice } = ask('form').games[game];
  byId('style-field').hidden = style.length + practice.length === 0;
  setText(byId('style-question'), style[0]?.label ?? '');
  byId('styles').replaceChildren(
    ...style.flatMap((question) => question.answers.map((answer) => option(radio(question, answer), answer))),
    ...practice.map((question) => option(make('input', { type: 'checkbox', name: question.key, checked: practising }), question)));
}

/** The rules say which version it is. If it is neither, they are spelt out. @param {Examined} examined */
export function markStyle({ error, style, unusual }) {
  const radios = [...byId('styles').querySelectorAll('input')].filter(({ type }) => type === 'radio');
  radios.forEach((input, index) => { input.checked = index === style; });
  const isOwn = !error && !radios[style] && unusual.length > 0;
  setText(byId('house-rules'), isOwn ? [t('House rules'), ...unusual].join(' · ') : '');
}
