// Small pieces that several screens share. Whatever they are given as text stays text.
import { make } from '../../../ui/web/dom.js';
import { addressOf } from './server.js';
import { spellGrade, spellPoints, statusLabel, t } from './words.js';

/** @import { Mark, Student } from './types' */

/** @param {string} className @param {...(Node | string)} children */
export const box = (className, ...children) => make('div', { className }, ...children);

/** @param {string} title @param {...(Node | string)} children */
export const card = (title, ...children) =>
  make('section', { className: 'card' }, make('h2', {}, title), ...children);

/** @param {string} label @param {() => void} onclick @param {Partial<HTMLButtonElement>} [properties] */
export const button = (label, onclick, properties) =>
  make('button', { type: 'button', onclick, ...properties }, label);

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) =>
  make('label', { className: 'field' }, make('span', {}, label), control);

/** @param {[string, string][]} options Each is a value and its label. @param {string} [value] */
export function select(options, value = options[0]?.[0]) {
  return make('select', {},
    ...options.map(([each, label]) => make('option', { value: each, selected: each === value }, label)));
}

/** @param {{ id?: string }} student @param {string} name */
export const studentLink = ({ id }, name) => make('a', { href: `#student/${id}` }, name);

/** @param {string} status */
export const statusChip = (status) =>
  make('span', { className: `chip ${status || 'unsure'}` }, statusLabel(status));

/** How a criterion's points are coloured. @param {Mark} mark */
export function toneOf({ points, most, status }) {
  if (points === null) return 'undecided';
  if (most === 0) return { passed: 'full', failed: 'none', untested: 'undecided', manual: 'some' }[status];
  if (points === most) return 'full';
  return points === 0 ? 'none' : 'some';
}

/** @param {Mark} mark */
export function markBadge(mark) {
  const text = mark.most === 0 ? { passed: '✓', failed: '✗', untested: '?', manual: '–' }[mark.status] : null;
  return make('span', {
    className: `badge ${toneOf(mark)}${mark.isTeachers ? ' teachers' : ''}${mark.isStale ? ' stale' : ''}`,
  }, text ?? (mark.points === null ? '?' : spellPoints(mark.points)));
}

/** @param {Student} student */
export const pointsOf = ({ score, most }) =>
  score === null ? t('No final mark yet') : t('%s of %s', spellPoints(score), spellPoints(most));

/** @param {Student} student */
export const gradeOf = ({ grade }) => (grade === null ? '' : spellGrade(grade));

/** A drawing is always an image, in which nothing can run. @param {Student} student */
export const boardImage = ({ id, gradingDigest }) =>
  make('img', { loading: 'lazy', alt: t('The board'), src: addressOf('board', { id, gradingDigest }) });

/** A terminal's screen, whose type shrinks until its longest line fits. @param {string} text */
export function terminalScreen(text) {
  const element = box('fit', make('pre', { className: 'terminal' }, text));
  const columns = text.split('\n').reduce((widest, line) => Math.max(widest, line.length), 40);
  element.style.setProperty('--columns', `${columns}`);
  return element;
}

/** @param {string} words */
export const nothingHere = (words) => make('p', { className: 'nothing' }, words);
