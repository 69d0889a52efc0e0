// A game's review: the chart of winning chances, each player's luck and dice, and the mistakes.
// The C program works it out a slice at each tick, so that the page never freezes. A progress bar is shown
// until it is done.
import { byId, inPlayerColour, make, rebuild, setText } from './dom.js';
import { ask } from './engine.js';
import { paintScene, piece } from './paint.js';

/** A chart of fewer pixels than this gets smaller lettering. */
const NARROW = 500;

const chart = byId('chart', HTMLCanvasElement);
const mistakes = byId('mistakes');

/** @param {Panel} panel */
const isReady = ({ percentReviewed }) => percentReviewed === 100;

/**
 * What a screen reader says. It leaves out the progress, which changes too often.
 * @param {Panel} panel
 */
export function reviewAloud(panel) {
  const { title, body, mistakes: found } = panel.card;
  if (!isReady(panel)) return [title];
  return [panel.selectedMistake === 0 ? body : '', found[panel.selectedMistake]?.text];
}

/** @param {Card['mistakes'][number]} mistake @param {number} action */
function mistakeItem({ player, text }, action) {
  const button = make('button', {}, text);
  Object.assign(button.dataset, { verb: 'mistake', action });
  return inPlayerColour(player, make('li', {}, button));
}

/** @param {Card['reports'][number]} report @param {number} player */
function luckItem({ summary, detail }, player) {
  return make('li', {}, piece(player), make('p', {}, summary, make('small', {}, ` ${detail}`)));
}

/**
 * Scrolls to the selected mistake only when the selection moves.
 * @param {number} selected
 */
function markMistake(selected) {
  const buttons = [...mistakes.querySelectorAll('button')];
  const marked = buttons.findIndex(({ ariaCurrent }) => ariaCurrent === 'true');
  buttons.forEach((button, index) => button.setAttribute('aria-current', `${index === selected}`));
  if (marked < 0 || marked === selected) return;
  buttons[selected].scrollIntoView({ block: 'nearest' });
  if (mistakes.contains(document.activeElement)) buttons[selected].focus();
}

/** @param {Panel} panel */
export function showReview(panel) {
  const { card } = panel;
  if (card.kind !== 'review') return;
  byId('working').hidden = isReady(panel);
  byId('findings').hidden = !isReady(panel);
  byId('progress', HTMLProgressElement).value = panel.percentReviewed;
  if (!isReady(panel)) {
    setText(byId('progress-text'), card.body);
    return;
  }
  setText(byId('chart-title'), card.title);
  setText(byId('mistakes-title'), card.body);
  rebuild('luck', card.reports, () => card.reports.map(luckItem));
  rebuild('mistakes', card.mistakes, () => card.mistakes.map(mistakeItem));
  markMistake(panel.selectedMistake);
  const scale = chart.clientWidth < NARROW ? 0.8 : 1;
  paintScene(chart, ask('compose_chart', chart.clientWidth / scale, chart.clientHeight / scale), scale);
}
