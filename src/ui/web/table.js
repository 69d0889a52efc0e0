// Going to a table, being at it, and leaving it.
import { carry, startCarrying, stopCarrying } from './carrier.js';
import { tell } from './dom.js';
import { ask, call } from './engine.js';
import { forgetGame, gameBegun, tickGame } from './play.js';
import { keepAtTable } from './saves.js';
import { forgetSeat, keepSeat, readSeat } from './seats.js';

/** @typedef {{ arrived: (state: TableState) => void, failed: (why: string) => void }} Watcher */

/** Who waits for the guest to arrive. @type {Watcher | null} */
let watcher = null;
/** The code of the table that is the page's game, or ''. */
let shownCode = '';

export const tableShown = () => shownCode;

/** @returns {TableState} */
function noteState() {
  /** @type {TableState} */
  const state = ask('table_state');
  const { code, token, title, over, leaving, refused } = state;
  if (refused) forgetSeat(code);
  else if (token) keepSeat(code, { token, title, awaited: !over && !leaving });
  return state;
}

/** Makes the guest's present table the page's game. */
export function showTable() {
  call('table_begin', performance.now());
  shownCode = noteState().code;
  keepAtTable(shownCode);
  gameBegun();
}

function hear() {
  const state = noteState();
  const waiting = watcher;
  if (!waiting) {
    tickGame();
  } else if (state.title) {
    watcher = null;
    showTable();
    waiting.arrived(state);
  } else if (state.trouble) {
    quitTable();
    waiting.failed(state.trouble);
  }
}

/** Stops following any table. A seat stays taken, unless the guest has been told to leave it. */
export function quitTable() {
  carry();
  if (shownCode) noteState();
  stopCarrying();
  if (shownCode) forgetGame();
  call('table_end');
  shownCode = '';
  watcher = null;
}

/** Gives the guest its first errand, by one of table.c's functions. @param {Watcher} waiting @param {string} name @param {...(string | boolean | object)} values */
export function goToTable(waiting, name, ...values) {
  quitTable();
  tell('');
  const error = ask(name, ...values)?.error;
  if (error) return waiting.failed(error);
  watcher = waiting;
  return startCarrying(hear);
}

/** Takes the seat that this browser has there, or else only watches. @param {Watcher} waiting @param {string} code */
export function returnToTable(waiting, code) {
  const token = readSeat(code)?.token;
  if (token) goToTable(waiting, 'table_sit', code, token, '');
  else goToTable(waiting, 'table_watch', code);
}
