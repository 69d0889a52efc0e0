// One student's tile in the grid of a manual criterion. What it shows is fetched when it comes into view.
import { make } from '../../../ui/web/dom.js';
import { boardImage, box, markBadge, nothingHere, terminalScreen } from './parts.js';
import { pictureAt } from './playback.js';
import { ask, messageOf } from './server.js';
import { listingOf } from './sources.js';
import { theClass } from './store.js';
import { t } from './words.js';

/** @import { Game, Student, Work } from './types' */

/** @param {Student} student @param {number} index @returns {Promise<HTMLElement[]>} */
async function previewOf(student, index) {
  const { shows, demand } = theClass.criteria[index];
  if (shows === 'drawing' && student.hasBoard) return [boardImage(student)];
  const work = /** @type {Work} */ (await ask('work', { id: student.id }));
  if (shows === 'screen' && work.screen) return [terminalScreen(work.screen)];
  if (shows === 'source' && work.sources.length > 0) return [listingOf(work.sources[0])];
  const { message, game: number } = work.evidence[index];
  if (shows !== 'game' || message === demand) return [nothingHere(t('The grader saw nothing to show.'))];
  const games = /** @type {Game[]} */ (await ask('games', { id: student.id }));
  const game = games.find((each) => each.number === number);
  return [make('p', {}, message), ...game ? [terminalScreen(pictureAt(game, game.frames.length - 1))] : []];
}

/** @type {WeakMap<Element, () => void>} */
const previewShowers = new WeakMap();

const watcher = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    watcher.unobserve(target);
    previewShowers.get(target)?.();
  }
}, { rootMargin: '600px' });

/** @param {Student} first @param {number} index */
export function makeTile(first, index) {
  const [preview, caption] = [box('preview'), make('figcaption')];
  const element = make('figure', { className: 'tile', tabIndex: -1 }, caption, preview);
  let student = first;
  previewShowers.set(element,
    () =>
      previewOf(student, index).catch((error) => [nothingHere(messageOf(error))])
        .then((shown) => preview.replaceChildren(...shown)));

  function showCaption() {
    const mark = student.marks[index];
    caption.replaceChildren(make('b', {}, student.name), markBadge(mark),
      make('small', {}, mark.isStale ? t('The evidence has changed') : mark.reason ?? ''));
  }

  /** @param {Student} latest */
  function refresh(latest) {
    if (latest === student) return;
    if (latest.gradingDigest !== student.gradingDigest) watcher.observe(element);
    student = latest;
    showCaption();
  }
  watcher.observe(element);
  showCaption();
  return { element, refresh, student: () => student };
}
