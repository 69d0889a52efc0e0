// Saves and links. They are only carried here: the C program checks them.
import { format, make, tell } from './dom.js';
import { ask, call, decode, t } from './engine.js';
import { recall, remember } from './storage.js';

let warned = false;

export function keepGame() {
  if (remember('game', JSON.stringify(ask('save'))) || warned) return;
  warned = true;
  tell(t('This browser keeps nothing, so a reload would lose the game. You can download it from the menu.'));
}

/**
 * Starts or loads a game, and returns why not, or ''. One in progress is set aside, and not lost.
 * @param {'start' | 'load'} how
 * @param {object} request
 * @returns {string}
 */
export function replaceGame(how, request) {
  const earlier = call('is_in_progress') ? JSON.stringify(ask('save')) : '';
  const { error } = ask(how, request, performance.now());
  if (earlier && !error) remember('earlier', earlier);
  return error;
}

/** Brings back the game that was set aside, in exchange for this one. Returns why not, or ''. */
export function swapGames() {
  const earlier = recall('earlier') ?? '';
  const error = loadGame(earlier);
  if (recall('earlier') === earlier) remember('earlier', '');
  return error;
}

/** Replaces the game in progress, or returns why not. @param {string} json @returns {string} */
export function loadGame(json) {
  if (!json.trim()) return t('It is empty.');
  let save;
  try {
    save = JSON.parse(json);
  } catch {
    return json.trimStart().startsWith('{') ? t('It is cut short or damaged: it is not valid JSON.') : t('It is not a Recreo save.');
  }
  return replaceGame('load', typeof save === 'object' && save ? save : {});
}

/** @param {File} file */
export const isOversized = (file) => file.size > ask('catalogue').maxBytes;

/** A file's text, or '' if it cannot be read, as a folder cannot. @param {File} file */
export const readText = (file) => file.arrayBuffer().then((bytes) => decode(new Uint8Array(bytes)), () => '');

/** Returns whether it opened. @param {File} file */
export async function openFile(file) {
  const limit = `${ask('catalogue').maxBytes >> 20}`;
  const error = isOversized(file) ? t('It is larger than the limit of %d MiB.').replace('%d', limit) : loadGame(await readText(file));
  tell(error && format(t("Cannot open the save '%s'. %s"), file.name, error));
  return !error;
}

export function downloadGame() {
  /** @type {Save} */
  const save = ask('save');
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(save, null, 2)}\n`], { type: 'application/json' }));
  make('a', { href, download: `${save.game}-${save.seed}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The set-up of the game in progress. @returns {Required<Setup>} */
function currentSetup() {
  /** @type {Save} */
  const { game, rules, seats, names, seed, dice, layout } = ask('save');
  const typed = Object.fromEntries(Object.entries(rules).map(([key, value]) => [key, `${value}`]));
  return { game, players: `${seats.length}`, rules: typed, seats, names, seed, dice: dice.map(String), layout };
}

export function linkToGame() {
  const { game, players, seed, rules, dice, layout } = currentSetup();
  const parts = [['game', game], ['players', players], ['seed', seed], ['dice', dice.join()], ['rack', layout],
    ...Object.entries(rules).map(([key, value]) => [`rule.${key}`, value])];
  return `${location.href.split('#')[0]}#${new URLSearchParams(parts.filter(([, value]) => value))}`;
}

/** The set-up that the page's address carries, if any. @returns {Setup | null} */
export function setupInLink() {
  if (location.hash.length <= 1) return null;
  const parts = new URLSearchParams(location.hash.slice(1));
  const rules = [...parts].filter(([key]) => key.startsWith('rule.')).map(([key, value]) => [key.slice('rule.'.length), value]);
  const [game, players, seed, dice, layout] = ['game', 'players', 'seed', 'dice', 'rack'].map((key) => parts.get(key) ?? '');
  return { game, players, seed, layout, dice: dice ? dice.split(',') : [], rules: Object.fromEntries(rules) };
}
