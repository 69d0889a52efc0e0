// Carries the guest's requests to the server, and its replies back. What they mean is the C program's business: see online/guest.h.
import { homeAddress } from './address.js';
import { ask, call } from './engine.js';
import { newId } from './kept.js';
import { erase, read, write } from './storage.js';

// A browser allows six requests at once for all its tabs. So only the tab that was last used holds one open, and the others glance.
const [GLANCE_MS, HIDDEN_GLANCE_MS] = [700, 4000];
const ownId = newId();

/** The request on its way in each lane. @type {(AbortController | undefined)[]} */
let lanes = [];
let timer = 0;
let glances = 0;
/** @type {(() => void) | null} */
let onReply = null;

/** @param {TableRequest} request */
async function send({ lane, path, token, body }) {
  const own = new AbortController();
  lanes[lane]?.abort();
  lanes[lane] = own;
  const headers = { 'Accept-Language': document.documentElement.lang, ...token && { Authorization: `Bearer ${token}` } };
  const posting = body && { method: 'POST', body: JSON.stringify(body) };
  const response = await fetch(homeAddress + path, { headers, signal: own.signal, cache: 'no-store', ...posting }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (lanes[lane] !== own) return;
  lanes[lane] = undefined;
  call('table_reply', lane, response?.status ?? 0, reply instanceof Object ? reply : {}, performance.now());
  carry();
  onReply?.();
}

/** Call it after anything that may have given the guest an errand. */
export function carry() {
  if (!onReply) return;
  /** @type {{ requests: TableRequest[], wait: number }} */
  const { requests, wait } = ask('table_requests', performance.now());
  requests.forEach(send);
  clearTimeout(timer);
  // A request that is given up is news too.
  if (wait >= 0) timer = setTimeout(() => [carry(), onReply?.()], wait);
}

/** @param {boolean} afresh even if nothing has changed */
function chooseHowToListen(afresh) {
  if (!onReply) return;
  if (!document.hidden && !read('localStorage', 'listener')) write('localStorage', 'listener', ownId);
  const listens = (read('localStorage', 'listener') ?? ownId) === ownId;
  const wanted = document.hidden ? HIDDEN_GLANCE_MS : listens ? 0 : GLANCE_MS;
  if (wanted === glances && !afresh) return;
  glances = wanted;
  call('table_wake', glances, performance.now());
  carry();
}

/** @param {boolean} afresh */
function claimListening(afresh) {
  if (onReply && !document.hidden) write('localStorage', 'listener', ownId);
  chooseHowToListen(afresh);
}

function giveUpListening() {
  if (read('localStorage', 'listener') === ownId) erase('localStorage', 'listener');
}

/** Call it once the guest has been told where to go. @param {() => void} replied */
export function startCarrying(replied) {
  onReply = replied;
  claimListening(true);
}

/** An errand that is on its way, such as leaving, still arrives. */
export function stopCarrying() {
  onReply = null;
  lanes[0]?.abort();
  lanes = [];
  clearTimeout(timer);
  giveUpListening();
}

export function connectCarrier() {
  // A phone that has slept, or changed its network, has dropped its request with no error.
  document.addEventListener('visibilitychange', () => claimListening(true));
  for (const event of ['online', 'pageshow']) addEventListener(event, () => claimListening(true));
  for (const event of ['focus', 'pointerdown', 'keydown']) addEventListener(event, () => claimListening(false));
  addEventListener('storage', () => chooseHowToListen(false));
  addEventListener('pagehide', giveUpListening);
}
