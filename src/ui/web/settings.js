// The stored settings: preferences, names, each game's last set-up, and the record of wins and losses.
//
// They are one JSON object. The C program reads and changes it, and this file only stores it. It is read
// again for every use, since another tab may have changed it. Settings that a newer release wrote are never
// replaced, and damaged ones are first copied to another key.
import { ask } from './engine.js';
import { SETTLING_MS, eraseSettledChanges, noteChange, withChanges } from './settings_changes.js';
import { SHARED, parseJson, read, recall, write } from './storage.js';

const KEY = 'settings';

/** @typedef {Record<string, unknown>} Settings */

/**
 * Settings that could not be stored. They hold in this tab for as long as the stored text is still `over`.
 * @type {{ over: string | null, settings: Settings } | null}
 */
let unstored = null;

/** Null if they are missing or damaged. @returns {Settings | null} */
function storedSettings() {
  const settings = parseJson(read(SHARED, KEY));
  return settings?.constructor === Object ? settings : null;
}

/** Why the stored settings can be neither used nor replaced, or ''. @returns {string} */
export function settingsError() {
  const settings = storedSettings();
  return settings ? ask('check_settings', settings).error : '';
}

/**
 * The defaults, with the two settings that earlier releases stored under keys of their own.
 * @returns {Settings}
 */
function initialSettings() {
  const earlier = Object.entries({ lang: recall('language'), theme: recall('theme') });
  return { ...ask('new_settings'), ...Object.fromEntries(earlier.filter(([, value]) => value)) };
}

/** @returns {Settings} */
export function readSettings() {
  if (unstored?.over === read(SHARED, KEY)) return unstored.settings;
  return settingsError() ? initialSettings() : withChanges(storedSettings() ?? initialSettings());
}

/** @param {Settings} settings */
function writeSettings(settings) {
  const over = read(SHARED, KEY);
  const mayReplace = over && !storedSettings() ? write(SHARED, `${KEY}.damaged`, over) : !settingsError();
  const stored = mayReplace && write(SHARED, KEY, JSON.stringify(settings));
  unstored = stored ? null : { over, settings };
  if (stored) eraseSettledChanges();
}

let settling = 0;

/** @param {Settings} before as they were read @param {Settings} after */
function store(before, after) {
  if (!settingsError()) noteChange(before, after);
  writeSettings(after);
  clearTimeout(settling);
  settling = setTimeout(() => storedSettings() && writeSettings(readSettings()), 2 * SETTLING_MS);
}

/**
 * Lets the C function `name` change the settings. Returns whether it did.
 * @param {string} name
 * @param {...(object | string | number)} values
 */
export function changeSettings(name, ...values) {
  const before = readSettings();
  const changed = ask(name, before, ...values);
  if (changed) store(before, changed);
  return Boolean(changed);
}

/** @param {Partial<Record<'lang' | 'theme' | 'speed' | 'sound', string>>} choice */
export function storePreference(choice) {
  const before = readSettings();
  store(before, { ...before, ...choice });
}

/**
 * The set-up form as it was last left for this game; with no game, for the latest one.
 * @param {string} [game]
 * @returns {Required<Omit<Setup, 'seed' | 'dice' | 'layout'>>}
 */
export const getForm = (game = '') => ask('get_form', readSettings(), game);
