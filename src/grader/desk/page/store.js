// The class as the server last told it, and the teacher's changes to it.
// Changes and reloads go one at a time, in order. The page shows a change only once the server has stored it.
import { byId, setText } from '../../../ui/web/dom.js';
import { showMessage } from './message.js';
import { OUT_OF_DATE, Refusal, ask, messageOf } from './server.js';
import { spellPoints, t } from './words.js';

/** @import { Class, Part, Student } from './types' */

/** @type {Class} */
export let theClass;

let onChange = () => {};
let waiting = 0;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Each part's last change that is still on its way, and the version that it will have once saved.
 * @type {Map<string, { part: Part, version: Promise<string | undefined> }>}
 */
const coming = new Map();

/** @param {() => void} listener */
export function watchClass(listener) {
  onChange = listener;
}

export const isSaving = () => waiting > 0;

/** @template Result @param {() => Promise<Result>} job */
export function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

/** @param {Class} loaded */
function take(loaded) {
  theClass = loaded;
  onChange();
}

export const reload = () => inTurn(async () => take(await ask('class')));

/** Notices another tab, a script or the grader. */
export const reloadIfChanged = () =>
  inTurn(async () => {
    if ((await ask('stamp')).stamp !== theClass.stamp) take(await ask('class'));
  });

/** @param {string} id */
export const findStudent = (id) => theClass.students.find((student) => student.id === id);

/** @param {Student} student @param {string} name A criterion's id, or another part's name. @returns {Part} */
export function partOf(student, name) {
  if (name === 'comment' || name === 'adjustment' || name === 'members') return student[name];
  const { isTeachers, points, reason = '', version } =
    student.marks[theClass.criteria.findIndex(({ id }) => id === name)];
  return { value: isTeachers && points !== null ? spellPoints(points) : '', reason, version };
}

/**
 * As the teacher last left it, saved or not: a quick key must build on the one before, however slow the disk.
 * @param {Student} student
 * @param {string} name
 * @returns {Part}
 */
export function intendedPart(student, name) {
  const stored = partOf(student, name);
  return { ...coming.get(`${student.id} ${name}`)?.part ?? stored, version: stored.version };
}

/** @param {'saving' | 'saved' | 'failed'} state */
function showSaving(state) {
  byId('saving').dataset.state = state;
  setText(byId('saving'), { saving: t('Saving…'), saved: t('Saved'), failed: t('Not saved') }[state]);
}

/** @template Result @param {() => Promise<Result>} job */
async function saving(job) {
  waiting++;
  showSaving('saving');
  try {
    const result = await inTurn(job);
    if (waiting === 1) showSaving('saved');
    return result;
  } catch (error) {
    if (error instanceof Refusal && error.status === OUT_OF_DATE) await reload();
    showSaving('failed');
    throw error;
  } finally {
    waiting--;
  }
}

/**
 * Gives the part's new version.
 * @param {string} id
 * @param {string} name
 * @param {Part} part Its version is the one that the teacher was shown.
 */
export function savePart(id, name, part) {
  const key = `${id} ${name}`;
  const earlier = coming.get(key)?.version;
  const saved = saving(async () => {
    const change = { ...part, part: name, version: await earlier ?? part.version };
    const { student, stampBefore, stamp } = await ask('change', { id }, JSON.stringify(change));
    if (stampBefore === theClass.stamp) theClass.stamp = stamp;
    theClass.students = theClass.students.map((each) => (each.id === id ? student : each));
    onChange();
    return partOf(student, name).version;
  });
  const version = saved.catch(() => undefined);
  coming.set(key, { part, version });
  version.then(() => coming.get(key)?.version === version && coming.delete(key));
  return saved;
}

/**
 * For a button or a key, which has no field in which to show a refusal.
 * @param {Student} student
 * @param {string} name
 * @param {Partial<Part>} change
 */
export function decide(student, name, change) {
  savePart(student.id, name, { ...intendedPart(student, name), ...change })
    .catch((error) => showMessage(`${student.name}: ${messageOf(error)}`));
}

/** @param {{ scale?: string, pass?: string, points?: string }} change */
export const saveScheme = (change) =>
  saving(async () => take(await ask('scheme', {}, JSON.stringify(change))));
