// Shows the game: its board on a canvas, and its panel as elements. The panel is all the words and buttons
// around the board, as the C program gives them.
//
// showGame runs for every frame of an animation, so it changes only what differs (setText, rebuild). That
// also keeps the keyboard's focus in place, and a screen reader from repeating itself.
import { showButtons } from './buttons.js';
import { byId, forgetBuiltParts, inPlayerColour, make, paragraphs, rebuild, setText } from './dom.js';
import { ask, call, t } from './engine.js';
import { showMoves } from './moves.js';
import { MIN_FONT_SIZE, paintScene, piece } from './paint.js';
import { reviewAloud, showReview } from './review.js';
import { linkParts } from './table_link.js';

const screen = byId('game');
const board = byId('board', HTMLCanvasElement);
const reading = byId('help', HTMLDialogElement);

/** @type {Outline} */
let outline = { width: 1, height: 1, targets: [] };
let upright = false;

export function forgetView() {
  forgetBuiltParts();
  setText(byId('announcer'), '');
}

/**
 * The action under a point of the window, if any.
 * @param {number} clientX
 * @param {number} clientY
 */
export function actionAt(clientX, clientY) {
  const { left, top, width } = board.getBoundingClientRect();
  const [x, y] = [clientX - left, clientY - top].map((offset) => (offset * outline.width) / width);
  const contains = (/** @type {Box} */ [x0, y0, w, h]) => x >= x0 && x < x0 + w && y >= y0 && y < y0 + h;
  // The last target is the one on top.
  return outline.targets.filter(({ box }) => contains(box)).pop()?.action;
}

/** @param {Outline} scene @param {number} width @param {number} height */
const scaleToFit = (scene, width, height) => Math.min(width / scene.width, height / scene.height);

/**
 * Whether to turn the board upright. In a tall window a long board always turns, and any other if that makes
 * it larger. This measures the window and not the stage, whose height changes with the words below it.
 */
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
  outline = ask('compose_board', upright, MIN_FONT_SIZE / scale);
  paintScene(board, outline, scale);
}

/** @param {PanelPlayer} player @param {number} index @param {string} oddsKind */
function playerCard({ name, level, odds, active, absent, facts }, index, oddsKind) {
  // The first fact is the score. The board shows the others, so here they are only for screen readers.
  const shown = Object.entries(facts).map(([label, value], i) => {
    const caption = make('span', { className: 'label' }, `${label} `);
    return make('span', { className: i > 0 ? 'visually-hidden' : '' }, caption, make('b', {}, value));
  });
  if (odds) {
    shown.push(make('span', { className: 'odds' }, make('b', {}, odds), make('i', {}, ` ${oddsKind}`)));
  }
  const tag = make('small', { className: absent ? 'absent' : '' }, level && ` ${level}`);
  const title = make('strong', {}, name, tag);
  const item = make('li', { ariaCurrent: `${active}` }, piece(index), title, make('div', {}, ...shown));
  return inPlayerColour(index, item);
}

/** @param {Card['reports'][number]} report */
const reportLine = ({ summary, detail }) =>
  make('p', {}, summary, make('span', { className: 'detail' }, detail));

/** @param {Card['keys'][number]} key */
const keyLine = ({ key, meaning }) => make('p', { className: 'key' }, make('kbd', {}, key), ` ${meaning}`);

/** @param {Card} card */
const cardContents = (card) => [
  ...linkParts(card),
  ...paragraphs(card.body),
  ...card.reports.map(reportLine),
  ...card.record ? [make('p', { className: 'record' }, card.record)] : [],
  ...card.keys.map(keyLine),
  ...paragraphs(card.footnote),
];

/**
 * The scraps' places follow the golden ratio, which scatters them evenly.
 * @param {unknown} _
 * @param {number} index
 */
function confettiScrap(_, index) {
  const scrap = inPlayerColour(index % 4, make('i'));
  scrap.style.left = `${(index * 61.8) % 98}%`;
  scrap.style.animationDelay = `${(index * 137) % 900}ms`;
  scrap.style.animationDuration = `${1500 + (index * 271) % 900}ms`;
  return scrap;
}

/** @param {Event} event */
const hideParent = ({ target }) =>
  /** @type {Element} */ (target).parentElement?.toggleAttribute('hidden', true);

/**
 * A card lies on the board, such as the result; or, if it is the help, opens in a dialog.
 * @param {Panel} panel
 */
function showCard({ card, debouncing }) {
  const liesOnBoard = ['pause', 'report', 'lobby'].includes(card.kind);
  rebuild('card', liesOnBoard && card, () => {
    const close = make('button', { ariaLabel: t('Close'), className: 'quiet close', onclick: hideParent },
      '×');
    byId('card').hidden = !liesOnBoard;
    byId('card').classList.toggle('celebrates', card.celebrates);
    return [...(card.kind === 'report' ? [close] : []), make('h2', {}, card.title), ...cardContents(card)];
  });
  rebuild('confetti', card.celebrates, () => Array.from({ length: card.celebrates ? 48 : 0 }, confettiScrap));
  // A hurried tap must not close the result before it is seen.
  byId('card').inert = debouncing;
  if (card.kind !== 'help') return;
  setText(byId('help-title'), card.title);
  // The first screen's rules use that dialog too, so it is filled whenever it opens.
  rebuild('help-body', [card, reading.open], () => cardContents(card));
  if (!reading.open) reading.showModal();
}

/**
 * Tells the latest move beside the board, after the player's own if the list of moves is not in view. Where
 * both do not fit, they are told in brief. Words that still do not fit lie on the board until they are
 * dismissed.
 * @param {Panel} panel
 * @param {boolean} boardIsFree
 */
function showStory({ message, ownTurn, round }, boardIsFree) {
  const [words, note, story] = [byId('words'), byId('note'), message.trim()];
  const keepsOwn = ownTurn && byId('moves').getClientRects().length === 0;
  const tellings = [...keepsOwn ? [[ownTurn, story], [round, '']] : [], ['', story]];
  byId('story').hidden = false;
  const overflows = tellings.every(([own, latest]) => {
    setText(byId('own-turn'), own);
    setText(byId('story'), latest);
    return words.scrollHeight > words.clientHeight + 1;
  });
  byId('story').hidden = overflows;
  const shown = overflows && boardIsFree ? story : '';
  rebuild('note', shown, () => {
    note.hidden = !shown;
    return [make('p', {}, shown), make('button', { onclick: hideParent }, t('Got it'))];
  });
}

/**
 * Tells a screen reader what has happened, once nothing moves.
 * @param {Panel} panel
 */
function announce(panel) {
  const { card, prompt, countdown } = panel;
  if (panel.moving || card.kind === 'help') return;
  const lines = card.kind === 'review' ? reviewAloud(panel) : [
    panel.message.trim(),
    ...card.reports.map(({ summary, detail }) => `${summary} ${detail}`.trim()),
    card.kind === 'lobby' ? card.body : '',
    card.kind === 'pause' ? card.title : prompt,
    card.record,
    countdown.replace(/\d+.*/, '…'), // without its number, or it would be said again each second
  ];
  setText(byId('announcer'), lines.filter(Boolean).join(' '));
}

export function showGame() {
  const focused = document.activeElement;
  const hadFocus = screen.contains(focused);
  upright = suitsUpright();
  call('set_upright', upright);
  /** @type {Panel} */
  const panel = ask('panel');
  const { card, players, oddsKind } = panel;
  outline = ask('compose_board', upright, 0);
  document.body.style.setProperty('--shape', `${outline.width / outline.height}`);
  setText(byId('game-title'), panel.title);
  const subtitle = [panel.move, `${panel.move && ' · '}${panel.seed}`];
  rebuild('game-seed', subtitle, () => subtitle.map((part) => make('span', {}, part)));
  setText(byId('score'), panel.score);
  setText(byId('clock'), panel.clock);
  setText(byId('countdown'), panel.countdown);
  setText(byId('prompt'), panel.prompt);
  setText(byId('clock-note'), panel.opening ? '' : panel.clockNote);
  setText(byId('tie'), panel.tieOdds && `${panel.tieOdds} (${oddsKind})`);
  byId('clock').classList.toggle('low', panel.clockIsLow);
  screen.classList.toggle('opening', panel.opening);
  screen.classList.toggle('lobby', card.kind === 'lobby');
  document.body.classList.toggle('reviewing', panel.reviewing);
  byId('odds').setAttribute('aria-pressed', `${oddsKind !== ''}`);
  board.setAttribute('aria-label', panel.title);
  announce(panel);
  rebuild('players', [players, oddsKind], () => players.map((player, i) => playerCard(player, i, oddsKind)));
  showButtons(panel, outline);
  showMoves(panel);
  showCard(panel);
  showReview(panel);
  showStory(panel, card.kind === '' && !panel.moving && !panel.countdown);
  paintBoard();
  // If the focused button has gone, the focus moves to the screen. On a new button, the same key pressed once
  // too often would answer a new question.
  if (hadFocus && focused?.getClientRects().length === 0) screen.focus();
}
