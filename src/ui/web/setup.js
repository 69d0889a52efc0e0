// The first screen: which game, who plays, and by what rules.
import { byId, make, paragraphs, setText } from './dom.js';
import { ask, t } from './engine.js';
import { labelled, optionsOf, playerCounts, readRules, showRules } from './fields.js';
import { paintScene } from './paint.js';

const form = byId('setup', HTMLFormElement);
const count = byId('count', HTMLSelectElement);
const level = byId('level', HTMLSelectElement);
const seed = byId('seed', HTMLInputElement);

/** The dice or the rack that came in a link. @type {Pick<Setup, 'dice' | 'layout'>} */
let forced = {};

/** @param {string} name */
const chosen = (name) => `${new FormData(form).get(name) ?? ''}`;

export const randomSeed = () => `${crypto.getRandomValues(new Uint32Array(1))[0] % 1e9}`;

/** @returns {Setup} */
export function readSetup() {
  const company = chosen('company');
  const names = new FormData(form).getAll('name').map((name) => `${name}`.trim());
  const isPerson = (/** @type {number} */ player) => company === 'friends' || (company === 'computer' && player === 0);
  return {
    game: chosen('game'), players: count.value, rules: readRules(byId('rules')), names, seed: seed.value.trim(),
    seats: names.map((_, player) => (isPerson(player) ? 'human' : level.value)), ...forced,
  };
}

/** @param {Game} game @param {number} index @param {boolean} checked */
function gameCard(game, index, checked) {
  const COVER_WIDTH = 320;
  const canvas = make('canvas');
  const outline = ask('compose_cover', index);
  paintScene(canvas, outline, COVER_WIDTH / outline.width);
  return make('label', { className: 'game' }, make('input', { type: 'radio', name: 'game', value: game.id, checked }),
    canvas, make('strong', {}, game.title), make('small', {}, game.pitch));
}

/** @param {Setup} setup */
function showDetails({ game: id, players, names = [], rules = {} }) {
  /** @type {Catalogue} */
  const { games } = ask('catalogue');
  const game = games.find((known) => known.id === id) ?? games[0];
  const counts = playerCounts(game);
  count.replaceChildren(...optionsOf(counts.map((number) => [number, number])));
  count.value = counts.find((number) => Number(number) === Number(players)) ?? counts[0];
  byId('count-field').hidden = counts.length === 1;
  byId('level-field').hidden = !game.hasChoices || chosen('company') === 'friends';
  byId('names').replaceChildren(...game.names.slice(0, Number(count.value))
    .map((label, player) => labelled(label, make('input', { name: 'name', value: names[player] ?? '', autocomplete: 'off' }))));
  showRules(byId('rules'), game, rules);
}

/** Fills the form, in the page's language and colours. @param {Setup} setup */
export function showSetup(setup) {
  /** @type {Catalogue} */
  const { games, levels } = ask('catalogue');
  const game = games.find(({ id }) => id === setup.game) ?? games[0];
  const chosenLevel = level.value || 'cpu';
  byId('games').replaceChildren(...games.map((known, index) => gameCard(known, index, known === game)));
  level.replaceChildren(...optionsOf(levels));
  level.value = chosenLevel;
  seed.value = setup.seed ?? '';
  seed.placeholder = t('Random');
  forced = { dice: setup.dice ?? [], layout: setup.layout ?? '' };
  showDetails({ ...setup, game: game.id });
}

/** Says what is wrong with the set-up, if anything, and returns whether it is sound. @param {string} error */
function report(error) {
  setText(byId('setup-error'), error);
  return !error;
}

function showHandout() {
  /** @type {Examined} */
  const { error, handout } = ask('examine', readSetup());
  if (!report(error)) return;
  const [title, ...body] = paragraphs(handout);
  setText(byId('sheet-title'), title.textContent ?? '');
  byId('sheet-body').replaceChildren(...body);
  byId('sheet', HTMLDialogElement).showModal();
}

/** @param {(setup: Setup) => string} start begins a game, or returns why not */
export function connectSetup(start) {
  form.addEventListener('change', ({ target }) => {
    const name = target instanceof HTMLElement ? target.getAttribute('name') : '';
    if (name === 'game') forced = {};
    if (name === 'game') showDetails({ ...readSetup(), rules: {} });
    if (name === 'company' || name === 'count') showDetails(readSetup());
    report('');
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const setup = readSetup();
    if (report(start({ ...setup, seed: setup.seed || randomSeed() }))) seed.value = '';
  });
  byId('read-rules').addEventListener('click', showHandout);
}
