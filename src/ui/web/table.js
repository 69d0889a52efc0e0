// Going to a table, being at it, and leaving it. A table is a game on a server, and the C program's guest
// follows one at a time. Its game becomes the page's only when its first news has come. Until then the page
// shows what it showed before.
import { showMessage } from './dom.js';
import { ask, call } from './engine.js';
import { forgetGame, gameBegun, tickGame } from './play.js';
import { useTableAsGame } from './saves.js';
import { forgetSeat, readSeat, storeSeat } from './stored_seats.js';
import { tellDepartures } from './table_departures.js';
import { sendRequests, startRequests, stopRequests } from './table_requests.js';

/** @typedef {{ arrived: (state: TableState) => void, failed: (why: string) => void }} ArrivalCallbacks */

/** Set while the guest is on its way to a table. @type {ArrivalCallbacks | null} */
let arrival = null;
/** The code of the table that is the page's game, or ''. */
let shownCode = '';

/** A request to open a table that has had no answer. Asking again for the same one repeats it. */
let unansweredOpening = { request: '', secret: '' };

const newSecret = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');

export const tableShown = () => shownCode;

/** Reads the guest's state, and stores or forgets its seat to match. @returns {TableState} */
function syncSeat() {
  /** @type {TableState} */
  const state = ask('table_state');
  const { code, token, title, over, leaving, secret, gone } = state;
  const unanswered = leaving ? secret : '';
  if (gone) forgetSeat(code);
  else if (token) storeSeat(code, { token, title, awaited: !over, unanswered, name: '' });
  return state;
}

/** Makes the guest's present table the page's game. */
export function showTable() {
  call('table_begin', performance.now());
  shownCode = syncSeat().code;
  useTableAsGame(shownCode);
  gameBegun();
}

function onReply() {
  const state = syncSeat();
  const callbacks = arrival;
  if (state.token) unansweredOpening = { request: '', secret: '' };
  if (!callbacks) {
    tickGame();
  } else if (state.title) {
    arrival = null;
    showTable();
    callbacks.arrived(state);
  } else if (state.trouble) {
    quitTable();
    callbacks.failed(state.trouble);
  }
}

/** Stops following any table. A seat stays taken, unless the guest has been told to leave it. */
export function quitTable() {
  if (shownCode) call('table_leave_if_over');
  if (shownCode) syncSeat();
  sendRequests();
  stopRequests();
  if (shownCode) forgetGame();
  call('table_end');
  shownCode = '';
  arrival = null;
  tellDepartures();
}

/**
 * Starts the guest with the C function `name`, which opens a table, sits at one, or watches one.
 * @param {ArrivalCallbacks} callbacks
 * @param {string} secret
 * @param {string} name
 * @param {...(string | boolean | object)} values
 */
function goToTable(callbacks, secret, name, ...values) {
  quitTable();
  call('table_use_secret', secret);
  showMessage('');
  const error = ask(name, ...values)?.error;
  if (error) return callbacks.failed(error);
  arrival = callbacks;
  return startRequests(onReply);
}

/** @type {(callbacks: ArrivalCallbacks, setup: object, hints: boolean, name: string) => void} */
export function openNewTable(callbacks, setup, hints, name) {
  const request = JSON.stringify([setup, hints, name]);
  if (unansweredOpening.request !== request) unansweredOpening = { request, secret: newSecret() };
  goToTable(callbacks, unansweredOpening.secret, 'table_open', setup, hints, name);
}

/**
 * The request is stored before it is sent. If no answer comes, going to that table sends the very same again.
 * @type {(callbacks: ArrivalCallbacks, code: string, name: string) => void}
 */
export function takeFreeSeat(callbacks, code, name) {
  const unanswered = newSecret();
  if (!readSeat(code)) storeSeat(code, { token: '', title: '', awaited: false, unanswered, name });
  if (readSeat(code)) returnToTable(callbacks, code);
  else goToTable(callbacks, unanswered, 'table_sit', code, '', name); // this browser stores nothing
}

/**
 * Takes the seat that this browser has there, or has asked for; or else only watches.
 * @param {ArrivalCallbacks} callbacks
 * @param {string} code
 */
export function returnToTable(callbacks, code) {
  const seat = readSeat(code);
  if (seat?.token) {
    storeSeat(code, { ...seat, unanswered: '' }); // they no longer wish to leave
    goToTable(callbacks, newSecret(), 'table_sit', code, seat.token, '');
  } else if (seat?.unanswered) {
    goToTable(callbacks, seat.unanswered, 'table_sit', code, '', seat.name);
  } else {
    goToTable(callbacks, newSecret(), 'table_watch', code);
  }
}
