// The teacher's screen: logs in, verdicts out. The C program gives the verdicts, as `recreo check` does.
// The logs never leave the device. All are checked again whenever the list, the rules
// or the language changes.
import { byId, format, make, setChildren, setText, showMessage } from './dom.js';
import { ask, decodeLog, t } from './engine.js';
import { fillSelect, readRules, showRules } from './fields.js';
import { download, filesChosen, isOversized, readBytes } from './files.js';
import { recallLogs, storeLogs } from './stored_logs.js';

const game = byId('log-game', HTMLSelectElement);
const count = byId('log-count', HTMLSelectElement);
const pasted = byId('pasted', HTMLTextAreaElement);

const WORST_FIRST = ['illegal', 'unreadable', 'unfinished', 'ok'];

/** @typedef {import('./stored_logs.js').Log} Log */

/** @type {Log[]} */
let logs = [];
/** By name. @type {Verdict[]} */
let verdicts = [];
let pastes = 0;
/** The name of a log that has just been added by itself. It is listed first, whatever its verdict. */
let latest = '';

/** @param {Log} a @param {Log} b */
const haveSameText = (a, b) =>
  a.text.length === b.text.length && a.text.every((byte, i) => byte === b.text[i]);

const readChoices = () => ({ game: game.value, players: count.value, rules: readRules(byId('log-rules')) });

/** @param {Log} log */
function noteOnCopy(log) {
  const other = log.text.length > 0 && logs.find((each) => each !== log && haveSameText(each, log));
  return other ? format(t('the same text as %s'), other.file) : '';
}

/** @param {Verdict} verdict */
function verdictItem(verdict) {
  const { file, status, label, title, line, quote, message } = verdict;
  const copy = noteOnCopy(logs[verdicts.indexOf(verdict)]);
  const place = [title, line && format(t('line %s'), line), copy].filter(Boolean).join(', ');
  const item = make('li', {}, make('b', {}, label), make('strong', {}, file));
  item.append(make('small', {}, place), make('p', {}, message));
  if (quote) item.append(make('pre', {}, quote));
  item.dataset.status = status;
  item.classList.toggle('latest', file === latest);
  return item;
}

function checkLogs() {
  const setup = readChoices();
  const error = setup.game ? ask('examine', setup).error : '';
  const checked = error ? [] : logs;
  verdicts = checked.map(({ text, ...file }) => ask('check', { ...setup, ...file }, text, text.length));
  const groups = WORST_FIRST.map((kind) => verdicts.filter(({ status }) => status === kind));
  const counts = groups.flatMap((group) => (group[0] ? `${group[0].label}: ${group.length}` : []));
  setText(byId('tally'), error || counts.join(' · '));
  const ordered = groups.flat().sort((a, b) => Number(b.file === latest) - Number(a.file === latest));
  setChildren('verdicts', ordered.map(verdictItem));
  byId('log-tools').hidden = verdicts.length === 0;
}

/** After a change to the list or to the rules. */
function checkAndStore() {
  checkLogs();
  if (storeLogs({ setup: readChoices(), logs, pastes })) return;
  const offer = { label: t('Download the gradebook'), act: downloadGradebook };
  showMessage(t('This browser cannot keep this list, so a reload would lose it.'), offer);
}

/**
 * Shows the line that a student's program must print: the chosen game's with its legend, or else each game's.
 */
function showLines() {
  /** @type {LogLine[]} */
  const lines = ask('log_lines');
  const shown = lines.filter(({ id }) => !game.value || id === game.value);
  setChildren('log-lines', shown.map(({ title, line, legend }) => {
    const item = make('div', {}, make('strong', {}, title), make('pre', {}, line));
    if (game.value) item.append(make('small', {}, legend));
    return item;
  }));
}

/**
 * Adds a first answer, which leaves the question to each log.
 * @param {Question | undefined} question
 */
function orFromLog(question) {
  const fromLog = { id: '', label: t('Tell from each log'), detail: '' };
  return { usual: '', answers: [fromLog, ...question?.answers ?? []] };
}

/**
 * Fills the controls, in the page's language.
 * @param {Rules} rules
 */
function showControls(rules) {
  /** @type {Form} */
  const form = ask('form');
  fillSelect(game, orFromLog(form.game), game.value);
  /** @type {GameForm | undefined} */
  const questions = form.games[game.value];
  fillSelect(count, orFromLog(questions?.count[0]), count.value);
  byId('log-count-field').hidden = !questions?.count[0];
  byId('log-details').hidden = !questions;
  showRules(byId('log-rules'), questions?.rules ?? [], rules);
  showLines();
}

export function showReferee() {
  showControls(readRules(byId('log-rules')));
  checkLogs();
}

/** Takes back the list that this tab had before a reload. */
export function restoreReferee() {
  const list = recallLogs();
  if (!list) return;
  ({ logs, pastes } = list);
  game.value = list.setup.game;
  showControls(list.setup.rules ?? {});
  count.value = list.setup.players ?? '';
  checkLogs();
}

/**
 * One whose name is taken gets a number, since it may be another student's.
 * @param {Log[]} added
 */
function addLogs(added) {
  for (const log of added) {
    const name = log.file;
    for (let copy = 2; logs.some(({ file }) => file === log.file); copy++) log.file = `${name} (${copy})`;
    logs.push(log);
  }
  latest = added.length === 1 ? added[0].file : '';
  logs.sort((a, b) => ask('compare_names', a.file, b.file));
  checkAndStore();
  byId('tally').scrollIntoView({ block: 'start' });
}

/**
 * Whether it seems to be a file that is in the list already.
 * @param {Log} log
 */
const isListed = (log) =>
  logs.some((known) =>
    known.file.startsWith(log.file) && known.modified === log.modified && haveSameText(known, log)
  );

/**
 * Adds them to the list. It asks about those that seem to be there already.
 * @param {import('./files.js').FoundFile[]} found
 */
export async function takeLogs(found) {
  /** @type {Log[]} */
  const read = [];
  for (const { path, file } of found) {
    if (path.split('/').some((name) => ask('is_clutter', name))) continue;
    const text = isOversized(file) ? new Uint8Array() : decodeLog(await readBytes(file));
    if (ask('is_gradebook', text.subarray(0, 200))) continue;
    read.push({ file: path, oversized: isOversized(file) ? 'yes' : '', modified: file.lastModified, text });
  }
  const repeated = read.filter(isListed);
  addLogs(read.filter((log) => !repeated.includes(log)));
  if (repeated.length === 0) return;
  const names = repeated.slice(0, 3).map(({ file }) => file).concat(repeated.length > 3 ? '…' : []).join(
    ', ',
  );
  const offer = { label: t("Add as another student's"), act: () => addLogs(repeated) };
  showMessage(format(t('Already in the list, so not added again: %s'), names), offer);
}

function takePasted() {
  if (!pasted.value.trim()) return;
  const file = new File([pasted.value], format(t('Pasted text %s'), ++pastes));
  pasted.value = '';
  takeLogs(filesChosen([file]));
}

/** Where numbers have a decimal comma, spreadsheets expect semicolons. */
function downloadGradebook() {
  const separator = (0.5).toLocaleString(navigator.language).includes(',') ? ';' : ',';
  download(t('grades.csv'), ask('gradebook', verdicts, separator), 'text/csv');
}

export function connectReferee() {
  game.addEventListener('change', () => {
    showControls({});
    checkAndStore();
  });
  count.addEventListener('change', checkAndStore);
  byId('log-rules').addEventListener('change', checkAndStore);
  for (const picker of [byId('logs', HTMLInputElement), byId('log-folder', HTMLInputElement)]) {
    picker.addEventListener('change', async () => {
      await takeLogs(filesChosen(picker.files ?? []));
      picker.value = '';
    });
  }
  // A paste is checked at once, wherever it lands. The button is for what is typed.
  document.addEventListener('paste', (event) => {
    if (byId('referee').hidden || event.target instanceof HTMLInputElement || pasted.value) return;
    event.preventDefault();
    pasted.value = event.clipboardData?.getData('text') ?? '';
    takePasted();
  });
  byId('check-pasted').addEventListener('click', takePasted);
  byId('gradebook').addEventListener('click', downloadGradebook);
  byId('clear-logs').addEventListener('click', () => {
    logs = [];
    checkAndStore();
  });
}
