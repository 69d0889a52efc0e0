// Saves. They are only carried here: the C program checks them.
import { format, tell } from './dom.js';
import { ask, call, decodeSave, t } from './engine.js';
import { download, isOversized, readBytes } from './files.js';
import { listKept, migrate, newId, pruneKept, readKept, writeKept } from './kept.js';
import { erase, read, recall, remember, write } from './storage.js';

/** The id of this tab's game, and its save as this tab last read or wrote it. */
let currentId = '';
let known = '';
/** That save as this release writes it, which may name rules that an older one did not have. */
let unchanged = '';
let warned = false;
/** A table's game is its server's until it ends, so no tab is ever behind another. */
let atTable = false;

/** Whether another tab has changed this game since. */
function isBehind() {
  const kept = readKept(currentId);
  return !atTable && kept !== null && kept.save !== known;
}

/** Writes the game if it has changed here. A tab that is behind writes nothing. */
export function keepGame() {
  const save = JSON.stringify(ask('save'));
  if (!save || save === unchanged || isBehind()) return;
  if (writeKept(currentId, { changed: Date.now(), inProgress: ask('is_in_progress'), save, series: ask('series') })) {
    known = unchanged = save;
    remember('current', currentId);
  } else if (!warned) {
    warned = true;
    tell(t('This browser keeps nothing, so a reload would lose the game. You can download it from the menu.'));
  }
}

/** Hands a save to one of the engine's functions, and gives the reply. @param {string} name @param {string} json */
function askAbout(name, json) {
  if (!json.trim()) return { error: t('It is empty.') };
  let save;
  try {
    save = JSON.parse(json);
  } catch {
    return { error: json.trimStart().startsWith('{') ? t('It is cut short or damaged: it is not valid JSON.') : t('It is not a Recreo save.') };
  }
  return ask(name, typeof save === 'object' && save ? save : {}, performance.now());
}

/** Puts a save in the engine. Returns why not, or ''. @param {string} json @returns {string} */
const load = (json) => askAbout('load', json).error;

/** @param {string} json @returns {Summary} */
export const summariseSave = (json) => askAbout('summarise', json);

/** @returns {(Summary & { id: string }) | null} */
export const summariseCurrent = () => (hasSave() ? { id: currentId, ...ask('summarise', ask('save')) } : null);

/** @param {string} id */
export const isCurrent = (id) => id === currentId;

/** A pause belongs to this tab, and outlasts a reload. @param {boolean} paused */
export const notePause = (paused) => (paused ? write('sessionStorage', 'paused', currentId) : erase('sessionStorage', 'paused'));

export const wasPaused = () => read('sessionStorage', 'paused') === currentId;

/** Call once the engine has a game that the browser has not kept yet. */
export function keepAsNew() {
  currentId = newId();
  known = unchanged = '';
  pruneKept();
  keepGame();
}

/** Call once the engine's game is this table's; or, with '', once it no longer is. @param {string} code */
export function keepAtTable(code) {
  atTable = code !== '';
  currentId = code && `table-${code}`;
  known = unchanged = readKept(currentId)?.save ?? '';
}

/** False at a table until its game is over. */
export const hasSave = () => Boolean(currentId && ask('save'));

/** Returns why not, or ''. @param {string} id */
export function openKept(id) {
  const kept = readKept(id);
  const error = load(kept?.save ?? '');
  if (error || !kept) return error;
  call('resume_series', { ...kept.series });
  currentId = id;
  known = kept.save;
  unchanged = JSON.stringify(ask('save'));
  remember('current', id);
  // Only a migrated game can be wrong about this.
  if (kept.inProgress !== ask('is_in_progress')) writeKept(id, { ...kept, inProgress: !kept.inProgress });
  return '';
}

/** Takes over what another tab has played in this game. Returns whether there was anything. */
export const catchUp = () => isBehind() && !openKept(currentId);

/** Opens this tab's game, or else the latest one in progress, or else the latest. Returns whether there was one that opens. */
export function restoreGame() {
  migrate();
  // If the storage was too full to migrate it, the first release's game is still where it was.
  const unmigrated = read('sessionStorage', 'current') ? null : recall('game');
  const id = read('sessionStorage', 'current') ?? listKept().find(({ inProgress }) => inProgress)?.id ?? recall('current') ?? '';
  if (!unmigrated && !readKept(id)) return false;
  const error = unmigrated ? load(unmigrated) : openKept(id);
  if (error) tell(format(t('The game that this browser kept does not open. %s'), error));
  else if (unmigrated) keepAsNew();
  return !error;
}

/** Returns whether it opened. @param {File} file */
export async function openFile(file) {
  const limit = `${ask('largest_file') >> 20}`;
  const error = isOversized(file) ? t('It is larger than the limit of %d MiB.').replace('%d', limit) : load(decodeSave(await readBytes(file)));
  tell(error && format(t("Cannot open the save '%s'. %s"), file.name, error));
  if (!error) keepAsNew();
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
  return { game, players: `${seats.length}`, seed, rules, dice: dice.map(String), layout, practising: practice };
}
