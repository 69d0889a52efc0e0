// Starts the page, and moves between its three screens.
import packed from 'recreo.wasm.gz';

import { codeInAddress, homeAddress } from './address.js';
import { connectCarrier } from './carrier.js';
import { byId, format, tell } from './dom.js';
import { ask, call, startEngine, t } from './engine.js';
import { filesDropped } from './files.js';
import { offerToHomeScreen } from './home_screen.js';
import { copyLink, offerLink } from './links.js';
import { changeMemory, memoryFault, recallForm } from './memory.js';
import { connectOnline, openOnline, visitTable } from './online.js';
import { painter } from './paint.js';
import { connectGame, gameBegun, hasGame, refreshGame } from './play.js';
import { applyPreferences, connectPreferences, switchLanguage, switchSound, switchTheme } from './preferences.js';
import { connectReferee, showReferee, takeLogs } from './referee.js';
import { downloadGame, hasSave, isCurrent, keepAsNew, notePause, openFile, openKept, restoreGame, setupOfGame } from './saves.js';
import { connectSetup, followLink, forgetLink, randomSeed, readSetup, showSetup } from './setup.js';
import { showShelf, showTables } from './shelf.js';
import { recorder } from './sound.js';
import { quitTable, showTable, tableShown } from './table.js';
import { forgetView } from './view.js';

const menu = byId('menu', HTMLDialogElement);

/** @typedef {'home' | 'game' | 'referee'} Screen */

/** @param {Screen} shown */
function display(shown) {
  if (shown !== 'game') quitTable();
  for (const id of ['home', 'game', 'referee']) byId(id).hidden = id !== shown;
  document.body.dataset.screen = shown;
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  scrollTo(0, 0);
  refreshGame();
  refreshShelf();
  byId(shown).focus({ preventScroll: true });
}

/** The browser's history holds the first screen and at most one entry after it, so Back always leads home. @param {Screen} shown */
function show(shown) {
  const address = homeAddress + (shown === 'game' ? tableShown() : '');
  if (history.state?.screen) history.replaceState({ screen: shown }, '', address);
  else if (shown !== 'home') history.pushState({ screen: shown }, '', address);
  display(shown);
}

function refreshShelf() {
  if (byId('home').hidden) return;
  showShelf(openGame);
  showTables(visitTable);
}

/** @param {string} id @param {Way} way */
function openGame(id, way) {
  quitTable();
  const error = isCurrent(id) ? '' : openKept(id);
  tell(error);
  if (error) return;
  if (way !== 'play') notePause(false);
  call('enter', way, performance.now());
  enterGame();
}

function restyle() {
  const setup = readSetup();
  forgetView();
  showSetup(setup.game ? setup : recallForm());
  showReferee();
  refreshGame();
  refreshShelf();
  offerGame();
}

function offerGame() {
  byId('game-menu').hidden = !hasSave();
  if (hasSave()) offerLink('link', setupOfGame());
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
  quitTable();
  const { error } = ask('start', setup, performance.now());
  if (error) return error;
  tell('');
  keepAsNew();
  enterGame();
  // Only now, when the form no longer holds what a link set.
  changeMemory('note_form', readSetup());
  return '';
}

function playAgain() {
  if (tableShown()) {
    showTable();
    show('game');
    return;
  }
  call('play_again', Number(randomSeed()), performance.now());
  keepAsNew();
  enterGame();
}

/** Returns whether the page's address holds a sound link. */
function followAddress() {
  const sound = followLink(location.hash);
  if (sound) display('home');
  return sound;
}

/** @param {File} file */
async function takeSave(file) {
  if (tableShown()) show('home');
  if (await openFile(file)) enterGame();
}

/** One .json file is a save; anything else is for the referee. @param {import('./files.js').Found[]} found */
async function takeFiles(found) {
  if (found.length === 1 && /^[^/]*\.json$/i.test(found[0].path)) {
    await takeSave(found[0].file);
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
    if (file) await takeSave(file);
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
  offerGame();
  menu.showModal();
  refreshGame();
}

function openMoves() {
  byId('journal', HTMLDialogElement).showModal();
  refreshGame();
}

/** What each button with a data-do does. @type {Record<string, () => void>} */
const buttonActions = {
  home: () => show('home'),
  referee: () => show('referee'),
  online: openOnline,
  menu: openMenu,
  open: () => byId('save-file').click(),
  download: downloadGame,
  copy: () => copyLink('link'),
  dismiss: () => tell(''),
  moves: openMoves,
  language: switchLanguage,
  theme: switchTheme,
  sound: switchSound,
};

/** @returns {Screen | undefined} */
const screenInHistory = () => (history.state?.screen === 'game' && !hasGame() ? 'home' : history.state?.screen);

function connect() {
  for (const button of document.querySelectorAll('button')) {
    if (button.dataset.do) button.addEventListener('click', buttonActions[button.dataset.do]);
  }
  connectPreferences(restyle);
  addEventListener('hashchange', followAddress);
  addEventListener('popstate', () => (codeInAddress() ? visitTable(codeInAddress()) : display(screenInHistory() ?? 'home')));
  addEventListener('storage', refreshShelf);
  connectFiles();
  connectSetup(start);
  connectReferee();
  connectCarrier();
  connectOnline(() => show(tableShown() ? 'game' : 'home'));
  connectGame((destination) => (destination === 'again' ? playAgain() : show('home')));
}

function begin() {
  const code = codeInAddress();
  if (code) {
    // So that Back leads from the table to the first screen.
    if (!history.state?.screen) history.replaceState(null, '', homeAddress);
    visitTable(code);
    return;
  }
  if (restoreGame()) gameBegun();
  if (!followAddress()) show(hasGame() ? 'game' : 'home');
}

const unpack = async () => new Response(new Response(packed).body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();

async function boot() {
  await startEngine(await unpack(), { ...painter, ...recorder });
  connect();
  applyPreferences();
  if (memoryFault()) tell(format(t('The settings that this browser kept are not used. %s'), memoryFault()));
  begin();
  offerToHomeScreen();
}

// gate.js has judged the browser.
if (!document.body.matches('.unfit')) {
  boot().catch((error) => {
    tell(`Recreo could not start. · Recreo no pudo arrancar. (${error})`);
    throw error;
  });
}
