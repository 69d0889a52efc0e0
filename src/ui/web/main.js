// Starts the page, and moves between its three screens.
import wasm from 'recreo.wasm';

import { byId, format, setText, tell } from './dom.js';
import { ask, call, startEngine, t } from './engine.js';
import { filesDropped } from './files.js';
import { painter, setTheme } from './paint.js';
import { connectGame, gameBegun, hasGame, refreshGame } from './play.js';
import { connectReferee, showReferee, takeLogs } from './referee.js';
import { downloadGame, earlierGame, keepAsNew, linkToGame, openFile, openKept, restoreGame, setupInLink } from './saves.js';
import { connectSetup, randomSeed, readSetup, showSetup } from './setup.js';
import { recall, remember } from './storage.js';
import { forgetView } from './view.js';

const menu = byId('menu', HTMLDialogElement);
const darkness = matchMedia('(prefers-color-scheme: dark)');
const touch = matchMedia('(pointer: coarse)');

/** The page's own words, in English. */
const phrases = [...document.querySelectorAll('[data-t]')].map((element) => ({ element, english: element.textContent ?? '' }));

let locale = recall('language') ?? navigator.language;
let theme = recall('theme');

const isDark = () => (theme ? theme === 'dark' : darkness.matches);

/** @param {'home' | 'game' | 'referee'} shown */
function show(shown) {
  for (const id of ['home', 'game', 'referee']) byId(id).hidden = id !== shown;
  document.body.dataset.screen = shown;
  byId('continue').hidden = byId('game-menu').hidden = !hasGame();
  byId('earlier').hidden = !earlierGame();
  menu.close();
  scrollTo(0, 0);
  refreshGame();
  byId(shown).focus({ preventScroll: true });
}

function applyLanguageAndTheme() {
  document.documentElement.lang = ask('prefer', locale, touch.matches);
  const other = document.documentElement.lang === 'es' ? ['en', 'English'] : ['es', 'Español'];
  Object.assign(byId('language'), { lang: other[0], textContent: other[1] });
  for (const { element, english } of phrases) setText(element, t(english));
  setTheme(isDark());
  byId('theme').setAttribute('aria-pressed', `${isDark()}`);
  forgetView();
  showSetup(readSetup());
  showReferee();
  refreshGame();
}

function enterGame() {
  // The link has been used: a reload now continues the game.
  if (location.hash) history.replaceState(null, '', location.href.split('#')[0]);
  byId('invitation').hidden = true;
  gameBegun();
  show('game');
}

/** Returns why it could not start, or ''. @param {Setup} setup @returns {string} */
function start(setup) {
  const { error } = ask('start', setup, performance.now());
  if (error) return error;
  tell('');
  keepAsNew();
  enterGame();
  return '';
}

function playAgain() {
  ask('play_again', Number(randomSeed()), performance.now());
  keepAsNew();
  enterGame();
}

/** A link only fills in the form, so it harms no game in progress. Returns whether there was a sound one. */
function followLink() {
  const setup = setupInLink();
  if (!setup) return false;
  /** @type {Examined} */
  const { error, game, rules } = ask('examine', setup);
  tell(error && format(t('This link does not work. %s'), error));
  if (error) return false;
  showSetup({ ...readSetup(), ...setup, game, rules });
  byId('invitation').hidden = false;
  show('home');
  return true;
}

/** One .json file is a save; anything else is for the referee. @param {import('./files.js').Found[]} found */
async function takeFiles(found) {
  if (found.length === 1 && /^[^/]*\.json$/i.test(found[0].path)) {
    if (await openFile(found[0].file)) enterGame();
  } else if (found.length > 0) {
    show('referee');
    await takeLogs(found);
  }
}

function connectFiles() {
  const picker = byId('save-file', HTMLInputElement);
  picker.addEventListener('change', async () => {
    const file = picker.files?.[0];
    menu.close();
    if (file && await openFile(file)) enterGame();
    picker.value = '';
  });
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => {
    // Text may still be dropped into a field.
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    filesDropped(event.dataTransfer).then(takeFiles);
  });
}

function openMenu() {
  if (hasGame()) byId('link', HTMLInputElement).value = linkToGame();
  setText(byId('copied'), '');
  menu.showModal();
  refreshGame();
}

async function copyLink() {
  const link = byId('link', HTMLInputElement);
  link.select();
  const copied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
  setText(byId('copied'), copied ? t('Copied.') : t('The link is selected: copy it yourself.'));
}

/** What each button with a data-do does. @type {Record<string, () => void>} */
const buttonActions = {
  home: () => show('home'),
  game: () => show('game'),
  referee: () => show('referee'),
  menu: openMenu,
  open: () => byId('save-file').click(),
  download: downloadGame,
  copy: copyLink,
  dismiss: () => tell(''),
  earlier() {
    const error = openKept(earlierGame());
    tell(error);
    if (!error) enterGame();
  },
  language() {
    remember('language', locale = byId('language').lang);
    applyLanguageAndTheme();
  },
  theme() {
    remember('theme', theme = isDark() ? 'light' : 'dark');
    applyLanguageAndTheme();
  },
};

function connect() {
  for (const button of document.querySelectorAll('button')) {
    if (button.dataset.do) button.addEventListener('click', buttonActions[button.dataset.do]);
  }
  const speed = byId('speed', HTMLSelectElement);
  speed.addEventListener('change', () => call('set_speed', Number(speed.value)));
  darkness.addEventListener('change', applyLanguageAndTheme);
  addEventListener('hashchange', followLink);
  connectFiles();
  connectSetup(start);
  connectReferee();
  connectGame((destination) => (destination === 'again' ? playAgain() : show('home')));
}

startEngine(wasm, painter).then(() => {
  connect();
  applyLanguageAndTheme();
  if (restoreGame()) gameBegun();
  if (!followLink()) show(hasGame() ? 'game' : 'home');
}, () => tell('Recreo needs a browser with WebAssembly. · Recreo necesita un navegador con WebAssembly.'));
