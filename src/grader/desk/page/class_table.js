// The table of students, with its filters.
import { make, setText } from '../../../ui/web/dom.js';
import { clearFilters, copiesOf, listedStudents, listing } from './class_list.js';
import { box, button, field, gradeOf, markBadge, select, statusChip, studentLink } from './parts.js';
import { theClass } from './store.js';
import { spellPoints, t } from './words.js';

/** @import { Student, View } from './types' */

/** A large class shows these at once, and the rest as they are scrolled to. */
const ROWS_AT_A_TIME = 60;

/** @param {Student} student */
function tagsOf(student) {
  const { people } = student.members;
  const tags = [people.length > 1 && t('team of %d', people.length), student.adjustment.value,
    copiesOf(student).length > 0 && t('copy'), student.comment.value && t('comment')];
  return tags.flatMap((tag) => (tag ? [make('small', { className: 'tag' }, tag)] : []));
}

/** @param {Student} student */
function rowOf(student) {
  return make('tr', {}, make('th', { scope: 'row' }, studentLink(student, student.name), ...tagsOf(student)),
    make('td', {}, statusChip(student.status)),
    ...student.marks.map((mark) => make('td', { className: 'criterion' }, markBadge(mark))),
    make('td', { className: 'total' },
      make('span', {}, student.score === null ? '—' : spellPoints(student.score)),
      ...student.grade === null ? [] : [make('b', {}, gradeOf(student))]));
}

/** @param {() => void} refresh */
function headingsRow(refresh) {
  const columns = [['name', t('Student'), ''], ['status', t('Result'), ''],
    ...theClass.criteria.map(({ title }, index) => [`${index}`, title, 'criterion']), ['score',
    theClass.scale ? t('Points and grade') : t('Points'), 'total']];
  return make('tr', {}, ...columns.map(([order, title, className]) => {
    const sort = () => {
      Object.assign(listing, { order, isReversed: listing.order === order && !listing.isReversed });
      refresh();
      document.getElementById(`by-${order}`)?.focus();
    };
    const direction = listing.isReversed ? 'descending' : 'ascending';
    return make('th', { scope: 'col', className, ariaSort: listing.order === order ? direction : null },
      button(title, sort, { id: `by-${order}` }));
  }));
}

function makeFilters() {
  const statuses = select([['all', t('Everyone')], ['undecided', t('Left to decide')], ['unsure',
    t('The grader could not tell')], ['failed', t('Failed')], ['passed', t('Passed')], ['overridden',
    t('Overridden by you')], ['stale', t('The evidence has changed')], ['copied', t('Copies')]]);
  const titles = theClass.criteria.map(({ title },
    index) => /** @type {[string, string]} */ ([`${index}`, title])
  );
  return {
    search: make('input', { type: 'search', id: 'search' }),
    status: Object.assign(statuses, { id: 'status' }),
    criterion: Object.assign(select([['', t('Any')], ...titles]), { id: 'criterion' }),
  };
}

/** @returns {View} */
export function classTable() {
  const filters = makeFilters();
  const [head, body, count, end] = [make('thead'), make('tbody'), make('small', { role: 'status' }),
    box('end')];
  const showAll = button(t('Show everyone'), () => {
    clearFilters();
    refresh();
  }, { className: 'quiet' });
  let students = /** @type {Student[]} */ ([]);
  const addRows = (/** @type {number} */ more) =>
    body.append(...students.slice(body.rows.length, body.rows.length + more).map(rowOf));

  function refresh() {
    const shown = Math.max(body.rows.length, ROWS_AT_A_TIME);
    students = listedStudents();
    for (const [key, control] of Object.entries(filters)) control.value = Reflect.get(listing, key);
    head.replaceChildren(headingsRow(refresh));
    body.replaceChildren();
    addRows(shown);
    setText(count, t('%s of %s', students.length, theClass.students.length));
    showAll.hidden = students.length === theClass.students.length;
  }

  for (const [key, control] of Object.entries(filters)) {
    control.addEventListener('input', () => {
      Reflect.set(listing, key, control.value);
      // A criterion alone would list everyone still.
      if (key === 'criterion' && control.value && listing.status === 'all') {
        listing.status = theClass.criteria[Number(control.value)].shows ? 'undecided' : 'failed';
      }
      refresh();
    });
  }
  new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && addRows(ROWS_AT_A_TIME), {
    rootMargin: '800px',
  }).observe(end);
  refresh();
  const element = make('section', { className: 'card', id: 'students' },
    box('filters', box('heading', make('h2', {}, t('The students')), count, showAll),
      field(t('Name'), filters.search), field(t('Show'), filters.status),
      field(t('Criterion'), filters.criterion)), make('table', {}, head, body), end);
  return { element, refresh };
}
