// Shows the game: its board on the canvas, and its panel as elements.
import { byId, make, paragraphs, setText } from './dom.js';
import { ask, call, t } from './engine.js';
import { LEAST_TYPE, paintScene } from './paint.js';

const screen = byId('game');
const board = byId('board', HTMLCanvasElement);
const reading = byId('reading', HTMLDialogElement);

/** @type {Outline} */
let outline = { width: 1, height: 1, targets: [] };
let upright = false;

/** Which way each aimed choice last pointed on the screen, by action. @type {Map<number, string>} */
const corners = new Map();

/** What each part of the page was last built from. @type {Map<string, string>} */
const built = new Map();

export function forgetView() {
  built.clear();
  setText(byId('announcer'), '');
}

/** @param {string} id @param {unknown} data @param {() => Node[]} build */
function rebuild(id, data, build) {
  if (built.get(id) === JSON.stringify(data)) return;
  built.set(id, JSON.stringify(data));
  byId(id).replaceChildren(...build());
}

/** The action under a point of the window, if any. @param {number} clientX @param {number} clientY */
export function actionAt(clientX, clientY) {
  const { left, top, width } = board.getBoundingClientRect();
  const [x, y] = [clientX - left, clientY - top].map((offset) => (offset * outline.width) / width);
  return outline.targets.filter(({ box }) => x >= box[0] && x < box[0] + box[2] && y >= box[1] && y < box[1] + box[3]).pop()?.action;
}

function noteCorners() {
  const centres = outline.targets.map(({ box }) => [box[0] + box[2] / 2, box[1] + box[3] / 2]);
  const [x, y] = [0, 1].map((axis) => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length);
  outline.targets.forEach(({ action }, i) => corners.set(action, `${centres[i][1] < y ? 'n' : 's'}${centres[i][0] < x ? 'w' : 'e'}`));
}

/** @param {Outline} scene @param {number} width @param {number} height */
const scaleToFit = (scene, width, height) => Math.min(width / scene.width, height / scene.height);

/** A long board always turns, and another if it gains by it. Judged on the window, since the stage's height varies. */
function suitsUpright() {
  const PANELS_HEIGHT = 270;
  const [lying, standing] = [false, true].map((turned) => ask('compose_board', turned, 0));
  const scale = (/** @type {Outline} */ scene) => scaleToFit(scene, innerWidth, innerHeight - PANELS_HEIGHT);
  return innerHeight > innerWidth && (lying.width > 1.45 * lying.height || scale(standing) > scale(lying));
}

function paintBoard() {
  const { clientWidth, clientHeight } = byId('stage');
  const scale = scaleToFit(outline, clientWidth, clientHeight);
  if (scale <= 0) return;
  Object.assign(board.style, { width: `${outline.width * scale}px`, height: `${outline.height * scale}px` });
  outline = ask('compose_board', upright, LEAST_TYPE / scale);
  paintScene(board, outline, scale);
}

/** @param {PanelPlayer} player @param {number} index @param {string} oddsKind */
function playerCard({ name, level, odds, active, facts }, index, oddsKind) {
  const piece = make('canvas');
  paintScene(piece, ask('compose_piece', index), 1);
  // The board draws all but the score, so the rest is only for screen readers.
  const shown = Object.entries(facts).map(([label, value], i) => make('span', { className: i > 0 ? 'unseen' : '' }, make('span', { className: 'label' }, `${label} `), make('b', {}, value)));
  if (odds) shown.push(make('span', { className: 'odds' }, make('b', {}, odds), make('i', {}, ` ${oddsKind}`)));
  const card = make('li', { ariaCurrent: `${active}` }, piece,
    make('strong', {}, name, make('small', {}, level && ` ${level}`)), make('div', {}, ...shown));
  card.style.setProperty('--own', `var(--player-${index})`);
  return card;
}

/** A button that does not work stays focusable, so that the keyboard keeps its place. @param {HTMLElement} element @param {PanelButton} [button] */
function updateButton(element, button) {
  element.setAttribute('aria-disabled', `${!button?.enabled}`);
  if (!button) return;
  element.title = `${button.label} (${button.key})`;
  // In the page, "Menu" is the button in the header.
  setText(element.querySelector('span') ?? element, button.verb === 'menu' ? t('Other games') : button.label);
}

/** @param {Panel} panel */
function showButtons({ buttons, card, hint }) {
  const leading = card.kind === 'pause' ? ['pause', 'menu'] : ['act', 'again', 'menu'];
  const main = buttons.filter(({ verb }) => leading.includes(verb));
  const holder = byId('actions');
  const hadFocus = holder.contains(document.activeElement);
  rebuild('actions', main.map(({ verb, action, key }) => [verb, action, key]), () => main.map(({ verb, action, key }) => {
    const element = make('button', { className: verb === 'menu' ? '' : 'primary' }, make('span'), make('kbd', { ariaHidden: 'true' }, key));
    Object.assign(element.dataset, { verb, action });
    return element;
  }));
  // Not to the new first button, where the same key, pressed once too often, would answer a new question.
  if (hadFocus && !holder.contains(document.activeElement)) screen.focus();
  holder.classList.toggle('aimed', main.some(({ aimed }) => aimed));
  holder.querySelectorAll('button').forEach((element, i) => {
    updateButton(element, main[i]);
    element.dataset.corner = main[i].aimed ? corners.get(main[i].action) ?? ['ne', 'se', 'sw', 'nw'][i] : '';
    element.classList.toggle('hinted', hint >= 0 && main[i].action === hint);
  });
  byId('tools').querySelectorAll('button').forEach((element) => updateButton(element, buttons.find(({ verb }) => verb === element.dataset.verb)));
}

/** @param {Card} card */
const reportLines = ({ reports }) => reports.map(({ summary, detail }) => `${summary} ${detail}`.trim());

/** @param {Card} card */
const cardContents = (card) => [
  ...paragraphs(card.body),
  ...card.reports.map(({ summary, detail }) => make('p', {}, summary, make('span', { className: 'detail' }, detail))),
  ...card.keys.map(({ key, meaning }) => make('p', { className: 'key' }, make('kbd', {}, key), ` ${meaning}`)),
  ...paragraphs(card.footnote),
];

/** @param {Panel} panel */
function showCard({ card, guarded }) {
  const liesOnBoard = card.kind === 'pause' || card.kind === 'report';
  rebuild('card', liesOnBoard && card, () => {
    const close = make('button', { ariaLabel: t('Close'), className: 'quiet', onclick: () => { byId('card').hidden = true; } }, '×');
    byId('card').hidden = !liesOnBoard;
    byId('card').classList.toggle('celebrates', card.celebrates);
    return [...(card.kind === 'report' ? [close] : []), make('h2', {}, card.title), ...cardContents(card)];
  });
  // A hurried tap must not close the result before it is seen.
  byId('card').inert = guarded;
  if (card.kind !== 'help') return;
  setText(byId('reading-title'), card.title);
  if (!reading.open) built.delete('reading-body');
  rebuild('reading-body', card, () => cardContents(card));
  if (!reading.open) reading.showModal();
}

/** Words with no room beside the board lie on it until they are tapped away. @param {string} story @param {boolean} boardIsFree */
function showStory(story, boardIsFree) {
  const [words, note] = [byId('words'), byId('note')];
  setText(byId('story'), story);
  byId('story').hidden = false;
  const overflows = words.scrollHeight > words.clientHeight + 1;
  byId('story').hidden = overflows;
  const shown = overflows && boardIsFree ? story : '';
  rebuild('note', shown, () => {
    note.hidden = !shown;
    return [make('p', {}, shown), make('button', { onclick: () => { note.hidden = true; } }, t('Got it'))];
  });
}

export function showGame() {
  upright = suitsUpright();
  call('set_upright', upright);
  /** @type {Panel} */
  const panel = ask('panel');
  const { card } = panel;
  const story = panel.message.trim();
  outline = ask('compose_board', upright, 0);
  noteCorners();
  setText(byId('game-title'), panel.title);
  setText(byId('game-seed'), [panel.move, panel.seed].filter(Boolean).join(' · '));
  setText(byId('clock'), panel.clock);
  setText(byId('countdown'), panel.countdown);
  setText(byId('prompt'), panel.prompt);
  setText(byId('clock-note'), panel.opening ? '' : panel.clockNote);
  setText(byId('tie'), panel.tieOdds && `${panel.tieOdds} (${panel.oddsKind})`);
  byId('clock').classList.toggle('low', panel.clockIsLow);
  screen.classList.toggle('opening', panel.opening);
  byId('odds').setAttribute('aria-pressed', `${panel.oddsKind !== ''}`);
  board.setAttribute('aria-label', panel.title);
  if (!panel.moving && card.kind !== 'help') {
    const lines = [story, ...reportLines(card), card.kind === 'pause' ? card.title : panel.prompt];
    setText(byId('announcer'), [...lines, panel.countdown.replace(/\d+.*/, '…')].join(' ').trim());
  }
  rebuild('players', [panel.players, panel.oddsKind], () => panel.players.map((player, i) => playerCard(player, i, panel.oddsKind)));
  showButtons(panel);
  showCard(panel);
  showStory(story, card.kind === '' && !panel.moving && !panel.countdown);
  paintBoard();
}
