// The teacher's screen: logs in, verdicts out.
import { byId, format, make, setText } from './dom.js';
import { ask, t } from './engine.js';
import { optionsOf, playerCounts, readRules, showRules } from './fields.js';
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

/** Fills the controls, in the page's language. @param {Record<string, string>} rules */
export function showReferee(rules = readRules(byId('log-rules'))) {
  /** @type {Catalogue} */
  const { games } = ask('catalogue');
  const chosen = games.find(({ id }) => id === game.value);
  const counts = chosen ? playerCounts(chosen) : [];
  const players = counts.includes(count.value) ? count.value : '';
  game.replaceChildren(...optionsOf([['', t('Tell from each log')], ...games.map(({ id, title }) => [id, title])]));
  game.value = chosen?.id ?? '';
  count.replaceChildren(...optionsOf([['', t('Tell from each log')], ...counts.map((number) => [number, number])]));
  count.value = players;
  byId('log-count-field').hidden = counts.length < 2;
  byId('log-details').hidden = !chosen;
  showRules(byId('log-rules'), chosen, rules);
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
