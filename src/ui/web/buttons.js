// The game's buttons: large ones for what comes next, a replay's steps, and a row of tools.
// The C program's panel says which buttons exist and which work. Each element carries its command in
// data-verb and data-action, and play.js handles every click.
import { byId, make, rebuild, setText } from './dom.js';
import { t } from './engine.js';

/**
 * The corner of the screen that each aimed action last pointed to, such as 'ne'.
 * @type {Map<number, string>}
 */
const corners = new Map();

/**
 * Finds each target's corner by comparing it with the middle of them all.
 * @param {Outline} outline
 */
function rememberCorners({ targets }) {
  const centres = targets.map(({ box: [x, y, width, height] }) => [x + width / 2, y + height / 2]);
  const middleX = centres.reduce((sum, [x]) => sum + x, 0) / centres.length;
  const middleY = centres.reduce((sum, [, y]) => sum + y, 0) / centres.length;
  const corner = (/** @type {number[]} */ [x, y]) => (y < middleY ? 'n' : 's') + (x < middleX ? 'w' : 'e');
  targets.forEach(({ action }, i) => corners.set(action, corner(centres[i])));
}

/**
 * Two labels differ from the panel's: the header already has a "Menu", and a tool has room for one word.
 * @param {PanelButton} button
 */
function labelOf({ verb, label }) {
  if (verb === 'menu' && label === t('Menu')) return t('Other games');
  return verb === 'mistake' ? t('Mistake') : label;
}

/**
 * A button that does not work stays focusable, so that the keyboard keeps its place.
 * @param {HTMLElement} element
 * @param {PanelButton} [button]
 */
function updateButton(element, button) {
  element.hidden = !button;
  if (!button) return;
  element.setAttribute('aria-disabled', `${!button.enabled}`);
  element.title = `${button.label} (${button.key})`;
  setText(element.querySelector('span') ?? element, labelOf(button));
}

/**
 * The verbs that get large buttons.
 * @param {Panel} panel
 */
function leadingVerbs({ card, replaying }) {
  if (card.kind === 'pause') return ['pause', 'resign', 'menu'];
  return replaying ? [] : ['act', 'sit', 'again', 'menu', ...card.kind === 'lobby' ? ['hand-over'] : []];
}

/** @param {PanelButton} button */
function actionButton({ verb, action, key }) {
  const keyName = make('kbd', { ariaHidden: 'true' }, key);
  const className = verb === 'menu' || verb === 'resign' ? '' : 'primary';
  const element = make('button', { className }, make('span'), keyName);
  Object.assign(element.dataset, { verb, action });
  return element;
}

/** @param {PanelButton[]} buttons @param {number} hint */
function showActions(buttons, hint) {
  const holder = byId('actions');
  const identities = buttons.map(({ verb, action, key }) => [verb, action, key]);
  rebuild('actions', identities, () => buttons.map(actionButton));
  holder.classList.toggle('aimed', buttons.some(({ aimed }) => aimed));
  holder.querySelectorAll('button').forEach((element, i) => {
    const { aimed, action } = buttons[i];
    updateButton(element, buttons[i]);
    element.dataset.corner = aimed ? corners.get(action) ?? ['ne', 'se', 'sw', 'nw'][i] : '';
    element.classList.toggle('hinted', hint >= 0 && action === hint);
  });
}

/**
 * Updates buttons that are written in page.html.
 * @param {string} id
 * @param {PanelButton[]} buttons
 */
function showFixed(id, buttons) {
  for (const element of byId(id).querySelectorAll('button')) {
    updateButton(element, buttons.find(({ verb }) => verb === element.dataset.verb));
  }
}

/**
 * A phone has no room for more buttons, so two that come late displace those that are no longer of use.
 * @param {Panel} panel
 */
function withoutDisplaced({ buttons, card }) {
  const has = (/** @type {string} */ wanted) => buttons.some(({ verb }) => verb === wanted);
  const advice = has('end') ? ['hint', 'odds'] : [];
  const displaced = [...advice, has('sit') && 'act', card.kind === 'pause' && 'sit'];
  return buttons.filter(({ verb }) => !displaced.includes(verb));
}

/** @param {Panel} panel @param {Outline} outline */
export function showButtons(panel, outline) {
  const { replaying, card } = panel;
  const buttons = withoutDisplaced(panel);
  const leading = leadingVerbs(panel);
  const stepping = replaying && card.kind !== 'pause';
  rememberCorners(outline);
  showActions(buttons.filter(({ verb }) => leading.includes(verb)), panel.hint);
  byId('actions').hidden = stepping;
  byId('steps').hidden = !stepping;
  byId('steps').classList.toggle('running', panel.autoplaying);
  showFixed('steps', buttons);
  // A replay has its own way to stop.
  showFixed('tools', buttons.filter(({ verb }) => (verb === 'pause' ? !replaying : !leading.includes(verb))));
}
