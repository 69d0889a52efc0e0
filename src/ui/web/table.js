// Going to a table, being at it, and leaving it. A table is a game on a server, and the C program's guest
// follows one at a time. Its game becomes the page's only when its first news has come. Until then the page
// shows what it showed before.
import { showMessage } from './dom.js';
import { ask, call } from './engine.js';
import { forgetGame, gameBegun, tickGame } from './play.js';
import { useTableAsGame } from './saves.js';
import { forgetSeat, readSeat, storeSeat } from './stored_seats.js';
import { sendRequests, startRequests, stopRequests } from './table_requests.js';

/** @typedef {{ arrived: (state: TableState) => void, failed: (why: string) => void }} ArrivalCallbacks */

/** Set while the guest is on its way to a table. @type {ArrivalCallbacks | null} */
let arrival = null;
/** The code of the table that is the page's game, or ''. */
let shownCode = '';

export const tableShown = () => shownCode;

/** Reads the guest's state, and stores or forgets its seat to match. @returns {TableState} */
function syncSeat() {
  /** @type {TableState} */
  const state = ask('table_state');
  const { code, token, title, over, leaving, refused } = state;
  if (refused) forgetSeat(code);
  else if (token) storeSeat(code, { token, title, awaited: !over && !leaving });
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
  sendRequests();
  if (shownCode) syncSeat();
  stopRequests();
  if (shownCode) forgetGame();
  call('table_end');
  shownCode = '';
  arrival = null;
}

/**
 * Starts the guest with the C function `name`, which opens a table, sits at one, or watches one.
 * @param {ArrivalCallbacks} callbacks
 * @param {string} name
 * @param {...(string | boolean | object)} values
 */
export function goToTable(callbacks, name, ...values) {
  quitTable();
  showMessage('');
  const error = ask(name, ...values)?.error;
  if (error) return callbacks.failed(error);
  arrival = callbacks;
  return startRequests(onReply);
}

/**
 * Takes the seat that this browser has there, or else only watches.
 * @param {ArrivalCallbacks} callbacks
 * @param {string} code
 */
export function returnToTable(callbacks, code) {
  const token = readSeat(code)?.token;
  if (token) goToTable(callbacks, 'table_sit', code, token, '');
  else goToTable(callbacks, 'table_watch', code);
}
