// Passes input and time to the controller, and does what it asks.
import { carry } from './carrier.js';
import { byId } from './dom.js';
import { ask, call } from './engine.js';
import { changeMemory } from './memory.js';
import { applyPreferences } from './preferences.js';
import { catchUp, keepAtTable, keepGame, notePause, wasPaused } from './saves.js';
import { playCues } from './sound.js';
import { actionAt, showGame } from './view.js';

/** The numbers that text/key.h gives these keys. @type {Record<string, number>} */
const NAMED_KEYS = { ArrowUp: -1, ArrowRight: -2, ArrowDown: -3, ArrowLeft: -4, Home: -5, End: -6, Backspace: 8, Enter: 10, Escape: 27 };
const NO_ACTION = -1;

const screen = byId('game');
/** These hold the game while they are open. */
const dialogs = ['menu', 'journal'].map((id) => byId(id, HTMLDialogElement));
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

let begun = false;
let cancelWaking = () => {};
/** @type {(destination: Effects['leave']) => void} */
let leave;

export const hasGame = () => begun;

/** @param {Effects} effects */
function scheduleWaking({ moving, wait }) {
  cancelWaking();
  if (wait < 0) return;
  const handle = moving ? requestAnimationFrame(tickGame) : setTimeout(tickGame, wait);
  cancelWaking = () => (moving ? cancelAnimationFrame : clearTimeout)(handle);
}

/** @param {Effects} effects */
function keepAndSound({ save, remember, paused, cues }) {
  if (save) keepGame();
  notePause(paused);
  playCues(cues);
  if (remember && changeMemory('note_session')) applyPreferences();
}

/** @param {Effects} effects */
function obey(effects) {
  keepAndSound(effects);
  // With reduced motion a move is shown done, and the computer still waits before its own.
  const latest = effects.moving && effects.wait >= 0 && stillness.matches ? ask('skip_animation', performance.now()) : effects;
  if (latest !== effects) keepAndSound(latest);
  if (effects.redraw && !screen.hidden) showGame();
  scheduleWaking(latest);
  carry();
  if (effects.leave) leave(effects.leave);
}

function restorePause() {
  if (wasPaused()) keepAndSound(ask('command', 'pause', NO_ACTION, performance.now()));
}

/** Returns whether another tab had played on. */
function followOtherTab() {
  const changed = catchUp();
  if (changed) restorePause();
  return changed;
}

/** Input that was meant for a position that another tab has left is dropped. @param {string} name @param {...(number | string | boolean)} values */
function send(name, ...values) {
  if (!begun) return;
  if (followOtherTab()) refreshGame();
  else obey(ask(name, ...values, performance.now()));
}

export const tickGame = () => send('tick');

/** @param {string} verb @param {number} action */
const command = (verb, action = NO_ACTION) => send('command', verb, action);

/** Redraws, and holds the game while it cannot be seen. */
export function refreshGame() {
  if (!begun) return;
  followOtherTab();
  obey(ask('hide', document.hidden || screen.hidden || dialogs.some(({ open }) => open), performance.now()));
}

/** Call once the engine has a new game. */
export function gameBegun() {
  begun = true;
  restorePause();
}

/** Call when a table is left, since its game goes with it. */
export function forgetGame() {
  begun = false;
  cancelWaking();
  keepAtTable('');
}

/** A letter of another alphabet stands for the Latin one on its key. @param {KeyboardEvent} event */
function characterOf({ key, code }) {
  const latin = /^[^\p{sc=Latin}\p{sc=Common}]$/u.test(key) && /^Key(.)$/.exec(code)?.[1];
  return [...key].length === 1 ? (latin || key).codePointAt(0) : undefined;
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { key, target } = event;
  const code = NAMED_KEYS[key] ?? characterOf(event);
  const worksAButton = (key === 'Enter' || key === ' ') && target instanceof HTMLButtonElement;
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey || (event.altKey && key in NAMED_KEYS);
  const scrolls = /^(Arrow|Home|End)/.test(key) && (target === byId('moves') || target === byId('findings'));
  if (screen.hidden || document.querySelector('dialog[open]') || code === undefined || isShortcut || scrolls) return;
  if (event.repeat || !worksAButton) event.preventDefault();
  if (!worksAButton) send('press', code, event.repeat);
}

/** @param {MouseEvent} event */
function click({ target, clientX, clientY, detail }) {
  const button = target instanceof Element ? target.closest('button') : null;
  const action = target === byId('board') ? actionAt(clientX, clientY) : undefined;
  if (target instanceof Element && target.closest('.link')) return;
  // After a click, Enter and Space should roll, and not work that button again.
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
  for (const part of [byId('header'), byId('message')]) part.addEventListener('click', ({ detail }) => detail > 0 && screen.focus(), true);
  board.addEventListener('mousemove', ({ clientX, clientY }) => {
    board.style.cursor = actionAt(clientX, clientY) === undefined ? '' : 'pointer';
  });
  byId('reading').addEventListener('close', () => screen.hidden || command('nothing'));
  for (const dialog of dialogs) {
    dialog.addEventListener('close', () => {
      if (begun) call('guard');
      refreshGame();
    });
  }
  document.addEventListener('visibilitychange', refreshGame);
  addEventListener('resize', refreshGame);
  addEventListener('pagehide', () => begun && obey(ask('hide', true, performance.now())));
  addEventListener('pageshow', refreshGame);
  addEventListener('storage', () => begun && followOtherTab() && refreshGame());
  addEventListener('blur', () => begun && send('lose_focus'));
}
