// The game's buttons: large ones for what comes next, and a row of tools.
import { byId, make, rebuild, setText } from './dom.js';
import { t } from './engine.js';

/** Which way each aimed choice last pointed on the screen, by action. @type {Map<number, string>} */
const corners = new Map();

/** @param {Outline} outline */
function noteCorners({ targets }) {
  const centres = targets.map(({ box }) => [box[0] + box[2] / 2, box[1] + box[3] / 2]);
  const [x, y] = [0, 1].map((axis) => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length);
  targets.forEach(({ action }, i) => corners.set(action, `${centres[i][1] < y ? 'n' : 's'}${centres[i][0] < x ? 'w' : 'e'}`));
}

/** In the page, "Menu" is the button in the header; and a tool has room for one word. @param {PanelButton} button */
function labelOf({ verb, label }) {
  if (verb === 'menu' && label === t('Menu')) return t('Other games');
  return verb === 'mistake' ? t('Mistake') : label;
}

/** A button that does not work stays focusable, so that the keyboard keeps its place. @param {HTMLElement} element @param {PanelButton} [button] */
function updateButton(element, button) {
  element.hidden = !button;
  if (!button) return;
  element.setAttribute('aria-disabled', `${!button.enabled}`);
  element.title = `${button.label} (${button.key})`;
  setText(element.querySelector('span') ?? element, labelOf(button));
}

/** The verbs that get large buttons. @param {Panel} panel */
function leadingVerbs({ card, replaying }) {
  if (card.kind === 'pause') return ['pause', 'menu'];
  return replaying ? [] : ['act', 'again', 'menu', ...card.kind === 'lobby' ? ['hand-over'] : []];
}

/** @param {PanelButton[]} buttons @param {number} hint */
function showActions(buttons, hint) {
  const holder = byId('actions');
  rebuild('actions', buttons.map(({ verb, action, key }) => [verb, action, key]), () => buttons.map(({ verb, action, key }) => {
    const element = make('button', { className: verb === 'menu' ? '' : 'primary' }, make('span'), make('kbd', { ariaHidden: 'true' }, key));
    Object.assign(element.dataset, { verb, action });
    return element;
  }));
  holder.classList.toggle('aimed', buttons.some(({ aimed }) => aimed));
  holder.querySelectorAll('button').forEach((element, i) => {
    updateButton(element, buttons[i]);
    element.dataset.corner = buttons[i].aimed ? corners.get(buttons[i].action) ?? ['ne', 'se', 'sw', 'nw'][i] : '';
    element.classList.toggle('hinted', hint >= 0 && buttons[i].action === hint);
  });
}

/** @param {string} id @param {PanelButton[]} buttons */
function showFixed(id, buttons) {
  for (const element of byId(id).querySelectorAll('button')) updateButton(element, buttons.find(({ verb }) => verb === element.dataset.verb));
}

/** @param {Panel} panel @param {Outline} outline */
export function showButtons(panel, outline) {
  const { buttons, replaying, card } = panel;
  const leading = leadingVerbs(panel);
  const stepping = replaying && card.kind !== 'pause';
  noteCorners(outline);
  showActions(buttons.filter(({ verb }) => leading.includes(verb)), panel.hint);
  byId('actions').hidden = stepping;
  byId('steps').hidden = !stepping;
  byId('steps').classList.toggle('running', panel.autoplaying);
  showFixed('steps', buttons);
  // A replay has its own way to stop.
  showFixed('tools', buttons.filter(({ verb }) => (verb === 'pause' ? !replaying : !leading.includes(verb))));
}
