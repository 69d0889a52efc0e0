// This tab's game as a save: storing it after each move, opening another, and downloading it.
//
// The C program writes and checks saves, and this file only moves their JSON. Several tabs may have one game
// open, and none may overwrite another's moves. So a tab remembers the save that it last saw, and writes
// only while the stored one is still that. Two tabs can still write in the same instant. The one whose write
// was replaced sees that from the game's count of writes, and stores its moves again.
import { format, showMessage } from './dom.js';
import { ask, call, t } from './engine.js';
import { download } from './files.js';
import { continues } from './save_history.js';
import { erase, hasStorage, newId, read, recall, remember, write } from './storage.js';
import { listStoredGames, migrate, pruneStoredGames, readStoredGame,
  writeStoredGame } from './stored_games.js';

const TAB = newId();

/** The id of this tab's game, and its save as this tab last read or wrote it. */
let currentId = '';
let known = '';
/** That save as this release writes it, which may name rules that an older one did not have. */
let unchanged = '';
/** The game's count of writes, as this tab knows it. @type {Record<string, number>} */
let writes = {};
let warned = false;
/** At a table the server holds the game until it ends, so no tab is ever behind another. */
let atTable = false;

/** Whether another tab has changed this game since. */
function isBehind() {
  const stored = readStoredGame(currentId);
  return !atTable && stored !== null && stored.save !== known;
}

/** It says so once for each game, and again if storing has worked in between. */
function warnOfLoss() {
  if (warned) return;
  warned = true;
  const message = hasStorage()
    ? t("This browser's storage is full, so this game is not kept. Download it, or delete other games.")
    : t('This browser keeps nothing, so a reload would lose the game.');
  showMessage(message, { label: t('Download this game'), act: downloadGame });
}

/** @param {string} save the engine's game */
function writeGame(save) {
  const { begun, inProgress } = ask('progress');
  const counted = { ...writes, [TAB]: (writes[TAB] ?? 0) + 1 };
  const game = { changed: Date.now(), inProgress, save, series: ask('series'), writes: counted };
  if (!writeStoredGame(currentId, begun ? game : { ...game, untouched: true })) {
    warnOfLoss();
    return;
  }
  known = unchanged = save;
  writes = counted;
  warned = false;
  remember('current', currentId);
}

/** Writes the game if it has changed here. A tab that is behind writes nothing. */
export function storeGame() {
  const save = JSON.stringify(ask('save'));
  if (currentId && save && save !== unchanged && !isBehind()) writeGame(save);
}

/**
 * Hands a save to one of the engine's functions, and gives the reply.
 * @param {string} name
 * @param {string} json
 */
function askAbout(name, json) {
  if (!json.trim()) return { error: t('It is empty.') };
  let save;
  try {
    save = JSON.parse(json);
  } catch {
    if (!json.trimStart().startsWith('{')) return { error: t('It is not a Recreo save.') };
    return { error: t('It is cut short or damaged: it is not valid JSON.') };
  }
  return ask(name, typeof save === 'object' && save ? save : {}, performance.now());
}

/**
 * Puts a save in the engine. Returns why not, or ''.
 * @param {string} json
 * @returns {string}
 */
export const loadSave = (json) => askAbout('load', json).error;

/** @param {string} json @returns {Summary} */
export const summariseSave = (json) => askAbout('summarise', json);

/** @returns {(Summary & { id: string }) | null} */
export const summariseCurrent = () => hasSave() ? { id: currentId, ...ask('summarise', ask('save')) } : null;

/** @param {string} id */
export const isCurrent = (id) => id === currentId;

/**
 * A pause belongs to this tab, and outlasts a reload. At a table it is only a card, which would hide a game
 * that is going on.
 * @param {boolean} paused
 */
export function notePause(paused) {
  if (paused && !atTable) write('sessionStorage', 'paused', currentId);
  else erase('sessionStorage', 'paused');
}

export const wasPaused = () => read('sessionStorage', 'paused') === currentId;

/** Call once the engine has a game that is not stored yet. */
export function storeAsNewGame() {
  currentId = newId();
  known = unchanged = '';
  writes = {};
  warned = false;
  pruneStoredGames();
  storeGame();
}

/**
 * Call once the engine's game is this table's; or, with '', once it no longer is.
 * @param {string} code
 */
export function useTableAsGame(code) {
  atTable = code !== '';
  currentId = code && `table-${code}`;
  known = unchanged = readStoredGame(currentId)?.save ?? '';
}

/** False at a table until its game is over. */
export const hasSave = () => Boolean(currentId && ask('save'));

/**
 * Returns why not, or ''.
 * @param {string} id
 * @param {'load' | 'follow'} way the engine's function
 */
export function openStoredGame(id, way = 'load') {
  const stored = readStoredGame(id);
  const { error } = askAbout(way, stored?.save ?? '');
  if (error || !stored) return error;
  call('resume_series', { ...stored.series });
  currentId = id;
  known = stored.save;
  writes = { ...stored.writes };
  unchanged = JSON.stringify(ask('save'));
  remember('current', id);
  // `migrate` marks every game as in progress. Now the truth is known.
  if (stored.inProgress !== ask('progress').inProgress) {
    writeStoredGame(id, { ...stored, inProgress: !stored.inProgress });
  }
  return '';
}

/**
 * Call when this tab's last write was replaced by one that did not know of it. Returns whether the tab goes
 * on with its own moves.
 * @param {import('./stored_games.js').StoredGame} stored
 */
function rescueMoves(stored) {
  if (continues(stored.save, known)) return false;
  if (continues(known, stored.save)) {
    writes = { ...writes, ...stored.writes, [TAB]: writes[TAB] };
    writeGame(known);
  } else {
    storeAsNewGame();
    showMessage(t('Another tab made a different move at the same moment. Both are kept, as two games.'));
  }
  return true;
}

/** Takes over what another tab has played in this game. Returns whether there was anything. */
export function catchUp() {
  const stored = isBehind() && readStoredGame(currentId);
  if (!stored) return false;
  const wasReplaced = stored.writes && (stored.writes[TAB] ?? 0) < (writes[TAB] ?? 0);
  if (wasReplaced && rescueMoves(stored)) return false;
  return !openStoredGame(currentId, 'follow');
}

/**
 * Opens this tab's game, or else the latest one in progress, or else the latest. Returns whether there was
 * one that opens.
 */
export function restoreGame() {
  migrate();
  // If the storage was too full to migrate it, the first release's game is still where it was.
  const ownId = read('sessionStorage', 'current');
  const unmigrated = ownId ? null : recall('game');
  const id = ownId ?? listStoredGames().find(({ inProgress }) => inProgress)?.id ?? recall('current') ?? '';
  if (!unmigrated && !readStoredGame(id)) return false;
  const error = unmigrated ? loadSave(unmigrated) : openStoredGame(id);
  if (error) showMessage(format(t('The game that this browser kept does not open. %s'), error));
  else if (unmigrated) storeAsNewGame();
  return !error;
}

/**
 * Call once the engine has a later position of a stored game.
 * @param {import('./stored_games.js').StoredGame & { id: string }} earlier
 */
export function storeInPlaceOf(earlier) {
  currentId = earlier.id;
  writes = { ...earlier.writes };
  call('resume_series', { ...earlier.series });
  writeGame(JSON.stringify(ask('save')));
}

export function downloadGame() {
  /** @type {Save} */
  const save = ask('save');
  download(`${save.game}-${save.seed}.json`, `${JSON.stringify(save, null, 2)}\n`, 'application/json');
}

/** @returns {Setup} */
export function setupOfGame() {
  /** @type {Save} */
  const { game, seats, seed, rules, dice, layout, practice } = ask('save');
  return {
    game,
    players: `${seats.length}`,
    seed,
    rules,
    dice: dice.map(String),
    layout,
    practising: practice,
  };
}
