// The first screen: what is left to decide, the spread of the marks, and the class.
import { make } from '../../../ui/web/dom.js';
import { setWalk, studentsWith } from './class_list.js';
import { classTable } from './class_table.js';
import { box, card } from './parts.js';
import { theClass } from './store.js';
import { spellGrade, spellPoints, t } from './words.js';

/** @import { Student, View } from './types' */

const BARS = 10;

/** @param {number} count @param {string} title @param {string} detail @param {string} href */
function task(count, title, detail, href) {
  if (count === 0) return [];
  return [
    make('a', { className: 'task', href }, make('b', {}, `${count}`),
      make('span', {}, make('strong', {}, title), make('small', {}, detail))),
  ];
}

/** It leads through those students, one after another. */
function studentsTask(/** @type {string} */ status, /** @type {string} */ title,
  /** @type {string} */ detail) {
  const students = studentsWith(status);
  const links = task(students.length, title, detail, `#student/${students[0]?.id}`);
  for (const link of links) link.onclick = () => setWalk(students);
  return links;
}

export function tasksLeft() {
  const { criteria, students } = theClass;
  return [
    ...studentsTask('interrupted', t('Grading was interrupted'), t('Grade these again.')),
    ...studentsTask('unsure', t('The grader could not tell'), t('Read why, and give the points.')),
    ...criteria.flatMap(({ id, title, shows }, index) => {
      const left = shows ? students.filter(({ marks }) => marks[index].points === null).length : 0;
      return task(left, title, t('Only you can mark this. One key for each student.'), `#criterion/${id}`);
    }),
    ...studentsTask('stale', t('The evidence has changed'), t('They were graded again after you decided.')),
    ...task(students.filter(({ members }) => members.isOffered).length, t('Teams to confirm'),
      t('Their programs name other members.'), '#teams'),
  ];
}

function tasksCard() {
  const left = tasksLeft();
  const copies = task(studentsWith('copied').length, t('Copies'), t('The same but for spacing and comments.'),
    '#copies');
  const done = make('a', { className: 'task done', href: '#export' }, make('b', {}, '✓'),
    make('span', {}, make('strong', {}, t('Everything is decided')),
      make('small', {}, t('Export the marks.'))));
  return card(t('Left to decide'), box('tasks', ...left.length > 0 ? left : [done], ...copies));
}

/** Until a mark is final, it is the share of the points that have been decided. @param {Student} student */
function shareOf({ score, most, marks }) {
  if (score !== null) return score / most;
  const decided = marks.filter(({ points }) => points !== null);
  return decided.reduce((sum, mark) => sum + (mark.points ?? 0), 0)
    / decided.reduce((sum, mark) => sum + mark.most, 0);
}

function histogram() {
  const bars = Array.from({ length: BARS }, () => ({ final: 0, open: 0 }));
  for (const student of theClass.students) {
    const bar = bars[Math.min(BARS - 1, Math.floor(shareOf(student) * BARS + 1e-9))];
    if (bar) bar[student.score === null ? 'open' : 'final']++;
  }
  const tallest = Math.max(1, ...bars.map(({ final, open }) => final + open));
  return make('ol', { className: 'histogram' }, ...bars.map(({ final, open }, index) => {
    const [finalPart, openPart] = [box('final'), box('open')];
    finalPart.style.height = `calc(var(--tallest) * ${final / tallest})`;
    openPart.style.height = `calc(var(--tallest) * ${open / tallest})`;
    return make('li', {}, make('b', {}, `${final + open || ''}`), openPart, finalPart,
      make('small', {}, `${index * 100 / BARS}%`));
  }));
}

/** @param {string} figure @param {string} label */
const statistic = (figure, label) => make('p', {}, make('b', {}, figure), make('small', {}, label));

function statistics() {
  const { students, scale } = theClass;
  const marks = students.flatMap(({ score, grade }) => (score === null ? [] : [grade ?? score]));
  const figures = [statistic(t('%s of %s', marks.length, students.length), t('have a final mark'))];
  const pass = scale?.pass;
  if (marks.length > 0) {
    const mean = marks.reduce((sum, mark) => sum + mark) / marks.length;
    figures.push(statistic(scale ? spellGrade(mean) : spellPoints(mean), t('is their average')));
    if (pass) {
      figures.push(statistic(`${marks.filter((mark) => mark >= pass).length}`, t('reach the pass mark')));
    }
  }
  return box('statistics', ...figures);
}

function spreadCard() {
  const isOpen = theClass.students.some(({ score }) => score === null);
  return card(t('The spread of marks'), statistics(), histogram(),
    ...isOpen ? [make('small', {}, t('A striped bar counts only the points that are decided so far.'))] : []);
}

/** @returns {View} */
export function overview() {
  const top = box('overview', tasksCard(), spreadCard());
  const table = classTable();
  function refresh() {
    top.replaceChildren(tasksCard(), spreadCard());
    table.refresh?.();
  }
  return { element: box('stack', top, table.element), refresh };
}
