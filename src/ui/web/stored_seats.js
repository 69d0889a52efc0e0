// The seats that this browser holds at tables, each stored under its table's code, as docs/formats.md says.
// A seat's token is all that proves it, so it is stored as soon as it is known: a reload or another tab then
// takes the same seat.
import { SHARED, erase, namesUnder, parseJson, read, write } from './storage.js';

const PREFIX = 'seats.';
const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * A seat is `awaited` until its game ends. `unanswered` is the secret of a request that the server may not
 * have had: to leave the seat; or, while there is no token, to take it under `name`.
 * @typedef {{ token: string, title: string, awaited: boolean, unanswered: string, name: string }} Seat
 */

/** @param {string} code @returns {(Seat & { changed: number }) | null} */
export function readSeat(code) {
  const seat = parseJson(read(SHARED, PREFIX + code));
  if (seat === null) return null;
  const { token, title, awaited, changed, unanswered = '', name = '' } = seat;
  const texts = { token: `${token}`, title: `${title}`, unanswered: `${unanswered}`, name: `${name}` };
  return { ...texts, awaited: Boolean(awaited), changed: Number(changed) || 0 };
}

/** @param {string} code */
export const forgetSeat = (code) => erase(SHARED, PREFIX + code);

/** The newest first. A damaged one counts as very old. */
export function listSeats() {
  const damaged = { token: '', title: '', awaited: false, unanswered: '', name: '', changed: 0 };
  const seats = namesUnder(PREFIX).map((code) => ({ code, ...readSeat(code) ?? damaged }));
  return seats.sort((a, b) => b.changed - a.changed);
}

/**
 * A server keeps a game in progress for ever, and any other table for less than a month.
 * @param {Seat & { changed: number }} seat
 */
const hasExpired = ({ awaited, changed }) => !awaited && Date.now() - changed > 30 * DAY_MS;

/** @param {string} code @param {Seat} seat */
export function storeSeat(code, { token, title, awaited, unanswered, name }) {
  const old = readSeat(code);
  const isSame = old?.token === token && old.title === title && old.awaited === awaited;
  if (isSame && old.unanswered === unanswered) return;
  const seat = { token, title, awaited, unanswered, name, changed: Date.now() };
  write(SHARED, PREFIX + code, JSON.stringify(seat));
  listSeats().filter(hasExpired).forEach(({ code: old }) => forgetSeat(old));
}

/** The few that the first screen offers. An older one is reached by its table's link. */
export const seatsInUse = () =>
  listSeats().filter(({ awaited, changed }) => awaited && Date.now() - changed < 14 * DAY_MS).slice(0, 3);
