// Teams. Members that a program's header names get the mark only once the teacher has confirmed them.
import { make } from '../../../ui/web/dom.js';
import { Editor } from './editor.js';
import { box, button, card, field, nothingHere, studentLink } from './parts.js';
import { findStudent, theClass } from './store.js';
import { t } from './words.js';

/** @import { Student, View } from './types' */

/** @param {string[]} names */
const namesList = (names) => make('ul', { className: 'names' }, ...names.map((name) => make('li', {}, name)));

/** @param {Student} student */
export function teamEditor(student) {
  const members = make('textarea', { className: 'members', rows: 2 });
  const editor = new Editor(student, 'members', members);
  const typed = field(t('Team members, one on each line'), members);
  // It can be corrected, and is saved only by a button.
  const named = make('textarea', { value: student.members.named, rows: 3,
    ariaLabel: t('Team members, one on each line') });
  const confirm = () => offer.hidden || editor.set({ value: named.value });
  const offer = box('notice offer',
    make('p', {}, t('The program names these members. Anyone can type any name.')), named,
    button(t('Confirm the team'), confirm), button(t('Worked alone'), () => editor.set({ value: '' })));
  const group = box('group');
  function refresh() {
    const { isOffered, isGroup, people } = (findStudent(student.id) ?? student).members;
    editor.refresh();
    offer.hidden = !isOffered;
    typed.hidden = isGroup || isOffered;
    group.replaceChildren(...isGroup ? [make('small', {}, t("Moodle's group:")), namesList(people)] : []);
  }
  refresh();
  return { element: box('team', offer, typed, group, editor.notice), refresh, confirm };
}

/** @returns {View} */
export function teamsView() {
  const students = theClass.students.filter(({ members }) => members.isOffered || members.people.length > 1);
  const editors = students.map(teamEditor);
  const confirmAll = button(t('Confirm all these teams'), () => editors.forEach(({ confirm }) => confirm()));
  function refresh() {
    editors.forEach((editor) => editor.refresh());
    confirmAll.hidden = theClass.students.filter(({ members }) => members.isOffered).length < 2;
  }
  refresh();
  const teams = students.map((student, index) =>
    make('section', { className: 'card' }, make('h3', {}, studentLink(student, student.name)),
      editors[index].element)
  );
  const advice = t("Each member gets a row in the exports. Moodle's groups are read from its worksheet.");
  const element = box('stack', card(t('Teams'), make('p', {}, advice), confirmAll),
    teams.length > 0 ? box('cards', ...teams) : nothingHere(t('No submission names a team.')));
  return { element, refresh };
}
