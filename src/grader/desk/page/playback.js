// Plays a student's recorded games back, as their program showed them.
import { make, setText } from '../../../ui/web/dom.js';
import { box, button, nothingHere, select, terminalScreen } from './parts.js';
import { t } from './words.js';

/** @import { Game } from './types' */

const STEP_MS = 450;

/** A frame replaces some lines of the picture before it. @param {Game} game @param {number} move */
export function pictureAt({ frames }, move) {
  let lines = /** @type {string[]} */ ([]);
  for (const { picture } of frames.slice(0, move + 1)) {
    if (!picture) continue;
    const put = picture.put.match(/[^\n]*\n|[^\n]+$/g) ?? [];
    lines = lines.slice(0, picture.from).concat(put, lines.slice(picture.to ?? lines.length));
  }
  return lines.join('');
}

/** What was printed up to this move, with the move's own lines picked out. */
function printedUpTo(/** @type {Game} */ { frames, ending }, /** @type {number} */ move) {
  const earlier = frames.slice(0, move).flatMap(({ text }) => (text ? [`${text}\n`] : []));
  const latest = [frames[move].text, move === frames.length - 1 && ending].filter(Boolean).join('\n');
  if (earlier.length === 0 && !latest) return [];
  return [
    make('pre', { className: 'terminal printed', tabIndex: 0 }, earlier.join(''), make('mark', {}, latest)),
  ];
}

export class Playback {
  #stage = box('stage');
  #image = make('img', { alt: t('The board') });
  #read = make('p', { className: 'read' });
  #faults = box('faults');
  #slider = make('input', { type: 'range', min: '0', ariaLabel: t('Which move'),
    oninput: () => this.#step(0) });
  #place = make('small', { className: 'place' });
  #play = button('', () => (this.#timer ? this.#pause() : this.#start()), { className: 'play' });
  #timer = 0;
  #games;
  #game;
  #chooser;
  #faultsAt;

  /**
   * @param {Game[]} games One or more.
   * @param {(game: number, move: number, last: number) => string[]} faultsAt
   */
  constructor(games, faultsAt) {
    this.#games = games;
    this.#game = games.find(({ frames }) => frames.length > 1) ?? games[0];
    this.#faultsAt = faultsAt;
    this.#chooser = select(games.map(({ number }) => [`${number}`, t('Game %d', number)]));
    Object.assign(this.#chooser, { ariaLabel: t('Which game'), hidden: games.length < 2 });
    this.#chooser.onchange = () => this.jump(Number(this.#chooser.value), 1);
    const controls = box('controls', button('‹', () => this.#step(-1), { ariaLabel: t('The move before') }),
      this.#play, button('›', () => this.#step(1), { ariaLabel: t('The next move') }), this.#slider);
    this.element = box('playback', controls, box('heading', this.#place, this.#chooser), this.#faults,
      this.#read, this.#stage);
    this.jump(this.#game.number, 1);
  }

  /** @param {number} number */
  has = (number) => this.#games.some((game) => game.number === number);

  /** @param {number} number @param {number} move 0 is the last. */
  jump(number, move) {
    this.#game = this.#games.find((game) => game.number === number) ?? this.#game;
    this.#chooser.value = `${this.#game.number}`;
    this.#slider.max = `${this.#game.frames.length - 1}`;
    this.#slider.value = move > 0 ? `${move}` : this.#slider.max;
    this.#step(0);
  }

  /** @param {number} moves */
  #step(moves) {
    this.#pause();
    this.#slider.valueAsNumber += moves;
    this.#show();
  }

  #start() {
    if (this.#slider.value === this.#slider.max) this.#slider.value = '0';
    this.#show();
    setText(this.#play, t('Pause'));
    this.#timer = setInterval(() => {
      this.#slider.valueAsNumber++;
      this.#show();
      const hasEnded = this.#slider.value === this.#slider.max || !this.element.isConnected;
      if (hasEnded || this.#faults.hasChildNodes()) this.#pause();
    }, STEP_MS);
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    setText(this.#play, t('Play back'));
  }

  /** @param {string} picture @returns {HTMLElement[]} */
  #pictureElements(picture) {
    if (!picture) return [];
    if (this.#game.shows !== 'drawing') return [terminalScreen(picture)];
    this.#image.src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
    return [this.#image];
  }

  #show() {
    const [game, move] = [this.#game, this.#slider.valueAsNumber];
    const last = game.frames.length - 1;
    const shown = [...this.#pictureElements(pictureAt(game, move)), ...printedUpTo(game, move)];
    this.#stage.replaceChildren(...shown.length > 0 ? shown : [nothingHere(t('Nothing was recorded here.'))]);
    setText(this.#place, t('Game %d, move %d of %d', game.number, move, last));
    setText(this.#read, game.frames[move].read ?? '');
    this.#faults.replaceChildren(
      ...this.#faultsAt(game.number, move, last).map((title) =>
        make('span', { className: 'chip failed' }, title)
      ),
    );
    requestAnimationFrame(() => this.#stage.querySelector('.printed')?.scrollTo(0, Number.MAX_SAFE_INTEGER));
  }
}
