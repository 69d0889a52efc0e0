// The seats that this browser holds at tables, each stored under its table's code, as docs/formats.md says.
// A seat's token is all that proves it, so it is stored as soon as it is known: a reload or another tab then
// takes the same seat.
import { SHARED, erase, namesUnder, parseJson, read, write } from './storage.js';

const PREFIX = 'seats.';
const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * A seat is `awaited` until its game ends, or its player leaves.
 * @typedef {{ token: string, title: string, awaited: boolean, changed: number }} Seat
 */

/** @param {string} code @returns {Seat | null} */
export function readSeat(code) {
  const seat = parseJson(read(SHARED, PREFIX + code));
  if (seat === null) return null;
  const { token, title, awaited, changed } = seat;
  return { token: `${token}`, title: `${title}`, awaited: Boolean(awaited), changed: Number(changed) || 0 };
}

/** @param {string} code */
export const forgetSeat = (code) => erase(SHARED, PREFIX + code);

/** The newest first. A damaged one counts as very old. */
function listSeats() {
  const damaged = { title: '', awaited: false, changed: 0 };
  const seats = namesUnder(PREFIX).map((code) => ({ code, ...readSeat(code) ?? damaged }));
  return seats.sort((a, b) => b.changed - a.changed);
}

/** @param {string} code @param {Omit<Seat, 'changed'>} seat */
export function storeSeat(code, seat) {
  const old = readSeat(code);
  if (old?.token === seat.token && old.title === seat.title && old.awaited === seat.awaited) return;
  write(SHARED, PREFIX + code, JSON.stringify({ ...seat, changed: Date.now() }));
  // After 30 days a seat's table has expired.
  for (const other of listSeats()) if (Date.now() - other.changed > 30 * DAY_MS) forgetSeat(other.code);
}

/** The few that the first screen offers. */
export const seatsInUse = () =>
  listSeats().filter(({ awaited, changed }) => awaited && Date.now() - changed < DAY_MS).slice(0, 3);
