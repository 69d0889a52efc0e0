// Drives the game. Keys, clicks and the time go to the C program's controller, which replies with Effects:
// whether to redraw, save or play sounds, and when to call it again.
//
// Other tabs may have the same game open. So before any input is passed on, this tab catches up with the
// stored game, and it never plays on from an old position.
import { byId } from './dom.js';
import { ask, call } from './engine.js';
import { applyPreferences } from './preferences.js';
import { catchUp, notePause, storeGame, useTableAsGame, wasPaused } from './saves.js';
import { changeSettings } from './settings.js';
import { playCues } from './sound.js';
import { sendRequests } from './table_requests.js';
import { actionAt, showGame } from './view.js';

/** The numbers that key.h gives these keys. @type {Record<string, number>} */
const NAMED_KEYS = {
  ArrowUp: -1,
  ArrowRight: -2,
  ArrowDown: -3,
  ArrowLeft: -4,
  Home: -5,
  End: -6,
  Backspace: 8,
  Enter: 10,
  Escape: 27,
};
const NO_ACTION = -1;

const screen = byId('game');
/** The game and its clock stand still while one of these is open, unless it is a table's. */
const dialogs = ['menu', 'moves-dialog'].map((id) => byId(id, HTMLDialogElement));
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

let begun = false;
let cancelTick = () => {};
/** @type {(destination: Effects['leave']) => void} */
let leave;

export const hasGame = () => begun;

/** @param {Effects} effects */
function scheduleTick({ moving, wait }) {
  cancelTick();
  if (wait < 0) return;
  const handle = moving ? requestAnimationFrame(tickGame) : setTimeout(tickGame, wait);
  cancelTick = () => (moving ? cancelAnimationFrame : clearTimeout)(handle);
}

/** @param {Effects} effects */
function saveAndPlaySounds({ save, remember, paused, cues }) {
  if (save) storeGame();
  notePause(paused);
  playCues(cues);
  if (remember && changeSettings('store_session')) applyPreferences();
}

/** @param {Effects} effects */
function applyEffects(effects) {
  saveAndPlaySounds(effects);
  // With reduced motion a move is shown already finished, and the computer still waits before its own.
  const skips = effects.moving && effects.wait >= 0 && reducedMotion.matches;
  const latest = skips ? ask('skip_animation', performance.now()) : effects;
  if (skips) saveAndPlaySounds(latest);
  if (effects.redraw && !screen.hidden) showGame();
  scheduleTick(latest);
  sendRequests();
  if (effects.leave) leave(effects.leave);
}

function restorePause() {
  if (wasPaused()) saveAndPlaySounds(ask('command', 'pause', NO_ACTION, performance.now()));
}

/** Returns whether another tab had played on. */
function followOtherTab() {
  const changed = catchUp();
  if (changed) restorePause();
  return changed;
}

/**
 * Passes input to the C function `name`. If another tab has played on, the input was meant for an old
 * position, and is dropped.
 * @param {string} name
 * @param {...(number | string | boolean)} values
 */
function send(name, ...values) {
  if (!begun) return;
  if (followOtherTab()) refreshGame();
  else applyEffects(ask(name, ...values, performance.now()));
}

export const tickGame = () => send('tick');

/** @param {string} verb @param {number} action */
const command = (verb, action = NO_ACTION) => send('command', verb, action);

/** Redraws, and stops the game for as long as it cannot be seen. */
export function refreshGame() {
  if (!begun) return;
  followOtherTab();
  const isBehindDialog = dialogs.some(({ open }) => open) && !ask('table_is_shown');
  const isHidden = document.hidden || screen.hidden || isBehindDialog;
  applyEffects(ask('hide', isHidden, performance.now()));
}

/** Call once the engine has a new game. */
export function gameBegun() {
  begun = true;
  restorePause();
}

/** Call when the game is deleted, or when its table is left. */
export function forgetGame() {
  begun = false;
  cancelTick();
  useTableAsGame('');
}

/**
 * A letter of another alphabet stands for the Latin one on its key.
 * @param {KeyboardEvent} event
 */
function characterOf({ key, code }) {
  if ([...key].length !== 1) return undefined;
  const isOtherAlphabet = /[^\p{sc=Latin}\p{sc=Common}]/u.test(key);
  const latin = isOtherAlphabet && /^Key(.)$/.exec(code)?.[1];
  return (latin || key).codePointAt(0);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { key, target } = event;
  const code = NAMED_KEYS[key] ?? characterOf(event);
  const worksAButton = (key === 'Enter' || key === ' ') && target instanceof HTMLButtonElement;
  // Ctrl and Alt together are AltGr, which types a character.
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey || (event.altKey && key in NAMED_KEYS);
  const scrolls = /^(Arrow|Home|End)/.test(key) && (target === byId('moves') || target === byId('findings'));
  const isCovered = screen.hidden || document.querySelector('dialog[open]');
  if (isCovered || code === undefined || isShortcut || scrolls) return;
  if (event.repeat || !worksAButton) event.preventDefault();
  if (!worksAButton) send('press', code, event.repeat);
}

/** @param {MouseEvent} event */
function click({ target, clientX, clientY, detail }) {
  if (!(target instanceof Element) || target.closest('.link')) return;
  const button = target.closest('button');
  const action = target === byId('board') ? actionAt(clientX, clientY) : undefined;
  // After a real click (a key's has no `detail`), Enter and Space should roll, and not press that button
  // again.
  if (detail > 0) screen.focus();
  if (button?.dataset.verb) command(button.dataset.verb, Number(button.dataset.action ?? NO_ACTION));
  else command(action === undefined ? 'nothing' : 'act', action);
}

/** @param {typeof leave} onLeaving */
export function connectGame(onLeaving) {
  const board = byId('board');
  leave = onLeaving;
  document.addEventListener('keydown', pressKey);
  screen.addEventListener('click', click);
  // Before the button acts, so that a dialog gives the focus back to the game, and Enter still rolls.
  for (const part of [byId('header'), byId('message')]) {
    part.addEventListener('click', ({ detail }) => detail > 0 && screen.focus(), true);
  }
  board.addEventListener('mousemove', ({ clientX, clientY }) => {
    board.style.cursor = actionAt(clientX, clientY) === undefined ? '' : 'pointer';
  });
  byId('help').addEventListener('close', () => screen.hidden || command('nothing'));
  for (const dialog of dialogs) {
    dialog.addEventListener('close', () => {
      // The second half of a double tap on Close must not answer the game's question.
      if (begun) call('debounce');
      refreshGame();
    });
  }
  document.addEventListener('visibilitychange', refreshGame);
  addEventListener('resize', refreshGame);
  addEventListener('pagehide', () => begun && applyEffects(ask('hide', true, performance.now())));
  addEventListener('pageshow', refreshGame);
  addEventListener('storage', () => begun && followOtherTab() && refreshGame());
  addEventListener('blur', () => send('lose_focus'));
}
