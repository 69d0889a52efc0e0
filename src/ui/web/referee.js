// The teacher's screen: logs in, verdicts out. The C program gives the verdicts, as `recreo check` does.
// The logs are held in memory and never leave the device. All are checked again whenever the list, the rules
// or the language changes.
import { byId, format, make, setChildren, setText } from './dom.js';
import { ask, decodeLog, t } from './engine.js';
import { fillSelect, readRules, showRules } from './fields.js';
import { download, filesChosen, isOversized, readBytes } from './files.js';

const game = byId('log-game', HTMLSelectElement);
const count = byId('log-count', HTMLSelectElement);
const pasted = byId('pasted', HTMLTextAreaElement);

const WORST_FIRST = ['illegal', 'unreadable', 'unfinished', 'ok'];

/** @typedef {{ file: string, oversized: string, text: Uint8Array }} Log */

/** @type {Log[]} */
let logs = [];
/** By name. @type {Verdict[]} */
let verdicts = [];
let pastes = 0;

/** @param {Verdict} verdict */
function verdictItem({ file, status, label, title, line, quote, message }) {
  const place = [title, line && format(t('line %s'), line)].filter(Boolean).join(', ');
  const item = make('li', {}, make('b', {}, label), make('strong', {}, file));
  item.append(make('small', {}, place), make('p', {}, message));
  if (quote) item.append(make('pre', {}, quote));
  item.dataset.status = status;
  return item;
}

function checkLogs() {
  const setup = { game: game.value, players: count.value, rules: readRules(byId('log-rules')) };
  const error = setup.game ? ask('examine', setup).error : '';
  const checked = error ? [] : logs;
  verdicts = checked.map(({ text, ...file }) => ask('check', { ...setup, ...file }, text, text.length));
  const groups = WORST_FIRST.map((kind) => verdicts.filter(({ status }) => status === kind));
  const counts = groups.flatMap((group) => (group[0] ? `${group[0].label}: ${group.length}` : []));
  setText(byId('tally'), error || counts.join(' · '));
  setChildren('verdicts', groups.flat().map(verdictItem));
  byId('log-tools').hidden = verdicts.length === 0;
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
export function showReferee(rules = readRules(byId('log-rules'))) {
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
  checkLogs();
}

/**
 * The same file again is not added. Another of the same name gets a number, since it may be another
 * student's.
 * @param {Log} log
 */
function addLog(log) {
  const hasSameText = (/** @type {Log} */ { text }) =>
    text.length === log.text.length && text.every((byte, i) => byte === log.text[i]);
  for (let copy = 1;; copy++) {
    const file = copy === 1 ? log.file : `${log.file} (${copy})`;
    const other = logs.find((known) => known.file === file);
    if (!other) logs.push({ ...log, file });
    if (!other || hasSameText(other)) return;
  }
}

function showLogs() {
  logs.sort((a, b) => ask('compare_names', a.file, b.file));
  checkLogs();
  byId('tally').scrollIntoView({ block: 'start' });
}

/**
 * Adds them to the list.
 * @param {import('./files.js').FoundFile[]} found
 */
export async function takeLogs(found) {
  for (const { path, file } of found) {
    if (path.split('/').some((name) => ask('is_clutter', name))) continue;
    const text = isOversized(file) ? new Uint8Array() : decodeLog(await readBytes(file));
    if (ask('is_gradebook', text.subarray(0, 200))) continue;
    addLog({ file: path, oversized: isOversized(file) ? 'yes' : '', text });
  }
  showLogs();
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
  game.addEventListener('change', () => showReferee({}));
  count.addEventListener('change', checkLogs);
  byId('log-rules').addEventListener('change', checkLogs);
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
    checkLogs();
  });
}
