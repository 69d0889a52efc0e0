// Keeps two tabs from losing each other's change to the settings.
//
// A browser has no lock on its storage, so of two tabs that write the settings in the same instant, one
// replaces the other. So each change is also written under a key of its own, which no other tab can replace.
// Whoever reads the settings makes those changes again, in order; making one twice does no harm. A few
// seconds later every tab has seen it, and its key is erased.
import { SHARED, erase, namesUnder, newId, parseJson, read, write } from './storage.js';

const PREFIX = 'changes.';

/** Far longer than it takes for one tab's write to reach the others. */
export const SETTLING_MS = 5000;

/**
 * A change gives values to some members, each named by its path of keys. If it names a game as `counted`, it
 * is a result: its members are counts, and each goes up by one unless the record has that game already.
 * @typedef {{ values: [path: string[], value: unknown][], counted?: string }} Change
 * @typedef {Record<string, any>} Settings
 */

/** @param {unknown} value */
const isGroup = (value) => value?.constructor === Object;

/** @type {(before: any, after: any, path: string[]) => Change['values']} */
function differences(before, after, path) {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  if (!isGroup(after) || path[0] === 'setups' && path.length > 1) return [[path, after]];
  return Object.keys(after).flatMap((key) => differences(before?.[key], after[key], [...path, key]));
}

/** @param {Settings} settings @param {Change} change */
function apply(settings, { values, counted }) {
  const games = Array.isArray(settings.counted) ? settings.counted : [];
  const isNewResult = counted && !games.includes(counted);
  if (isNewResult) settings.counted = [...games, counted];
  for (const [path, value] of values) {
    const isCount = path[0] === 'records';
    if (isCount && !isNewResult) continue;
    let group = settings;
    for (const key of path.slice(0, -1)) group = group[key] = isGroup(group[key]) ? { ...group[key] } : {};
    const key = path[path.length - 1];
    group[key] = isCount ? Math.max(0, Number(group[key]) || 0) + 1 : value;
  }
}

/** A name begins with the time, so the oldest comes first. */
const changeNames = () => namesUnder(PREFIX).sort((a, b) => parseInt(a) - parseInt(b) || (a < b ? -1 : 1));

/** @param {any} change @returns {change is Change} */
const isChange = (change) =>
  Array.isArray(change?.values)
  && change.values.every((/** @type {any} */ member) => Array.isArray(member?.[0]));

/**
 * The settings with every change that may have been lost.
 * @param {Settings} settings
 */
export function withChanges(settings) {
  const changed = { ...settings };
  const changes = changeNames().map((name) => parseJson(read(SHARED, PREFIX + name)));
  for (const change of changes.filter(isChange)) apply(changed, change);
  return changed;
}

/** @param {Settings} before @param {Settings} after */
export function noteChange(before, after) {
  const found = differences(before, after, []);
  const values = found.filter(([path]) => path[0] !== 'counted');
  const counted = values.length < found.length ? after.counted.at(-1) : undefined;
  // It must come after the others, even if the clock has stood still or gone back.
  const time = Math.max(Date.now(), ...changeNames().map((name) => parseInt(name) + 1 || 0));
  if (found.length > 0) write(SHARED, `${PREFIX}${time}-${newId()}`, JSON.stringify({ values, counted }));
}

/** Call it once the settings have been written with these changes in them. */
export function eraseSettledChanges() {
  const isRecent = (/** @type {string} */ name) => Math.abs(Date.now() - parseInt(name)) < SETTLING_MS;
  for (const name of changeNames().filter((each) => !isRecent(each))) erase(SHARED, PREFIX + name);
}
