// Starts the page, and moves between its three screens.
import wasm from 'recreo.wasm';

import { byId, setText, tell } from './dom.js';
import { ask, call, startEngine, t } from './engine.js';
import { filesDropped } from './files.js';
import { copyLink, offerLink } from './links.js';
import { painter, setTheme } from './paint.js';
import { connectGame, gameBegun, hasGame, refreshGame } from './play.js';
import { connectReferee, showReferee, takeLogs } from './referee.js';
import { downloadGame, isCurrent, keepAsNew, openFile, openKept, restoreGame, setupOfGame } from './saves.js';
import { connectSetup, followLink, forgetLink, randomSeed, readSetup, showSetup } from './setup.js';
import { showShelf } from './shelf.js';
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

/** @typedef {'home' | 'game' | 'referee'} Screen */

/** @param {Screen} shown */
function display(shown) {
  for (const id of ['home', 'game', 'referee']) byId(id).hidden = id !== shown;
  document.body.dataset.screen = shown;
  byId('game-menu').hidden = !hasGame();
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  scrollTo(0, 0);
  refreshGame();
  refreshShelf();
  byId(shown).focus({ preventScroll: true });
}

/** The browser's history holds the first screen and at most one entry after it, so Back always leads home. @param {Screen} shown */
function show(shown) {
  if (history.state?.screen) history.replaceState({ screen: shown }, '');
  else if (shown !== 'home') history.pushState({ screen: shown }, '');
  display(shown);
}

function refreshShelf() {
  if (!byId('home').hidden) showShelf(openGame);
}

/** @param {string} id */
function openGame(id) {
  if (isCurrent(id)) call('guard');
  const error = isCurrent(id) ? '' : openKept(id);
  tell(error);
  if (!error) enterGame();
}

function applyLanguageAndTheme() {
  document.documentElement.lang = ask('prefer', locale, touch.matches);
  const other = document.documentElement.lang === 'es' ? ['en', 'English'] : ['es', 'Español'];
  Object.assign(byId('language'), { lang: other[0], textContent: other[1] });
  for (const { element, english } of phrases) setText(element, t(english));
  setTheme(isDark());
  setText(byId('theme'), isDark() ? t('Light colours') : t('Dark colours'));
  forgetView();
  showSetup(readSetup());
  showReferee();
  refreshGame();
  refreshShelf();
  if (hasGame()) offerLink('link', setupOfGame());
}

function enterGame() {
  // The link has been used: a reload now continues the game.
  if (location.hash) history.replaceState(null, '', location.href.split('#')[0]);
  forgetLink();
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

/** Returns whether the page's address holds a sound link. */
function followAddress() {
  const sound = followLink(location.hash);
  if (sound) display('home');
  return sound;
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
  if (hasGame()) offerLink('link', setupOfGame());
  menu.showModal();
  refreshGame();
}

/** What each button with a data-do does. @type {Record<string, () => void>} */
const buttonActions = {
  home: () => show('home'),
  referee: () => show('referee'),
  menu: openMenu,
  open: () => byId('save-file').click(),
  download: downloadGame,
  copy: () => copyLink('link'),
  dismiss: () => tell(''),
  language() {
    remember('language', locale = byId('language').lang);
    applyLanguageAndTheme();
  },
  theme() {
    remember('theme', theme = isDark() ? 'light' : 'dark');
    applyLanguageAndTheme();
  },
};

/** @returns {Screen | undefined} */
const screenInHistory = () => (history.state?.screen === 'game' && !hasGame() ? 'home' : history.state?.screen);

function connect() {
  for (const button of document.querySelectorAll('button')) {
    if (button.dataset.do) button.addEventListener('click', buttonActions[button.dataset.do]);
  }
  const speed = byId('speed', HTMLSelectElement);
  speed.addEventListener('change', () => call('set_speed', Number(speed.value)));
  darkness.addEventListener('change', applyLanguageAndTheme);
  addEventListener('hashchange', followAddress);
  addEventListener('popstate', () => display(screenInHistory() ?? 'home'));
  addEventListener('storage', refreshShelf);
  connectFiles();
  connectSetup(start);
  connectReferee();
  connectGame((destination) => (destination === 'again' ? playAgain() : show('home')));
}

startEngine(wasm, painter).then(() => {
  connect();
  applyLanguageAndTheme();
  if (restoreGame()) gameBegun();
  if (!followAddress()) show(hasGame() ? 'game' : 'home');
}, () => tell('Recreo needs a browser with WebAssembly. · Recreo necesita un navegador con WebAssembly.'));
