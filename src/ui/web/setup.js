// The first screen: which game, who plays, and by what rules.
import { byId, make, paragraphs, setText } from './dom.js';
import { ask, t } from './engine.js';
import { fillSelect, labelled, readRules, showRules } from './fields.js';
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
  return {
    game: chosen('game'), company: chosen('company'), players: count.value, level: level.value, rules: readRules(byId('rules')),
    names: new FormData(form).getAll('name').map((name) => `${name}`.trim()), seed: seed.value.trim(), ...forced,
  };
}

/** @param {Question} question @param {Answer} answer @param {string} [value] */
const radio = ({ key, usual }, { id }, value) => make('input', { type: 'radio', name: key, value: id, checked: id === (value || usual) });

/** @param {number} index */
function preview(index) {
  const PREVIEW_WIDTH = 320;
  const canvas = make('canvas');
  const outline = ask('compose_preview', index);
  paintScene(canvas, outline, PREVIEW_WIDTH / outline.width);
  return canvas;
}

/** Hides the control where the game has no such question. @param {HTMLSelectElement} select @param {Question | undefined} question @param {string} [value] */
function showQuestion(select, question, value) {
  const field = byId(`${select.id}-field`);
  field.hidden = !question;
  setText(field.children[0], question?.label ?? '');
  if (question) fillSelect(select, question, value);
}

/** @param {Setup} setup */
function showDetails({ game, company, players, level: chosenLevel, names = [], rules = {} }) {
  /** @type {GameForm} */
  const questions = ask('form').games[game];
  count.replaceChildren();
  showQuestion(count, questions.count[0], `${Number(players)}`);
  showQuestion(level, questions.level[0], chosenLevel);
  if (!ask('examine', { game, company }).hasComputer) byId('level-field').hidden = true;
  byId('names').replaceChildren(...questions.names.slice(0, Number(count.value) || undefined)
    .map(({ key, label }, player) => labelled(label, make('input', { name: key, value: names[player] ?? '', autocomplete: 'off' }))));
  showRules(byId('rules'), questions.rules, rules);
}

/** Fills the form, in the page's language and colours. @param {Setup} setup */
export function showSetup(setup) {
  /** @type {Form} */
  const { game: games, games: questions } = ask('form');
  const game = setup.game || games.usual;
  const [company] = questions[game].company;
  setText(byId('games-question'), games.label);
  byId('games').replaceChildren(...games.answers.map((answer, index) => make('label', { className: 'game' },
    radio(games, answer, game), preview(index), make('strong', {}, answer.label), make('small', {}, answer.detail))));
  setText(byId('company-question'), company.label);
  byId('company').replaceChildren(...company.answers.map((answer) => make('label', { title: answer.detail },
    radio(company, answer, setup.company), make('span', {}, answer.label))));
  seed.value = setup.seed ?? '';
  seed.placeholder = t('Random');
  forced = { dice: setup.dice ?? [], layout: setup.layout ?? '' };
  showDetails({ ...setup, game });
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
  setText(byId('reading-title'), title.textContent ?? '');
  byId('reading-body').replaceChildren(...body);
  byId('reading', HTMLDialogElement).showModal();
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
