// Which students are listed, and in what order. "Previous" and "Next" walk the list as it was last
// chosen, so that a student who has just been decided does not drop out from under the teacher.
import { theClass } from './store.js';

/** @import { Mark, Student } from './types' */

const everyone = { search: '', status: 'all', criterion: '' };

/** `criterion` is an index as a text, or ''. `order` is that too, or 'name', 'status' or 'score'. */
export const listing = { ...everyone, order: 'name', isReversed: false };

/** @type {string[]} */
let walk = [];

/** @param {Mark} mark */
export const isUnsure = (mark) => mark.points === null && mark.status !== 'manual';

/** @param {Student} student */
export const copiesOf = (student) =>
  theClass.copies.filter((files) => files.some(({ id }) => id === student.id));

/** @param {Student} student @param {string} status @param {string} criterion */
function hasStatus(student, status, criterion) {
  const marks = criterion ? [student.marks[Number(criterion)]] : student.marks;
  const graded = criterion ? marks[0].status : student.status;
  /** @type {Record<string, () => boolean>} */
  const tests = {
    undecided: () => marks.some(({ points }) => points === null),
    unsure: () => marks.some(isUnsure),
    passed: () => graded === 'passed',
    failed: () => graded === 'failed',
    overridden: () => marks.some((mark) => mark.isTeachers && mark.status !== 'manual'),
    stale: () => marks.some((mark) => mark.isStale),
    interrupted: () => Boolean(student.isInterrupted),
    copied: () => copiesOf(student).length > 0,
  };
  return tests[status]?.() ?? true;
}

/** @param {string} status */
export const studentsWith = (status) => theClass.students.filter((student) => hasStatus(student, status, ''));

/** @param {string} text */
const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The server gives them in the order of their names. @param {Student} student */
function rankOf(student) {
  if (listing.order === 'name') return 0;
  if (listing.order === 'status') return ['', 'unsure', 'failed', 'passed'].indexOf(student.status);
  return (listing.order === 'score' ? student.score : student.marks[Number(listing.order)].points) ?? -1;
}

export function listedStudents() {
  const wanted = folded(listing.search.trim());
  const isFound = (/** @type {Student} */ { name, members }) =>
    !wanted || folded([name, ...members.people].join(' ')).includes(wanted);
  const students = theClass.students
    .filter((student) => isFound(student) && hasStatus(student, listing.status, listing.criterion))
    .sort((a, b) => rankOf(a) - rankOf(b));
  if (listing.isReversed) students.reverse();
  setWalk(students);
  return students;
}

export const clearFilters = () => Object.assign(listing, everyone);

/** @param {Student[]} students */
export function setWalk(students) {
  walk = students.map(({ id }) => id);
}

/** @param {string} id */
export const walkWith = (id) => (walk.includes(id) ? walk : theClass.students.map((student) => student.id));
