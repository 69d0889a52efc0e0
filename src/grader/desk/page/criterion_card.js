// One criterion of one student: what the grader saw, and the fields in which the teacher decides.
import { make } from '../../../ui/web/dom.js';
import { reasonField } from './comments.js';
import { Editor } from './editor.js';
import { box, button, markBadge, statusChip } from './parts.js';
import { theClass } from './store.js';
import { spellPoints, statusLabel, t } from './words.js';

/** @import { Evidence, Mark, Student } from './types' */

/** @param {Evidence} evidence @param {() => void} keep */
function staleNotice({ earlierStatus, earlierMessage }, keep) {
  return box('notice', make('p', {}, t('This was graded again after you decided. Your points still count.')),
    make('small', {}, t('Before: %s', `${statusLabel(earlierStatus)}. ${earlierMessage}`)),
    button(t('Keep my decision'), keep));
}

/** @param {Mark} mark @param {Editor} editor */
function shortcuts(mark, editor) {
  const give = (/** @type {number} */ points) =>
    button(t('Give %s', spellPoints(points)), () => editor.set({ value: `${points}` }));
  if (mark.isTeachers) return [button(t('Put back'), () => editor.set({ value: '', reason: '' }))];
  return mark.most === 0 ? [] : [0, mark.most].filter((points) => points !== mark.points).map(give);
}

/** @param {Student} student @param {number} index */
export function criterionCard(student, index) {
  const { id, title, demand } = theClass.criteria[index];
  const points = make('input', { className: 'points', inputMode: 'decimal', autocomplete: 'off',
    ariaLabel: `${title}: ${t('Points')}` });
  const reason = reasonField(id, { placeholder: t('Why? The student reads this.'),
    ariaLabel: `${title}: ${t('Reason')}` });
  const editor = new Editor(student, id, points, reason.input);
  const [summary, said, outOf, buttons] = [make('summary'), box('evidence'), make('span'), box('shortcuts')];
  const first = student.marks[index];
  // When the program was never judged, its first criterion says why, and the others add nothing.
  const isNews = first.status === 'untested'
    ? index === 0 || student.marks[0].status !== 'untested'
    : first.status !== 'passed';
  const element = make('details', { className: 'criterion', id: `criterion-${id}`,
    open: isNews || Boolean(first.isTeachers || first.reason) }, summary, make('small', {}, demand), said,
    box('decide', points, outOf, buttons, reason.input, reason.list), editor.notice);
  let shownVersion = '';

  /** @param {Mark} mark @param {Evidence} [evidence] @param {() => void} [watch] Shows the move. */
  function refresh(mark, evidence, watch) {
    editor.refresh();
    const version = JSON.stringify([mark, evidence, Boolean(watch)]);
    if (version === shownVersion) return;
    shownVersion = version;
    element.open ||= Boolean(mark.isStale);
    summary.replaceChildren(make('span', {}, title), statusChip(mark.status), markBadge(mark));
    points.placeholder = mark.points === null || mark.isTeachers ? '' : spellPoints(mark.points);
    points.hidden = outOf.hidden = mark.most === 0;
    outOf.textContent = `/ ${spellPoints(mark.most)}`;
    // A reason is saved as its field is left. A button that was replaced just then would miss its click.
    const next = shortcuts(mark, editor);
    if (next.map((each) => each.textContent).join('') !== buttons.textContent) {
      buttons.replaceChildren(...next);
    }
    said.replaceChildren();
    if (evidence?.message && evidence.message !== demand) said.append(make('p', {}, evidence.message));
    if (evidence && watch) {
      said.append(
        button(evidence.move ? t('Show move %d', evidence.move) : t('Show the game'), watch, {
          className: 'watch',
        }),
      );
    }
    if (evidence && mark.isStale) said.append(staleNotice(evidence, () => editor.set({})));
  }
  return { element, refresh, editor };
}
