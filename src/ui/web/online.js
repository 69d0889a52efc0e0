// "Play online": the dialog that opens a table or finds one by its code, and the one that offers a seat.
// table.js does the talking, and later calls `arrived` or `failed`. A page that no Recreo server has sent
// only explains how to start one.
import { codeIn, isServed } from './address.js';
import { byId, format, make, setChildren, setText, showMessage } from './dom.js';
import { ask, t } from './engine.js';
import { fillSelect, labelled } from './fields.js';
import { changeSettings, getForm } from './settings.js';
import { readSetup } from './setup.js';
import { checkFields } from './setup_errors.js';
import { openNewTable, returnToTable, tableShown, takeFreeSeat } from './table.js';

const dialog = byId('online', HTMLDialogElement);
const offer = byId('seat-offer', HTMLDialogElement);
const [hostName, guestName] = ['host-name', 'guest-name'].map((id) => byId(id, HTMLInputElement));

/** Shows the game's screen or the first one, whichever fits by now. */
let showScreen = () => {};

/** @param {Setup} setup */
function showOtherSeats({ game, players }) {
  /** @type {GameForm} */
  const questions = ask('form').games[game];
  const levels = questions.level[0]?.answers ?? [];
  const computers = levels.map((level) => ({ ...level, label: `${t('Computer')}: ${level.label}` }));
  const answers = [{ id: 'human', label: t('A person'), detail: '' }, ...computers];
  const others = questions.names.slice(1, Number(players) || undefined);
  const seatSelect = () => fillSelect(make('select'), { answers, usual: 'human' });
  setChildren('other-seats', others.map((_, i) => labelled(format(t('Player %d'), i + 2), seatSelect())));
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

export function offerSeat() {
  /** @type {TableState} */
  const { code, title } = ask('table_state');
  setText(byId('seat-offer-title'), `${title} · ${format(t('Table %s'), code)}`);
  setText(byId('seat-offer-error'), '');
  guestName.value = getForm().names[0];
  offer.showModal();
}

/**
 * Shows the table. Someone who has no seat there is offered one, if one is free.
 * @param {TableState} state
 */
function arrived({ token, hasFreeSeat }) {
  showScreen();
  if (!token && hasFreeSeat) offerSeat();
}

/** @param {string} why */
function failed(why) {
  if (dialog.open) return setText(byId('online-error'), why);
  showScreen();
  return showMessage(why);
}

/** @param {string} code */
export const visitTable = (code) => returnToTable({ arrived, failed }, code);

/**
 * A form is busy from its submission until `done` is called or its dialog closes, so that a second tap does
 * not open a second table.
 * @param {HTMLElement} form
 * @param {(done: () => void) => void} submit
 */
function onSubmit(form, submit) {
  const done = () => form.setAttribute('aria-busy', 'false');
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (form.ariaBusy === 'true') return;
    form.ariaBusy = 'true';
    submit(done);
  });
  form.closest('dialog')?.addEventListener('close', done);
}

/** @param {() => void} done */
function openTable(done) {
  const { game, rules } = readSetup();
  const name = hostName.value.trim();
  const seats = ['human', ...[...byId('other-seats').querySelectorAll('select')].map(({ value }) => value)];
  changeSettings('store_name', name);
  const refused = (/** @type {string} */ why) => {
    done();
    failed(why);
  };
  const allowsHints = byId('allow-hints', HTMLInputElement).checked;
  openNewTable({ arrived, failed: refused }, { game, rules, seats }, allowsHints, name);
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
  setText(byId('seat-offer-error'), error);
  if (error) return done();
  changeSettings('store_name', name);
  // Someone else may have been quicker. Then this person goes on watching.
  const refused = (/** @type {string} */ why) => {
    visitTable(code);
    showMessage(why);
  };
  return takeFreeSeat({ arrived, failed: refused }, code, name);
}

/** @param {() => void} onChange */
export function connectOnline(onChange) {
  showScreen = onChange;
  onSubmit(byId('new-table'), openTable);
  onSubmit(byId('by-code'), findTable);
  onSubmit(byId('take-seat'), sit);
}
