// The first screen: which game, who plays, and by what rules.
import { byId, format, make, paragraphs, setText, tell } from './dom.js';
import { ask, t } from './engine.js';
import { checkFields, clearFault, markFault } from './faults.js';
import { fillSelect, labelled, radio, readRules, showRules } from './fields.js';
import { copyLink, offerLink, setupInLink } from './links.js';
import { recallForm } from './memory.js';
import { paintScene } from './paint.js';
import { markStyle, showStyles } from './styles.js';

const form = byId('setup', HTMLFormElement);
const count = byId('count', HTMLSelectElement);
const level = byId('level', HTMLSelectElement);
const seed = byId('seed', HTMLInputElement);

/** The dice or the rack that came in a link. @type {Pick<Setup, 'dice' | 'layout'>} */
let forced = {};

/** The link that filled the form, until a game starts; and whether what it set has been changed since. @type {Setup | null} */
let invitation = null;
let altered = false;

/** All that a link can set, as it is with no link. @param {string} game */
function withoutLink(game) {
  const { rules, practising } = recallForm(game);
  return { rules, practising, seed: '', dice: [], layout: '' };
}

/** @param {string} name */
const chosen = (name) => `${new FormData(form).get(name) ?? ''}`;

export const randomSeed = () => `${crypto.getRandomValues(new Uint32Array(1))[0] % 1e9}`;

/** @returns {Setup} */
export function readSetup() {
  return {
    game: chosen('game'), company: chosen('company'), players: count.value, level: level.value, rules: readRules(byId('rules')),
    names: new FormData(form).getAll('name').map((name) => `${name}`.trim()), seed: seed.value.trim(), practising: chosen('practice') !== '', ...forced,
  };
}

/** @param {number} index */
function preview(index) {
  const PREVIEW_WIDTH = 320;
  const canvas = make('canvas');
  const outline = ask('compose_preview', index);
  paintScene(canvas, outline, PREVIEW_WIDTH / outline.width, true);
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
function showDetails({ game, players, level: chosenLevel, names = [], rules = {} }) {
  /** @type {GameForm} */
  const questions = ask('form').games[game];
  count.replaceChildren();
  showQuestion(count, questions.count[0], `${Number(players)}`);
  showQuestion(level, questions.level[0], chosenLevel);
  const remembered = recallForm(game).names;
  byId('names').replaceChildren(...questions.names.slice(0, Number(count.value) || undefined)
    .map(({ key, label }, player) => labelled(label, make('input', { name: key, value: names[player] ?? remembered[player], autocomplete: 'off' }))));
  showRules(byId('rules'), questions.rules, rules);
}

/** @param {Setup} setup */
function fillIn(setup) {
  seed.value = setup.seed ?? '';
  forced = { dice: setup.dice ?? [], layout: setup.layout ?? '' };
  showStyles(setup);
  showDetails(setup);
}

/** Shows what follows from the answers, above all from those that are folded away. */
function showConsequences() {
  const setup = readSetup();
  /** @type {Examined} */
  const examined = ask('examine', setup);
  if (!examined.error) byId('level-field').hidden = !examined.hasLevel;
  markStyle(examined);
  setText(byId('pitch'), form.querySelector('.game :checked ~ small')?.textContent ?? '');
  setText(byId('given-names'), setup.names?.filter(Boolean).join(', ') ?? '');
  showInvitation();
  clearRemarks();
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
  seed.placeholder = t('Random');
  fillIn({ ...setup, game });
  showConsequences();
}

function showInvitation() {
  const holds = invitation?.game === chosen('game') && !altered;
  byId('invitation').hidden = !holds;
  if (!invitation || !holds) return;
  /** @type {Examined} */
  const { title, unusual } = ask('examine', invitation);
  const { seed: givenSeed, dice = [], layout, practising } = invitation;
  const lines = [...unusual.length > 0 ? unusual : [t('Usual rules.')], practising && t('Practice'), givenSeed && `${t('Seed')}: ${givenSeed}`,
    dice.length > 0 && format(t('First rolls: %s'), dice.join(', ')), layout && format(t('Starting places: %s'), layout)];
  byId('invitation').replaceChildren(make('strong', {}, format(t('This link sets up %s. Choose who plays, and start.'), title)),
    make('ul', {}, ...lines.flatMap((line) => (line ? [make('li', {}, line)] : []))));
}

/** A link only fills in the form, so it harms no game in progress. Returns whether there was a sound one. @param {string} link */
export function followLink(link) {
  const setup = setupInLink(link);
  if (!setup) return false;
  /** @type {Examined} */
  const { error, game, rules } = ask('examine', setup);
  tell(error && format(t('This link does not work. %s'), error));
  if (error) return false;
  invitation = { ...setup, game, rules };
  altered = false;
  showSetup({ ...readSetup(), ...invitation });
  return true;
}

/** A game has begun. What a link set, and any seed, were for one game only. */
export function forgetLink() {
  const setup = readSetup();
  const own = invitation?.game === setup.game ? {} : { rules: setup.rules, practising: setup.practising };
  invitation = null;
  showSetup({ ...setup, ...withoutLink(setup.game), ...own });
}

function clearRemarks() {
  report('');
  clearFault();
  offerLink('setup-link', null);
}

/** A link needs a seed, or its dice would differ. */
function makeLink() {
  if (!checkFields(readSetup())) return;
  seed.value ||= randomSeed();
  offerLink('setup-link', readSetup());
  copyLink('setup-link');
}

/** @param {Event} event */
function noteChange({ target }) {
  if (!(target instanceof HTMLElement) || target.id === 'pasted-link') return;
  const name = target.getAttribute('name');
  if (name === 'style') showDetails({ ...readSetup(), ...ask('rules_of_style', { game: chosen('game'), style: chosen('style') }) });
  if (name === 'style' || name === 'practice' || target.closest('#rule-details')) {
    altered = true;
    forced = {};
  }
  if (name === 'game') {
    altered = false;
    const setup = readSetup();
    const own = invitation?.game === setup.game ? invitation : { ...withoutLink(setup.game), players: recallForm(setup.game).players, seed: invitation ? '' : setup.seed };
    fillIn({ ...setup, ...own });
  }
  if (name === 'count') showDetails(readSetup());
  showConsequences();
  markFault(readSetup());
}

/** Says what is wrong with the set-up, if anything, and returns whether it is sound. @param {string} error */
function report(error) {
  setText(byId('setup-error'), error);
  return !error;
}

function showHandout() {
  if (!checkFields(readSetup())) return;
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
  form.addEventListener('change', noteChange);
  // As it is typed: on leaving the field, a new line would move the button that is being pressed.
  byId('rules').addEventListener('input', showConsequences);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const setup = readSetup();
    if (checkFields(readSetup())) report(start({ ...setup, seed: setup.seed || randomSeed() }));
  });
  byId('make-link').addEventListener('click', makeLink);
  const pasted = byId('pasted-link', HTMLInputElement);
  pasted.addEventListener('change', () => {
    if (followLink(pasted.value)) scrollTo(0, 0);
    pasted.value = '';
  });
  // Enter there means "use this link", and not "play".
  pasted.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    pasted.blur();
  });
  byId('read-rules').addEventListener('click', showHandout);
}
