// The memory: preferences, the last set-ups and the record. It is only carried here: see play/memory.h.
import { ask } from './engine.js';
import { SHARED, read, recall, write } from './storage.js';

const KEY = 'settings';

/** @typedef {Record<string, unknown>} Memory */

/** Changes that could not be stored last while the tab does, unless another tab stores some. @type {{ over: string | null, memory: Memory } | null} */
let unstored = null;

/** Null for a text that is damaged. @param {string} text @returns {Memory | null} */
function parse(text) {
  try {
    const memory = JSON.parse(text);
    return memory?.constructor === Object ? memory : null;
  } catch {
    return null;
  }
}

/** Why the stored memory can be neither used nor replaced, or ''. @returns {string} */
export function memoryFault() {
  const memory = parse(read(SHARED, KEY) ?? '');
  return memory ? ask('check_memory', memory).error : '';
}

/** Earlier releases kept two settings, each under a key of its own. @returns {Memory} */
function firstMemory() {
  const earlier = Object.entries({ lang: recall('language'), theme: recall('theme') }).filter(([, value]) => value);
  return { ...ask('new_memory'), ...Object.fromEntries(earlier) };
}

/** Always afresh, since another tab may have changed it. @returns {Memory} */
export function fetchMemory() {
  const text = read(SHARED, KEY);
  if (unstored?.over === text) return unstored.memory;
  return (!memoryFault() && parse(text ?? '')) || firstMemory();
}

/** A damaged one is set aside first. @param {Memory} memory */
function store(memory) {
  const over = read(SHARED, KEY);
  const mayReplace = over && !parse(over) ? write(SHARED, `${KEY}.damaged`, over) : !memoryFault();
  unstored = mayReplace && write(SHARED, KEY, JSON.stringify(memory)) ? null : { over, memory };
}

/** Lets one of memory.c's functions change it. Returns whether it did. @param {string} name @param {...(object | string)} values */
export function changeMemory(name, ...values) {
  const changed = ask(name, fetchMemory(), ...values);
  if (changed) store(changed);
  return Boolean(changed);
}

/** @param {Partial<Record<'lang' | 'theme' | 'speed' | 'sound', string>>} choice */
export const rememberChoice = (choice) => store({ ...fetchMemory(), ...choice });

/** As it was left for this game, or else for the latest. @param {string} [game] @returns {Required<Omit<Setup, 'seed' | 'dice' | 'layout'>>} */
export const recallForm = (game = '') => ask('recall_form', fetchMemory(), game);
