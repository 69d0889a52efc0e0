// "Play online": the dialog that opens a table or finds one, and the one that offers a seat.
import { codeIn, isServed } from './address.js';
import { byId, format, make, setText, tell } from './dom.js';
import { ask, t } from './engine.js';
import { checkFields } from './faults.js';
import { fillSelect, labelled } from './fields.js';
import { changeMemory, recallForm } from './memory.js';
import { readSetup } from './setup.js';
import { goToTable, returnToTable, tableShown } from './table.js';

const dialog = byId('online', HTMLDialogElement);
const offer = byId('offer', HTMLDialogElement);
const [hostName, guestName] = ['host-name', 'guest-name'].map((id) => byId(id, HTMLInputElement));

/** Shows the game's screen or the first one, whichever fits by now. */
let showScreen = () => {};

/** @param {Setup} setup */
function showOtherSeats({ game, players }) {
  /** @type {GameForm} */
  const questions = ask('form').games[game];
  const levels = (questions.level[0]?.answers ?? []).map((level) => ({ ...level, label: `${t('Computer')}: ${level.label}` }));
  const answers = [{ id: 'human', label: t('A person'), detail: '' }, ...levels];
  byId('other-seats').replaceChildren(...questions.names.slice(1, Number(players) || undefined)
    .map((_, i) => labelled(t('Player %d').replace('%d', `${i + 2}`), fillSelect(make('select'), { answers, usual: 'human' }))));
}

export function openOnline() {
  const setup = readSetup();
  if (isServed && !checkFields(setup)) return;
  /** @type {Examined} */
  const { error, title, unusual } = ask('examine', setup);
  byId('online-how').hidden = isServed;
  byId('online-ways').hidden = !isServed;
  setText(byId('online-game'), error ? '' : [title, ...unusual].join(' · '));
  setText(byId('online-error'), error);
  hostName.value = setup.names?.[0] ?? '';
  showOtherSeats(setup);
  dialog.showModal();
}

/** A newcomer sees the table first, and is asked. @param {TableState} state */
function arrived({ code, token, title, hasFreeSeat }) {
  showScreen();
  if (token || !hasFreeSeat) return;
  setText(byId('offer-title'), `${title} · ${format(t('Table %s'), code)}`);
  setText(byId('offer-error'), '');
  guestName.value = recallForm().names[0];
  offer.showModal();
}

/** @param {string} why */
function failed(why) {
  if (dialog.open) return setText(byId('online-error'), why);
  showScreen();
  return tell(why);
}

/** @param {string} code */
export const visitTable = (code) => returnToTable({ arrived, failed }, code);

/** So that a second tap does not open a second table. @type {(form: HTMLElement, submit: (done: () => void) => void) => void} */
function onSubmit(form, submit) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (form.ariaBusy === 'true') return;
    form.ariaBusy = 'true';
    submit(() => { form.ariaBusy = 'false'; });
  });
  form.closest('dialog')?.addEventListener('close', () => { form.ariaBusy = 'false'; });
}

/** @param {() => void} done */
function openTable(done) {
  const { game, rules } = readSetup();
  const name = hostName.value.trim();
  const seats = ['human', ...[...byId('other-seats').querySelectorAll('select')].map(({ value }) => value)];
  changeMemory('note_name', name);
  goToTable({ arrived, failed: (why) => [done(), failed(why)] }, 'table_open', { game, rules, seats }, byId('allow-hints', HTMLInputElement).checked, name);
}

/** @param {() => void} done */
function findTable(done) {
  const code = codeIn(byId('table-code', HTMLInputElement).value);
  done();
  if (code) visitTable(code);
  else failed(t('A code has six letters and digits.'));
}

/** @param {() => void} done */
function sit(done) {
  const [code, name] = [tableShown(), guestName.value.trim()];
  const { error } = ask('check_name', name);
  setText(byId('offer-error'), error);
  if (error) return done();
  changeMemory('note_name', name);
  // Someone else may have been quicker. Then this person goes on watching.
  const refused = (/** @type {string} */ why) => [visitTable(code), tell(why)];
  return goToTable({ arrived, failed: refused }, 'table_sit', code, '', name);
}

/** @param {() => void} onChange */
export function connectOnline(onChange) {
  showScreen = onChange;
  onSubmit(byId('new-table'), openTable);
  onSubmit(byId('by-code'), findTable);
  onSubmit(byId('take-seat'), sit);
}
