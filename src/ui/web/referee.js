// The teacher's screen: logs in, verdicts out.
import { byId, format, make, setText } from './dom.js';
import { ask, t } from './engine.js';
import { fillSelect, readRules, showRules } from './fields.js';
import { isOversized, readText } from './saves.js';

const game = byId('log-game', HTMLSelectElement);
const count = byId('log-count', HTMLSelectElement);

/** Kept so that a change of rules or language checks them again. @type {{ file: string, oversized: string, text: Uint8Array }[]} */
let logs = [];

/** @param {Verdict} verdict */
function verdictItem({ file, status, label, title, line, message }) {
  const place = [title, line && format(t('line %s'), `${line}`)].filter(Boolean).join(', ');
  const item = make('li', {}, make('b', {}, label), make('strong', {}, file), make('small', {}, place), make('p', {}, message));
  item.dataset.status = status;
  return item;
}

function checkLogs() {
  const setup = { game: game.value, players: count.value, rules: readRules(byId('log-rules')) };
  const error = setup.game ? ask('examine', setup).error : '';
  /** @type {Verdict[]} */
  const verdicts = error ? [] : logs.map(({ text, ...file }) => ask('check', { ...setup, ...file }, text, text.length));
  const labels = verdicts.map(({ label }) => label);
  const tally = [...new Set(labels)].map((label) => `${label}: ${labels.filter((other) => other === label).length}`);
  setText(byId('tally'), error || tally.join(' · '));
  byId('verdicts').replaceChildren(...verdicts.map(verdictItem));
}

/** @param {Question | undefined} question */
const orFromLog = (question) => ({ usual: '', answers: [{ id: '', label: t('Tell from each log'), detail: '' }, ...question?.answers ?? []] });

/** Fills the controls, in the page's language. @param {Rules} rules */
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
  checkLogs();
}

/** @param {File[]} files */
export async function takeLogs(files) {
  logs = await Promise.all(files.sort((a, b) => (a.name < b.name ? -1 : 1)).map(async (file) => ({
    file: file.name,
    oversized: isOversized(file) ? 'yes' : '',
    text: new TextEncoder().encode(isOversized(file) ? '' : await readText(file)),
  })));
  checkLogs();
}

export function connectReferee() {
  const picker = byId('logs', HTMLInputElement);
  game.addEventListener('change', () => showReferee({}));
  count.addEventListener('change', checkLogs);
  byId('log-rules').addEventListener('change', checkLogs);
  picker.addEventListener('change', async () => {
    await takeLogs([...picker.files ?? []]);
    picker.value = '';
  });
}
