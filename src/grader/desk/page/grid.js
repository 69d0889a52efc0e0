// One manual criterion for the whole class. A key gives the points and moves on.
import { make, setText } from '../../../ui/web/dom.js';
import { setWalk } from './class_list.js';
import { reasonsGiven } from './comments.js';
import { box, button, card } from './parts.js';
import { addressOf } from './server.js';
import { decide, intendedPart, theClass } from './store.js';
import { makeTile } from './tiles.js';
import { spellPoints, t } from './words.js';

/** @import { Part, View } from './types' */

const COMMENT_KEYS = 'qwertyuio';

/** What each digit gives: its own number if it can, or else so many fifths. @param {number} most */
function pointsByKey(most) {
  const steps = Number.isInteger(most) && most > 0 && most <= 9 ? most : 5;
  return Array.from({ length: steps + 1 }, (_, key) => Number((most * key / steps).toFixed(2)));
}

/** @param {string} key @param {string} label @param {() => void} onclick */
function keyButton(key, label, onclick) {
  const element = button(label, onclick, { ariaKeyShortcuts: key });
  if (key && key !== label) element.prepend(make('kbd', { ariaHidden: 'true' }, key.toUpperCase()));
  return element;
}

class Grid {
  #progress = make('p', { className: 'progress' });
  #current = make('a', { className: 'current' });
  #keys = box('keys');
  #reusable = box('reusable');
  #comment = make('input', { id: 'grid-comment', autocomplete: 'off', ariaLabel: t('Your comment'),
    placeholder: t('A comment (C)') });
  #grid = box('tiles');
  /** @type {ReturnType<typeof makeTile>[]} */
  #tiles = [];
  /** In the order in which they came, so that each keeps its key. @type {[string, string][]} */
  #reasons = [];
  #place = 0;
  #index;

  /** @param {number} index */
  constructor(index) {
    const { title, demand, shows } = theClass.criteria[index];
    this.#index = index;
    const panel = card(title, make('small', {}, demand));
    if (shows === 'drawing' || shows === 'screen') {
      const src = addressOf('reference', { id: theClass.students[0].id });
      panel.append(
        make('figure', { className: 'reference' }, make('img', { src, alt: '' }),
          make('figcaption', {}, make('small', {}, t("Recreo's own, for reference")))),
      );
    }
    const help = t('A number gives the points and moves on. The arrows choose, and Enter opens the student.');
    panel.append(
      box('marker', box('heading', this.#current, this.#progress), this.#keys, this.#comment, this.#reusable),
      make('small', { className: 'help' }, help),
    );
    this.element = box(`grid shows-${shows}`, panel, this.#grid);
    this.#comment.oninput = () => this.#comment.toggleAttribute('data-unsaved', true);
    this.#comment.onblur = () => this.#saveComment();
    this.#comment.onkeydown = ({ key }) => {
      if (key === 'Enter' || key === 'Escape') this.#choose(this.#place);
    };
    this.refresh();
    this.#place = Math.max(0, theClass.students.findIndex(({ marks }) => marks[index].points === null));
    queueMicrotask(() => this.#choose(this.#place));
  }

  get #student() {
    return this.#tiles[this.#place].student();
  }

  /** @param {Partial<Part>} change */
  #decide(change) {
    decide(this.#student, theClass.criteria[this.#index].id, change);
    this.#refreshButtons();
  }

  #saveComment() {
    if (!this.#comment.hasAttribute('data-unsaved')) return;
    this.#comment.removeAttribute('data-unsaved');
    this.#decide({ reason: this.#comment.value });
  }

  /** @param {string} value @param {string} [reason] */
  #give(value, reason = this.#comment.value) {
    this.#comment.removeAttribute('data-unsaved');
    this.#decide(value ? { value, reason } : { reason });
    this.#comment.value = reason;
    if (value) this.#choose(this.#place + 1);
  }

  /** @param {number} place */
  #choose(place) {
    this.#saveComment();
    const previous = this.#tiles[this.#place];
    previous.element.classList.remove('chosen');
    this.#place = Math.max(0, Math.min(place, this.#tiles.length - 1));
    const { element } = this.#tiles[this.#place];
    element.classList.add('chosen');
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: 'nearest' });
    this.#showCurrent(element !== previous.element || !this.#comment.value);
  }

  /** @param {boolean} withComment */
  #showCurrent(withComment) {
    setText(this.#current, this.#student.name);
    this.#current.href = `#student/${this.#student.id}`;
    const { reason = '' } = intendedPart(this.#student, theClass.criteria[this.#index].id);
    if (withComment) this.#comment.value = reason;
  }

  #refreshTiles() {
    const { students } = theClass;
    if (students.map(({ id }) => id).join() !== this.#tiles.map((tile) => tile.student().id).join()) {
      const chosen = this.#tiles[this.#place]?.student().id;
      this.#tiles = students.map((student) => makeTile(student, this.#index));
      this.#tiles.forEach(({ element }, place) =>
        element.addEventListener('click', () => this.#choose(place))
      );
      this.#grid.replaceChildren(...this.#tiles.map(({ element }) => element));
      this.#place = Math.max(0, students.findIndex(({ id }) => id === chosen));
      if (chosen) this.#choose(this.#place);
    }
    this.#tiles.forEach((tile, place) => tile.refresh(students[place]));
  }

  #refreshButtons() {
    const { id, most } = theClass.criteria[this.#index];
    if (this.#keys.dataset.most !== `${most}`) {
      this.#keys.dataset.most = `${most}`;
      this.#keys.replaceChildren(...pointsByKey(most)
        .map((points, key) => keyButton(`${key}`, spellPoints(points), () => this.#give(`${points}`))));
    }
    const given = reasonsGiven(id);
    const order = new Set([...this.#reasons.map(([reason]) => reason), ...given.keys()]);
    const reasons = [...order].filter((reason) => given.has(reason))
      .map((reason) => /** @type {[string, string]} */ ([reason, given.get(reason)]));
    if (JSON.stringify(reasons) === JSON.stringify(this.#reasons)) return;
    this.#reasons = reasons;
    this.#reusable.replaceChildren(
      ...reasons.map(([reason, value], place) =>
        keyButton(COMMENT_KEYS[place] ?? '', value ? `${value} · ${reason}` : reason,
          () => this.#give(value, reason))
      ),
    );
  }

  refresh() {
    const { students } = theClass;
    const before = this.#tiles[this.#place]?.student().marks[this.#index].reason;
    this.#refreshTiles();
    this.#refreshButtons();
    const hasNewReason = before !== this.#student.marks[this.#index].reason;
    this.#showCurrent(hasNewReason && !this.#comment.hasAttribute('data-unsaved'));
    const marked = students.filter(({ marks }) => marks[this.#index].points !== null).length;
    setText(this.#progress, t('%s of %s', marked, students.length));
    this.#progress.classList.toggle('done', marked === students.length);
    setWalk(students);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const columns = () => getComputedStyle(this.#grid).gridTemplateColumns.split(' ').length;
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowLeft: () => this.#choose(this.#place - 1),
      ArrowRight: () => this.#choose(this.#place + 1),
      ArrowUp: () => this.#choose(this.#place - columns()),
      ArrowDown: () => this.#choose(this.#place + columns()),
      Delete: () => this.#decide({ value: '', reason: '' }),
      c: () => this.#comment.focus(),
    };
    if (event.target === this.#tiles[this.#place].element) actions.Enter = () => this.#current.click();
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const pressed = [...this.element.querySelectorAll('button')].find((each) =>
      each.ariaKeyShortcuts === key
    );
    if (!pressed && !actions[key]) return;
    event.preventDefault();
    // A key that is held down must not mark the whole class.
    if (pressed && !event.repeat) pressed.click();
    actions[key]?.();
  }
}

/** @param {string} id @returns {View | undefined} */
export function gridView(id) {
  const index = theClass.criteria.findIndex((criterion) => criterion.id === id && criterion.shows);
  return index >= 0 && theClass.students.length > 0 ? new Grid(index) : undefined;
}
