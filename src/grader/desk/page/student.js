// One submission, side by side: its criteria, its recorded game and its source.
import { make } from '../../../ui/web/dom.js';
import { copiesOf, isUnsure, walkWith } from './class_list.js';
import { reasonField } from './comments.js';
import { copiesList } from './copies.js';
import { criterionCard } from './criterion_card.js';
import { Editor } from './editor.js';
import { showMessage } from './message.js';
import { boardImage, box, button, card, field, gradeOf, nothingHere, pointsOf,
  terminalScreen } from './parts.js';
import { Playback } from './playback.js';
import { addressOf, ask, messageOf } from './server.js';
import { sourcesView } from './sources.js';
import { findStudent, theClass } from './store.js';
import { teamEditor } from './teams.js';
import { t } from './words.js';

/** @import { Game, Student, View, Work } from './types' */

/** @param {Student} student */
function walkLinks({ id }) {
  const walk = walkWith(id);
  const place = walk.indexOf(id);
  const link = (/** @type {string | undefined} */ other, /** @type {string} */ label) =>
    make('a', { className: 'button', href: other ? `#student/${other}` : '#' },
      other ? label : t('The class'));
  const [previous, next] = [link(walk[place - 1], `‹ ${t('Previous')}`),
    link(walk[place + 1], `${t('Next')} ›`)];
  previous.hidden = place === 0;
  const element = box('walk', previous, make('small', {}, t('%s of %s', place + 1, walk.length)), next);
  return { element, previous, next };
}

/** The adjustment, the comment and the team. @param {Student} student @returns {View} */
function wholeSubmission(student) {
  const amount = make('input', { id: 'adjustment', placeholder: '-10%', autocomplete: 'off' });
  const reason = reasonField('adjustment', { id: 'adjustment-reason', placeholder: t('Handed in late') });
  const comment = make('textarea', { id: 'comment', rows: 3 });
  const [adjusting, commenting] = [new Editor(student, 'adjustment', amount, reason.input),
    new Editor(student, 'comment', comment)];
  const team = teamEditor(student);
  const page = make('a', { href: addressOf('page', { id: student.id }), target: '_blank' },
    t('See the page that the student gets'));
  return {
    element: card(t('The whole submission'),
      box('adjust', field(t('Adjustment'), amount), field(t('Reason'), reason.input), reason.list),
      adjusting.notice, field(t('Your comment'), comment), commenting.notice, team.element, page),
    refresh: () => [adjusting, commenting, team].forEach((each) => each.refresh?.()),
  };
}

/** @param {Student} student @param {Work} work @param {Game[]} games */
function playbackOf(student, { evidence }, games) {
  if (games.length === 0) return undefined;
  const faults = evidence.map((each, index) => ({ ...each, title: theClass.criteria[index].title }))
    .filter(({ game }, index) => game > 0 && student.marks[index].status === 'failed');
  const playback = new Playback(games,
    (game, move, last) =>
      faults.filter((fault) => fault.game === game && Math.min(fault.move || last, last) === move)
        .map(({ title }) => `${title}: ${t('failed')}`));
  const first = faults.find(({ game }) => playback.has(game));
  if (first) playback.jump(first.game, first.move);
  return playback;
}

/** For a submission with no recorded game. @param {Student} student @param {Work} work */
function stillPicture(student, { screen }) {
  if (student.hasBoard) return box('stage', boardImage(student));
  return screen ? terminalScreen(screen) : nothingHere(t('No game is recorded of this submission.'));
}

/** What must be looked at, above the criteria. @param {Student} student @param {Editor[]} editors */
function noticesOf(student, editors) {
  const notices = [];
  const copies = copiesOf(student);
  const unsure = student.marks.flatMap((mark, index) => (isUnsure(mark) ? [{ ...mark, index }] : []));
  const giveAll = (/** @type {number} */ share) => () =>
    unsure.forEach(({ index, most }) => editors[index].set({ value: `${most * share}` }));
  if (student.isInterrupted) {
    notices.push(box('notice', make('p', {}, t('Grading was stopped before it came to this one.'))));
  }
  if (copies.length > 0) {
    notices.push(
      box('notice', make('p', {}, t('The same but for spacing and comments.')), ...copies.map(copiesList)),
    );
  }
  if (unsure.length > 1) {
    notices.push(
      box('notice', make('p', {}, t('The grader could not tell %d criteria.', unsure.length)),
        button(t('Give them 0'), giveAll(0)), button(t('Give them all their points'), giveAll(1))),
    );
  }
  return notices;
}

/** All that the evidence depends on. @param {Student} student */
const gradingOf = ({ gradingDigest, marks }) =>
  JSON.stringify([gradingDigest, marks.map(({ isStale }) => isStale)]);

class StudentView {
  /** @type {Work | undefined} */
  #work;
  /** @type {Playback | undefined} */
  #playback;
  #grading = '';
  #file = make('small');
  #outcome = box('outcome');
  #notices = box('notices');
  #game = box('pane');
  #source = box('pane');
  #student;
  #cards;
  #whole;
  #walk;

  /** @param {Student} student */
  constructor(student) {
    this.#student = student;
    this.#cards = theClass.criteria.map((_, index) => criterionCard(student, index));
    this.#whole = wholeSubmission(student);
    this.#walk = walkLinks(student);
    const criteria = card(t('Criteria'), this.#notices, ...this.#cards.map(({ element }) => element));
    this.element = box('student',
      box('title', box('name', make('h2', {}, student.name), this.#file), this.#outcome, this.#walk.element),
      box('stack marks', criteria, this.#whole.element), card(t('Its game'), this.#game),
      card(t('Its source'), this.#source));
    this.refresh();
  }

  /** @param {KeyboardEvent} event */
  onKey({ key }) {
    if (key === 'n') this.#walk.next.click();
    if (key === 'p' && !this.#walk.previous.hidden) this.#walk.previous.click();
  }

  refresh() {
    const student = this.#student = findStudent(this.#student.id) ?? this.#student;
    if (gradingOf(student) !== this.#grading) this.#load().catch((error) => showMessage(messageOf(error)));
    this.#outcome.replaceChildren(make('span', {}, pointsOf(student)), make('b', {}, gradeOf(student)));
    const notices = noticesOf(student, this.#cards.map(({ editor }) => editor));
    if (notices.map((each) => each.textContent).join('') !== this.#notices.textContent) {
      this.#notices.replaceChildren(...notices);
    }
    this.#cards.forEach((each, index) => {
      const evidence = this.#work?.evidence[index];
      const watch = evidence && this.#playback?.has(evidence.game) ? () => this.#watch(index) : undefined;
      each.refresh(student.marks[index], evidence, watch);
    });
    this.#whole.refresh?.();
  }

  /** @param {number} index */
  #watch(index) {
    const evidence = this.#work?.evidence[index];
    if (evidence) this.#playback?.jump(evidence.game, evidence.move);
    this.#game.scrollIntoView({ block: 'nearest' });
  }

  async #load() {
    const student = this.#student;
    this.#grading = gradingOf(student);
    const [work, games] = await Promise.all([ask('work', { id: student.id }),
      ask('games', { id: student.id })]);
    this.#work = work;
    this.#playback = playbackOf(student, work, games);
    this.#file.textContent = work.file;
    this.#game.replaceChildren(this.#playback?.element ?? stillPicture(student, work));
    this.#source.replaceChildren(sourcesView(work.sources));
    this.refresh();
  }
}

/** @param {string} id @returns {View | undefined} */
export function studentView(id) {
  const student = findStudent(id);
  return student && new StudentView(student);
}
