// Tells the server of the seats that were left while it could not be reached. Such a seat is marked in the
// browser's storage, so this goes on after a reload, and in any tab. The Idempotency-Key makes a second
// telling harmless, even if the player has come back by then.
import { homeAddress, isServed } from './address.js';
import { listSeats, readSeat, storeSeat } from './stored_seats.js';

const RETRY_MS = 2000;
const PATIENCE_MS = 6000;

let isTelling = false;

const seatsBeingLeft = () => listSeats().filter(({ token, unanswered }) => token && unanswered);

/** @param {{ code: string, token: string, unanswered: string }} seat */
async function tell({ code, token, unanswered }) {
  const headers = { 'Authorization': `Bearer ${token}`, 'Idempotency-Key': `${unanswered}/leave` };
  const options = { method: 'POST', headers, signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await fetch(`${homeAddress}v1/tables/${code}/leave`, options).catch(() => null);
  const refusal = await response?.json().catch(() => null);
  const isSettled = response?.status === 204 || ['no_table', 'wrong_token'].includes(refusal?.error);
  const seat = readSeat(code);
  if (isSettled && seat?.unanswered === unanswered) storeSeat(code, { ...seat, unanswered: '' });
}

export async function tellDepartures() {
  if (!isServed || isTelling) return;
  isTelling = true;
  await Promise.all(seatsBeingLeft().map(tell));
  isTelling = false;
  if (seatsBeingLeft().length > 0) setTimeout(tellDepartures, RETRY_MS);
}
