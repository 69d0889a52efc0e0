// The form's choice between a game's two styles, Classic and Lively, and its box for practice.
// A style is only a set of rules. Choosing one fills those in, and leaves the house rules alone.
import { byId, make, setChildren, setText } from './dom.js';
import { ask, t } from './engine.js';
import { radio } from './fields.js';

/** @param {HTMLInputElement} input @param {{ label: string, detail: string }} words */
function option(input, { label, detail }) {
  return make('label', {}, input, make('strong', {}, label), make('small', {}, detail));
}

/** @param {Setup} setup */
export function showStyles({ game, practising = false }) {
  /** @type {GameForm} */
  const { style, practice } = ask('form').games[game];
  byId('style-field').hidden = style.length + practice.length === 0;
  setText(byId('style-question'), style[0]?.label ?? '');
  const radios = style.flatMap((asked) => asked.answers.map((each) => option(radio(asked, each), each)));
  const boxes = practice.map((question) => {
    return option(make('input', { type: 'checkbox', name: question.key, checked: practising }), question);
  });
  setChildren('styles', [...radios, ...boxes]);
}

/**
 * Selects the style that the rules amount to, and lists the house rules.
 * @param {Examined} examined
 */
export function markStyle({ error, style, houseRules }) {
  if (error) return;
  const radios = [...byId('styles').querySelectorAll('input')].filter(({ type }) => type === 'radio');
  for (const [index, input] of radios.entries()) input.checked = index === style;
  const hasOwn = houseRules.length > 0;
  setText(byId('house-rules'), hasOwn ? [t('House rules'), ...houseRules].join(' · ') : '');
  byId('clear-rules').hidden = !hasOwn;
}
