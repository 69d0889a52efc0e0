// The first screen's form: which game, who plays, and by what rules.
//
// The C program lists the questions and checks the answers. The controls are the form's only state: readSetup
// reads them, and showSetup fills them. A link can fill them too. What it sets holds for one game, and is
// never remembered as the player's own choice.
import { byId, format, make, paragraphs, setChildren, setText, showMessage } from './dom.js';
import { ask, t } from './engine.js';
import { fillSelect, radio, readRules, showRules } from './fields.js';
import { markStyle, showStyles } from './game_styles.js';
import { copyLink, offerLink, setupInLink } from './links.js';
import { paintScene } from './paint.js';
import { getForm } from './settings.js';
import { checkFields, clearFieldError, markFieldError } from './setup_errors.js';
import { readNames, showNames, showNamesOfPeople } from './setup_names.js';
import { erase, read, write } from './storage.js';

const form = byId('setup', HTMLFormElement);
const count = byId('count', HTMLSelectElement);
const level = byId('level', HTMLSelectElement);
const seed = byId('seed', HTMLInputElement);

/** The dice or the rack that came in a link. @type {Pick<Setup, 'dice' | 'layout'>} */
let forced = {};

/**
 * The link that filled the form, until a game starts; and whether what it set has been changed since.
 * @type {Setup | null}
 */
let invitation = null;
let altered = false;

/**
 * The rules of each game that was set up and then left for another; and the game whose rules are in the form.
 * @type {Record<string, Pick<Setup, 'rules' | 'practising' | 'players'>>}
 */
const drafts = {};
let shownGame = '';

/**
 * All that a link can set, as it is with no link.
 * @param {string} game
 */
function withoutLink(game) {
  const { rules, practising } = getForm(game);
  return { rules, practising, seed: '', dice: [], layout: '' };
}

/** @param {string} name */
const chosen = (name) => `${new FormData(form).get(name) ?? ''}`;

export const randomSeed = () => `${crypto.getRandomValues(new Uint32Array(1))[0] % 1e9}`;

/** @returns {Setup} */
export function readSetup() {
  const who = { company: chosen('company'), players: count.value, level: level.value, names: readNames() };
  const how = {
    rules: readRules(byId('rules')),
    seed: seed.value.trim(),
    practising: chosen('practice') !== '',
  };
  return { game: chosen('game'), ...who, ...how, ...forced };
}

/** @param {number} index */
function preview(index) {
  const PREVIEW_WIDTH = 320;
  const canvas = make('canvas');
  const outline = ask('compose_preview', index);
  paintScene(canvas, outline, PREVIEW_WIDTH / outline.width, true);
  return canvas;
}

/**
 * Hides the control where the game has no such question.
 * @param {HTMLSelectElement} select
 * @param {Question | undefined} question
 * @param {string} [value]
 */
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
  showNames(questions.names.slice(0, Number(count.value) || undefined), names);
  showRules(byId('rules'), questions.rules, rules);
}

/** @param {Setup} setup */
function fillIn(setup) {
  shownGame = setup.game;
  seed.value = setup.seed ?? '';
  forced = { dice: setup.dice ?? [], layout: setup.layout ?? '' };
  showStyles(setup);
  showDetails(setup);
}

/** Shows what follows from the answers, such as the summaries of sections that are folded away. */
function showDerivedFields() {
  const setup = readSetup();
  /** @type {Examined} */
  const examined = ask('examine', setup);
  if (!examined.error) byId('level-field').hidden = !examined.hasLevel;
  markStyle(examined);
  setText(byId('game-summary'), form.querySelector('.game :checked ~ small')?.textContent ?? '');
  showNamesOfPeople({ computer: 1, watch: 0 }[chosen('company')] ?? Infinity);
  showInvitation();
  clearMessages();
}

/**
 * Fills the form, in the page's language and colours.
 * @param {Setup} setup
 */
export function showSetup(setup) {
  /** @type {Form} */
  const { game: games, games: questions } = ask('form');
  const game = setup.game || games.usual;
  const [company] = questions[game].company;
  setText(byId('games-question'), games.label);
  setChildren('games', games.answers.map((answer, index) => {
    const words = [make('strong', {}, answer.label), make('small', {}, answer.detail)];
    return make('label', { className: 'game' }, radio(games, answer, game), preview(index), ...words);
  }));
  setText(byId('company-question'), company.label);
  setChildren('company', company.answers.map((answer) => {
    const input = radio(company, answer, setup.company);
    return make('label', { title: answer.detail }, input, make('span', {}, answer.label));
  }));
  seed.placeholder = t('Random');
  fillIn({ ...setup, game });
  showDerivedFields();
}

function showInvitation() {
  const holds = invitation?.game === chosen('game') && !altered;
  byId('invitation').hidden = !holds;
  if (!invitation || !holds) return;
  /** @type {Examined} */
  const { title, unusual } = ask('examine', invitation);
  const { seed: givenSeed, dice = [], layout, practising } = invitation;
  const lines = unusual.length > 0 ? unusual : [t('Usual rules.')];
  if (practising) lines.push(t('Practice'));
  if (givenSeed) lines.push(`${t('Seed')}: ${givenSeed}`);
  if (dice.length > 0) lines.push(format(t('First rolls: %s'), dice.join(', ')));
  if (layout) lines.push(format(t('Starting places: %s'), layout));
  const heading = make('strong', {}, format(t('This link sets up %s. Choose who plays, and start.'), title));
  setChildren('invitation', [heading, make('ul', {}, ...lines.map((line) => make('li', {}, line)))]);
}

/**
 * A link only fills in the form, so it harms no game in progress. Returns whether there was a valid one.
 * @param {string} link
 */
export function followLink(link) {
  const setup = setupInLink(link);
  if (!setup) return false;
  /** @type {Examined} */
  const { error, game, rules } = ask('examine', setup);
  showMessage(error && format(t('This link does not work. %s'), error));
  if (error) return false;
  invitation = { ...setup, game, rules };
  write('sessionStorage', 'link', link);
  altered = false;
  showSetup({ ...readSetup(), ...invitation });
  return true;
}

/** Offers again a link that this tab was given before a reload, and has not used. */
export const recallLink = () => followLink(read('sessionStorage', 'link') ?? '');

/** A new game has begun. What a link set, and any seed, were for one game only. */
export function forgetLink() {
  const setup = readSetup();
  const own = invitation?.game === setup.game ? {} : { rules: setup.rules, practising: setup.practising };
  invitation = null;
  erase('sessionStorage', 'link');
  showSetup({ ...setup, ...withoutLink(setup.game), ...own });
}

function clearMessages() {
  report('');
  clearFieldError();
  offerLink('setup-link', null);
}

/** A link needs a seed, or its dice would differ. */
function makeLink() {
  if (!checkFields(readSetup())) return;
  seed.value ||= randomSeed();
  offerLink('setup-link', readSetup());
  copyLink('setup-link');
}

/**
 * After another game is chosen: it gets the link's set-up if the link is for it, or else its own last one.
 */
function switchGame() {
  altered = false;
  const setup = readSetup();
  const { rules, practising, players } = setup;
  if (invitation?.game !== shownGame) drafts[shownGame] = { rules, practising, players };
  const last = { ...withoutLink(setup.game), players: getForm(setup.game).players };
  const own = { ...last, ...drafts[setup.game], seed: invitation ? '' : setup.seed };
  fillIn({ ...setup, ...invitation?.game === setup.game ? invitation : own });
}

/**
 * Fills in the chosen style's rules, on top of these.
 * @param {Rules} [houseRules]
 */
function applyStyle(houseRules) {
  const { rules } = ask('rules_of_style', { game: chosen('game'), style: chosen('style') });
  showDetails({ ...readSetup(), rules: { ...houseRules, ...rules } });
}

function clearHouseRules() {
  applyStyle();
  altered = true;
  forced = {};
  showDerivedFields();
}

/** @param {Event} event */
function noteChange({ target }) {
  if (!(target instanceof HTMLElement) || target.id === 'pasted-link') return;
  const name = target.getAttribute('name');
  if (name === 'style') applyStyle(readSetup().rules);
  if (name === 'style' || name === 'practice' || target.closest('#rule-details')) {
    altered = true;
    forced = {};
  }
  if (name === 'game') switchGame();
  if (name === 'count') showDetails(readSetup());
  showDerivedFields();
  markFieldError(readSetup());
}

/**
 * Says what is wrong with the set-up, if anything, and returns whether it is valid.
 * @param {string} error
 */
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
  setText(byId('help-title'), title.textContent ?? '');
  setChildren('help-body', body);
  byId('help', HTMLDialogElement).showModal();
}

/** @param {(setup: Setup) => string} start begins a game, or returns why not */
export function connectSetup(start) {
  form.addEventListener('change', noteChange);
  // While a rule is typed, and not only on leaving its field: a line that appeared then would move the button
  // that is being pressed.
  byId('rules').addEventListener('input', showDerivedFields);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const setup = readSetup();
    if (checkFields(setup)) report(start({ ...setup, seed: setup.seed || randomSeed() }));
  });
  byId('clear-rules').addEventListener('click', clearHouseRules);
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
