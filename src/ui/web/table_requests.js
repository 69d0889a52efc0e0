// Sends the guest's requests to the server with `fetch`, and hands the replies back. The guest is the C
// program's client of a table (online/protocol/client.h): it decides what to ask, and when to try again.
//
// A request for news is held open until something happens, but a browser allows only six requests at once
// for all its tabs. So only the tab that was last used, the "listener", holds one open. The others poll.
import { homeAddress } from './address.js';
import { ask, call } from './engine.js';
import { erase, newId, read, write } from './storage.js';

const POLL_MS = 700;
const HIDDEN_POLL_MS = 4000;
const ownId = newId();

/**
 * The request on its way in each slot. Slot 0 asks for news, and slot 1 changes something.
 * @type {(AbortController | undefined)[]}
 */
let slots = [];
let timer = 0;
/** The time between polls; or 0 in the listener. */
let pollInterval = 0;
/** Null while the page follows no table. @type {(() => void) | null} */
let onReply = null;

/**
 * Replaces the slot's earlier request, whose reply is then dropped.
 * @param {TableRequest} request
 */
async function send({ slot, path, token, key, body }) {
  const controller = new AbortController();
  slots[slot]?.abort();
  slots[slot] = controller;
  const headers = new Headers({ 'Accept-Language': document.documentElement.lang });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (key) headers.set('Idempotency-Key', key);
  const options = {
    headers,
    signal: controller.signal,
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
  };
  const response = await fetch(homeAddress + path, { ...options, cache: 'no-store' }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (slots[slot] !== controller) return;
  slots[slot] = undefined;
  call('table_reply', slot, response?.status ?? 0, reply instanceof Object ? reply : {}, performance.now());
  sendAndNotify();
}

/** After a reply; or after a wait, in which the guest may have given a request up. */
function sendAndNotify() {
  sendRequests();
  onReply?.();
}

/** Call it after anything that may have given the guest something to send. */
export function sendRequests() {
  if (!onReply) return;
  /** @type {{ requests: TableRequest[], wait: number }} */
  const { requests, wait } = ask('table_requests', performance.now());
  requests.forEach(send);
  clearTimeout(timer);
  if (wait >= 0) timer = setTimeout(sendAndNotify, wait);
}

/** @param {boolean} afresh whether to ask for news again, even if the interval stays the same */
function chooseHowToListen(afresh) {
  if (!onReply) return;
  if (!document.hidden && !read('localStorage', 'listener')) write('localStorage', 'listener', ownId);
  const listens = (read('localStorage', 'listener') ?? ownId) === ownId;
  const wanted = document.hidden ? HIDDEN_POLL_MS : listens ? 0 : POLL_MS;
  if (wanted === pollInterval && !afresh) return;
  pollInterval = wanted;
  call('table_refresh', pollInterval, performance.now());
  sendRequests();
}

/** @param {boolean} afresh */
function claimListening(afresh) {
  if (onReply && !document.hidden) write('localStorage', 'listener', ownId);
  chooseHowToListen(afresh);
}

function giveUpListening() {
  if (read('localStorage', 'listener') === ownId) erase('localStorage', 'listener');
}

/**
 * Call it once the guest has been told where to go.
 * @param {() => void} replied
 */
export function startRequests(replied) {
  onReply = replied;
  claimListening(true);
}

/** Only the request for news is aborted. One that changes something, such as leaving, still arrives. */
export function stopRequests() {
  onReply = null;
  slots[0]?.abort();
  slots = [];
  clearTimeout(timer);
  giveUpListening();
}

export function connectRequests() {
  // A phone that has slept, or changed its network, has dropped its request with no error.
  document.addEventListener('visibilitychange', () => claimListening(true));
  for (const event of ['online', 'pageshow']) addEventListener(event, () => claimListening(true));
  for (const event of ['focus', 'pointerdown', 'keydown']) {
    addEventListener(event, () => claimListening(false));
  }
  addEventListener('storage', () => chooseHowToListen(false));
  addEventListener('pagehide', giveUpListening);
}
