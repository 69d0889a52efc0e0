// The school's scale, and what each criterion is worth.
import { make, setText } from '../../../ui/web/dom.js';
import { box, button, card, field } from './parts.js';
import { messageOf } from './server.js';
import { saveScheme, theClass } from './store.js';
import { spellPoints, t } from './words.js';

/** @import { View } from './types' */

/** @param {string} id */
const numberField = (id) => make('input', { id, inputMode: 'decimal', autocomplete: 'off' });

/** @param {HTMLElement} notice @param {Parameters<typeof saveScheme>[0]} change */
function save(notice, change) {
  setText(notice, '');
  saveScheme(change).catch((error) => setText(notice, messageOf(error)));
}

/** @returns {View} */
export function scaleCard() {
  const notice = make('p', { className: 'refusal', role: 'alert' });
  const inputs = ['lowest', 'highest', 'pass', 'pass-percent'].map(numberField);
  const labels = [t('Lowest grade'), t('Highest grade'), t('Pass mark'), t('Earned at (%)')];
  const presets = [[t('Points only'), 'none', ''], [`1–7, ${t('a 4 at 60 %')}`, '1-7', '4@60'], ['0–10',
    '0-10', ''], ['0–20', '0-20', ''], ['0–100', '0-100', '']];
  const buttons = presets.map(([label, scale, pass]) => button(label, () => save(notice, { scale, pass })));

  function typed() {
    const [lowest, highest, pass, percent] = inputs.map(({ value }) => value.trim());
    return { scale: lowest || highest ? `${lowest}-${highest}` : 'none',
      pass: pass || percent ? `${pass}@${percent}` : '' };
  }

  let shown = '';
  function refresh() {
    const { scale } = theClass;
    if (shown === JSON.stringify(scale ?? null)) return;
    shown = JSON.stringify(scale ?? null);
    [scale?.lowest, scale?.highest, scale?.pass, scale?.pass_percent].forEach((value, index) => {
      inputs[index].value = value === undefined ? '' : spellPoints(value);
    });
    presets.forEach(([, scale, pass], index) => {
      buttons[index].ariaPressed = `${JSON.stringify({ scale, pass }) === JSON.stringify(typed())}`;
    });
  }

  // Each pair is saved once both its halves are there.
  const isWhole = () => [0, 2].every((first) => !inputs[first].value === !inputs[first + 1].value);
  for (const input of inputs) {
    input.onchange = () =>
      isWhole() ? save(notice, typed()) : setText(notice, t('Fill in the other field to save this.'));
  }
  refresh();
  const fields = box('numbers', ...inputs.map((input, index) => field(labels[index], input)));
  return { element: card(t('The scale'), box('row', ...buttons), fields, notice), refresh };
}

/** @returns {View} */
export function worthCard() {
  const notice = make('p', { className: 'refusal', role: 'alert' });
  const total = make('small');
  const inputs = theClass.criteria.map(({ id }) => {
    const input = numberField(`worth-${id}`);
    input.onchange = () => save(notice, { points: `${id}=${input.value.trim()}` });
    return input;
  });
  function refresh() {
    theClass.criteria.forEach(({ most }, index) => {
      if (inputs[index] !== document.activeElement) inputs[index].value = spellPoints(most);
    });
    setText(total, t('In all: %s', spellPoints(theClass.criteria.reduce((sum, { most }) => sum + most, 0))));
  }
  refresh();
  const fields = box('numbers',
    ...inputs.map((input, index) => field(theClass.criteria[index].title, input)));
  return { element: card(t('What each criterion is worth'), fields, notice, total), refresh };
}
