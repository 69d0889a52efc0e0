// The seats that this browser holds at tables, each under its table's code. docs/formats.md describes them.
import { SHARED, erase, keysIn, read, write } from './storage.js';

const PREFIX = 'seats.';
const DAY_MS = 24 * 60 * 60 * 1000;

/** A seat is `awaited` until its game ends, or its player leaves. @typedef {{ token: string, title: string, awaited: boolean, changed: number }} Seat */

/** @param {string} code @returns {Seat | null} */
export function readSeat(code) {
  try {
    const { token, title, awaited, changed } = JSON.parse(read(SHARED, PREFIX + code) ?? '');
    return { token: `${token}`, title: `${title}`, awaited: Boolean(awaited), changed: Number(changed) || 0 };
  } catch {
    return null;
  }
}

/** @param {string} code */
export const forgetSeat = (code) => erase(SHARED, PREFIX + code);

const listSeats = () => keysIn(SHARED).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length))
  .map((code) => ({ code, title: '', awaited: false, changed: 0, ...readSeat(code) })).sort((a, b) => b.changed - a.changed);

/** @param {string} code @param {Omit<Seat, 'changed'>} seat */
export function keepSeat(code, seat) {
  const kept = readSeat(code);
  if (kept?.token === seat.token && kept.title === seat.title && kept.awaited === seat.awaited) return;
  write(SHARED, PREFIX + code, JSON.stringify({ ...seat, changed: Date.now() }));
  // By then their tables have expired.
  for (const old of listSeats().filter(({ changed }) => Date.now() - changed > 30 * DAY_MS)) forgetSeat(old.code);
}

/** The few that the first screen offers. */
export const seatsAwaited = () => listSeats().filter(({ awaited, changed }) => awaited && Date.now() - changed < DAY_MS).slice(0, 3);
