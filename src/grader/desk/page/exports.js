// The final marks, as files to download. Each waits for the changes that are still being saved.
import { make } from '../../../ui/web/dom.js';
import { studentsWith } from './class_list.js';
import { showMessage } from './message.js';
import { tasksLeft } from './overview.js';
import { box, button, card, field, select, studentLink } from './parts.js';
import { scaleCard, worthCard } from './scheme.js';
import { ask, messageOf, request } from './server.js';
import { inTurn, reloadIfChanged, theClass } from './store.js';
import { decimalMark, t } from './words.js';

/** @import { View } from './types' */

/** @param {Blob} contents @param {string} name */
function download(contents, name) {
  make('a', { href: URL.createObjectURL(contents), download: name }).click();
}

/** @param {string} route @param {Record<string, string>} query @param {string} ending */
function downloadFrom(route, query, ending) {
  inTurn(async () => download(await (await request(route, query)).blob(), `${theClass.folder}-${ending}`))
    .catch((error) => showMessage(messageOf(error)));
}

function worksheetCard() {
  const chooser = make('input', { type: 'file', id: 'worksheet', accept: '.csv,.txt',
    className: 'visually-hidden' });
  const replace = make('input', { type: 'checkbox', id: 'replace' });
  const notes = make('div', { id: 'worksheet-notes', role: 'status' });

  /** @param {File} file */
  async function fill(file) {
    const query = { name: file.name, replace: replace.checked ? 'yes' : '' };
    const filled = await inTurn(() => ask('worksheet', query, file));
    const name = `${file.name.replace(/\.[^.]*$/, '')}-graded.csv`;
    download(new Blob([filled.text], { type: 'text/csv' }), name);
    notes.replaceChildren(make('p', {}, t("The worksheet to upload is '%s'.", name)));
    if (filled.notes) notes.append(box('notice lines', filled.notes));
    await reloadIfChanged();
  }

  chooser.onchange = () => {
    const [file] = chooser.files ?? [];
    if (file) fill(file).catch((error) => notes.replaceChildren(box('refusal', messageOf(error))));
    chooser.value = '';
  };
  return card(t("Moodle's worksheet"),
    make('p', {},
      t('Download the grading worksheet from Moodle, and choose it here. You get a filled copy.')),
    make('label', { className: 'button main' }, t('Choose the worksheet'), chooser),
    make('label', { className: 'check' }, replace, t('Write over the marks that it already has')), notes);
}

function gradebookCard() {
  const separator = select([[',', t('With a point: 5.5')], [';', t('With a comma: 5,5')]],
    decimalMark === ',' ? ';' : ',');
  const onclick = () => downloadFrom('gradebook', { separator: separator.value }, 'final.csv');
  return card(t('The gradebook'), make('p', {}, t('A sheet with a row for each student.')),
    field(t('Decimals'), separator), button(t('Download the sheet'), onclick, { id: 'gradebook' }));
}

function pagesCard() {
  return card(t("The students' pages"),
    make('p', {},
      t('A page for each submission, with its final mark and your comments. Each can be sent alone.')),
    button(t('Download the pages'), () => downloadFrom('pages', {}, 'final.zip'), { id: 'pages' }));
}

function leftCards() {
  const [tasks, undecided] = [tasksLeft(), studentsWith('undecided')];
  if (tasks.length === 0) return [];
  const element = card(t('Left to decide'), box('tasks', ...tasks));
  if (undecided.length > 0) {
    element.append(make('p', {}, t('These have no final mark. Their cells stay empty, and are never 0.')),
      box('row', ...undecided.map((student) => studentLink(student, student.name))));
  }
  return [element];
}

/** @returns {View} */
export function exportsView() {
  const left = make('div', { id: 'left' }, ...leftCards());
  const scheme = [scaleCard(), worthCard()];
  function refresh() {
    left.replaceChildren(...leftCards());
    scheme.forEach((each) => each.refresh?.());
  }
  const element = box('stack exports', left, scheme[0].element,
    box('cards', worksheetCard(), gradebookCard(), pagesCard()), scheme[1].element);
  return { element, refresh };
}
