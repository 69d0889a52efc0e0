// Shows the game: its board on the canvas, and its panel as elements.
import { showButtons } from './buttons.js';
import { byId, forgetBuilt, make, ownedBy, paragraphs, rebuild, setText } from './dom.js';
import { ask, call, t } from './engine.js';
import { linkParts } from './lobby.js';
import { showMoves } from './moves.js';
import { LEAST_TYPE, paintScene, piece } from './paint.js';
import { reviewAloud, showReview } from './review.js';

const screen = byId('game');
const board = byId('board', HTMLCanvasElement);
const reading = byId('reading', HTMLDialogElement);

/** @type {Outline} */
let outline = { width: 1, height: 1, targets: [] };
let upright = false;

export function forgetView() {
  forgetBuilt();
  setText(byId('announcer'), '');
}

/** The action under a point of the window, if any. @param {number} clientX @param {number} clientY */
export function actionAt(clientX, clientY) {
  const { left, top, width } = board.getBoundingClientRect();
  const [x, y] = [clientX - left, clientY - top].map((offset) => (offset * outline.width) / width);
  return outline.targets.filter(({ box }) => x >= box[0] && x < box[0] + box[2] && y >= box[1] && y < box[1] + box[3]).pop()?.action;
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
  // The board draws all but the score, so the rest is only for screen readers.
  const shown = Object.entries(facts).map(([label, value], i) => make('span', { className: i > 0 ? 'unseen' : '' }, make('span', { className: 'label' }, `${label} `), make('b', {}, value)));
  if (odds) shown.push(make('span', { className: 'odds' }, make('b', {}, odds), make('i', {}, ` ${oddsKind}`)));
  return ownedBy(index, make('li', { ariaCurrent: `${active}` }, piece(index),
    make('strong', {}, name, make('small', {}, level && ` ${level}`)), make('div', {}, ...shown)));
}

/** @param {Card} card */
const reportLines = ({ reports }) => reports.map(({ summary, detail }) => `${summary} ${detail}`.trim());

/** @param {Card} card */
const cardContents = (card) => [
  ...linkParts(card),
  ...paragraphs(card.body),
  ...card.reports.map(({ summary, detail }) => make('p', {}, summary, make('span', { className: 'detail' }, detail))),
  ...card.record ? [make('p', { className: 'record' }, card.record)] : [],
  ...card.keys.map(({ key, meaning }) => make('p', { className: 'key' }, make('kbd', {}, key), ` ${meaning}`)),
  ...paragraphs(card.footnote),
];

/** Its places follow the golden ratio, which scatters them evenly. @param {unknown} _ @param {number} index */
function confettiScrap(_, index) {
  const scrap = ownedBy(index % 4, make('i'));
  Object.assign(scrap.style, { left: `${(index * 61.8) % 98}%`, animationDelay: `${(index * 137) % 900}ms`, animationDuration: `${1500 + (index * 271) % 900}ms` });
  return scrap;
}

/** @param {Panel} panel */
function showCard({ card, guarded }) {
  const liesOnBoard = ['pause', 'report', 'lobby'].includes(card.kind);
  rebuild('card', liesOnBoard && card, () => {
    const close = make('button', { ariaLabel: t('Close'), className: 'quiet close', onclick: () => { byId('card').hidden = true; } }, '×');
    byId('card').hidden = !liesOnBoard;
    byId('card').classList.toggle('celebrates', card.celebrates);
    return [...(card.kind === 'report' ? [close] : []), make('h2', {}, card.title), ...cardContents(card)];
  });
  rebuild('confetti', card.celebrates, () => Array.from({ length: card.celebrates ? 48 : 0 }, confettiScrap));
  // A hurried tap must not close the result before it is seen.
  byId('card').inert = guarded;
  if (card.kind !== 'help') return;
  setText(byId('reading-title'), card.title);
  // The first screen's rules use that dialog too, so it is filled whenever it opens.
  rebuild('reading-body', [card, reading.open], () => cardContents(card));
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

/** @param {Panel} panel */
function announce(panel) {
  const { card, prompt, countdown } = panel;
  if (panel.moving || card.kind === 'help') return;
  const lines = card.kind === 'review' ? reviewAloud(panel)
    : [panel.message.trim(), ...reportLines(card), card.kind === 'lobby' ? card.body : '', card.kind === 'pause' ? card.title : prompt, card.record, countdown.replace(/\d+.*/, '…')];
  setText(byId('announcer'), lines.filter(Boolean).join(' '));
}

export function showGame() {
  const focused = document.activeElement;
  const hadFocus = screen.contains(focused);
  upright = suitsUpright();
  call('set_upright', upright);
  /** @type {Panel} */
  const panel = ask('panel');
  const { card } = panel;
  outline = ask('compose_board', upright, 0);
  document.body.style.setProperty('--shape', `${outline.width / outline.height}`);
  setText(byId('game-title'), panel.title);
  rebuild('game-seed', [panel.move, panel.seed], () => [make('span', {}, panel.move), make('span', {}, `${panel.move && ' · '}${panel.seed}`)]);
  setText(byId('score'), panel.score);
  setText(byId('clock'), panel.clock);
  setText(byId('countdown'), panel.countdown);
  setText(byId('prompt'), panel.prompt);
  setText(byId('clock-note'), panel.opening ? '' : panel.clockNote);
  setText(byId('tie'), panel.tieOdds && `${panel.tieOdds} (${panel.oddsKind})`);
  byId('clock').classList.toggle('low', panel.clockIsLow);
  screen.classList.toggle('opening', panel.opening);
  screen.classList.toggle('lobby', card.kind === 'lobby');
  document.body.classList.toggle('reviewing', panel.reviewing);
  byId('odds').setAttribute('aria-pressed', `${panel.oddsKind !== ''}`);
  board.setAttribute('aria-label', panel.title);
  announce(panel);
  rebuild('players', [panel.players, panel.oddsKind], () => panel.players.map((player, i) => playerCard(player, i, panel.oddsKind)));
  showButtons(panel, outline);
  showMoves(panel);
  showCard(panel);
  showReview(panel);
  showStory(panel.message.trim(), card.kind === '' && !panel.moving && !panel.countdown);
  paintBoard();
  // Not to a new button, where the same key, pressed once too often, would answer a new question.
  if (hadFocus && focused?.getClientRects().length === 0) screen.focus();
}
