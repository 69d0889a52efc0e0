// This tab's game as a save: storing it after each move, opening another, and downloading it.
//
// The C program writes and checks saves, and this file only moves their JSON. Several tabs may have one game
// open, and none may overwrite another's moves. So a tab remembers the save that it last saw, and writes
// only while the stored one is still that.
import { format, showMessage } from './dom.js';
import { ask, call, decodeSave, t } from './engine.js';
import { download, isOversized, readBytes } from './files.js';
import { erase, read, recall, remember, write } from './storage.js';
import { listStoredGames, migrate, newId, pruneStoredGames, readStoredGame,
  writeStoredGame } from './stored_games.js';

/** The id of this tab's game, and its save as this tab last read or wrote it. */
let currentId = '';
let known = '';
/** That save as this release writes it, which may name rules that an older one did not have. */
let unchanged = '';
let warned = false;
/** At a table the server holds the game until it ends, so no tab is ever behind another. */
let atTable = false;

/** Whether another tab has changed this game since. */
function isBehind() {
  const stored = readStoredGame(currentId);
  return !atTable && stored !== null && stored.save !== known;
}

/** Writes the game if it has changed here. A tab that is behind writes nothing. */
export function storeGame() {
  const save = JSON.stringify(ask('save'));
  if (!save || save === unchanged || isBehind()) return;
  const game = { changed: Date.now(), inProgress: ask('is_in_progress'), save, series: ask('series') };
  if (writeStoredGame(currentId, game)) {
    known = unchanged = save;
    remember('current', currentId);
  } else if (!warned) {
    warned = true;
    showMessage(
      t('This browser keeps nothing, so a reload would lose the game. You can download it from the menu.'),
    );
  }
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
const load = (json) => askAbout('load', json).error;

/** @param {string} json @returns {Summary} */
export const summariseSave = (json) => askAbout('summarise', json);

/** @returns {(Summary & { id: string }) | null} */
export const summariseCurrent = () => hasSave() ? { id: currentId, ...ask('summarise', ask('save')) } : null;

/** @param {string} id */
export const isCurrent = (id) => id === currentId;

/**
 * A pause belongs to this tab, and outlasts a reload.
 * @param {boolean} paused
 */
export function notePause(paused) {
  if (paused) write('sessionStorage', 'paused', currentId);
  else erase('sessionStorage', 'paused');
}

export const wasPaused = () => read('sessionStorage', 'paused') === currentId;

/** Call once the engine has a game that is not stored yet. */
export function storeAsNewGame() {
  currentId = newId();
  known = unchanged = '';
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
 */
export function openStoredGame(id) {
  const stored = readStoredGame(id);
  const error = load(stored?.save ?? '');
  if (error || !stored) return error;
  call('resume_series', { ...stored.series });
  currentId = id;
  known = stored.save;
  unchanged = JSON.stringify(ask('save'));
  remember('current', id);
  // `migrate` marks every game as in progress, so that none is pruned. Now the truth is known.
  if (stored.inProgress !== ask('is_in_progress')) {
    writeStoredGame(id, { ...stored, inProgress: !stored.inProgress });
  }
  return '';
}

/** Takes over what another tab has played in this game. Returns whether there was anything. */
export const catchUp = () => isBehind() && !openStoredGame(currentId);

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
  const error = unmigrated ? load(unmigrated) : openStoredGame(id);
  if (error) showMessage(format(t('The game that this browser kept does not open. %s'), error));
  else if (unmigrated) storeAsNewGame();
  return !error;
}

/**
 * Returns whether it opened.
 * @param {File} file
 */
export async function openFile(file) {
  const tooLarge = format(t('It is larger than the limit of %d MiB.'), ask('largest_file') >> 20);
  const error = isOversized(file) ? tooLarge : load(decodeSave(await readBytes(file)));
  showMessage(error && format(t("Cannot open the save '%s'. %s"), file.name, error));
  if (!error) storeAsNewGame();
  return !error;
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
