// Saves and links. They are only carried here: the C program checks them.
import { format, tell } from './dom.js';
import { ask, decodeSave, t } from './engine.js';
import { download, isOversized, readBytes } from './files.js';
import { listKept, migrate, newId, pruneKept, readKept, writeKept } from './kept.js';
import { read, recall, remember } from './storage.js';

/** The id of this tab's game, and its save as this tab last read or wrote it. */
let currentId = '';
let known = '';
let warned = false;

/** Whether another tab has changed this game since. */
function isBehind() {
  const kept = readKept(currentId);
  return kept !== null && kept.save !== known;
}

/** Writes the game if it has changed here. A tab that is behind writes nothing. */
export function keepGame() {
  const save = JSON.stringify(ask('save'));
  if (save === known || isBehind()) return;
  if (writeKept(currentId, { changed: Date.now(), inProgress: ask('is_in_progress'), save })) {
    known = save;
    remember('current', currentId);
  } else if (!warned) {
    warned = true;
    tell(t('This browser keeps nothing, so a reload would lose the game. You can download it from the menu.'));
  }
}

/** Puts a save in the engine. Returns why not, or ''. @param {string} json @returns {string} */
function load(json) {
  if (!json.trim()) return t('It is empty.');
  let save;
  try {
    save = JSON.parse(json);
  } catch {
    return json.trimStart().startsWith('{') ? t('It is cut short or damaged: it is not valid JSON.') : t('It is not a Recreo save.');
  }
  return ask('load', typeof save === 'object' && save ? save : {}, performance.now()).error;
}

/** Call once the engine has a game that the browser has not kept yet. */
export function keepAsNew() {
  currentId = newId();
  known = '';
  pruneKept();
  keepGame();
}

/** Returns why not, or ''. @param {string} id */
export function openKept(id) {
  const kept = readKept(id);
  const error = load(kept?.save ?? '');
  if (error || !kept) return error;
  currentId = id;
  known = kept.save;
  remember('current', id);
  // Only a migrated game can be wrong about this.
  if (kept.inProgress !== ask('is_in_progress')) writeKept(id, { ...kept, inProgress: !kept.inProgress });
  return '';
}

/** Takes over what another tab has played in this game. Returns whether there was anything. */
export const catchUp = () => isBehind() && !openKept(currentId);

/** Opens this tab's game, or else the latest. Returns whether there was one that opens. */
export function restoreGame() {
  migrate();
  // If the storage was too full to migrate it, the first release's game is still where it was.
  const unmigrated = read('sessionStorage', 'current') ? null : recall('game');
  const id = recall('current') ?? '';
  if (!unmigrated && !readKept(id)) return false;
  const error = unmigrated ? load(unmigrated) : openKept(id);
  if (error) tell(format(t('The game that this browser kept does not open. %s'), error));
  else if (unmigrated) keepAsNew();
  return !error;
}

/** The id of the next older game in progress; after the oldest, the newest. '' if there is no other. */
export function earlierGame() {
  const games = listKept().filter(({ id, inProgress }) => inProgress || id === currentId);
  const next = games[(games.findIndex(({ id }) => id === currentId) + 1) % games.length];
  return next && next.id !== currentId ? next.id : '';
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

export function linkToGame() {
  /** @type {Save} */
  const { game, seats, seed, rules, dice, layout } = ask('save');
  const parts = [['game', game], ['players', `${seats.length}`], ['seed', seed], ['dice', dice.join()], ['rack', layout],
    ...Object.entries(rules).map(([key, value]) => [`rule.${key}`, `${value}`])];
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
