// Starts the page, and moves between its three screens: home, game and referee.
//
// The page holds no rule and words no move. The C program does (engine.js calls it), and these files pass it
// input and show what it replies. A file that must change the screen is given a callback by `connect`, so no
// file imports this one.
import packed from 'recreo.wasm.gz';

import { codeInAddress, homeAddress, isAddressMistyped } from './address.js';
import { byId, format, showMessage } from './dom.js';
import { ask, call, startEngine, t } from './engine.js';
import { filesDropped } from './files.js';
import { showGameList, showTables } from './game_list.js';
import { copyLink, offerLink } from './links.js';
import { addManifest } from './manifest.js';
import { connectOnline, offerSeat, openOnline, visitTable } from './online.js';
import { canvasImports } from './paint.js';
import { connectGame, forgetGame, gameBegun, hasGame, refreshGame } from './play.js';
import { applyPreferences, connectPreferences, switchLanguage, switchSound,
  switchTheme } from './preferences.js';
import { connectReferee, restoreReferee, showReferee, takeLogs } from './referee.js';
import { openFile } from './save_file.js';
import { downloadGame, hasSave, isCurrent, notePause, openStoredGame, restoreGame, setupOfGame,
  storeAsNewGame } from './saves.js';
import { changeSettings, getForm, settingsError } from './settings.js';
import { connectSetup, followLink, forgetLink, randomSeed, readSetup, recallLink,
  showSetup } from './setup.js';
import { soundImports } from './sound.js';
import { eraseStoredGame } from './stored_games.js';
import { quitTable, showTable, tableShown } from './table.js';
import { tellDepartures } from './table_departures.js';
import { connectRequests } from './table_requests.js';
import { forgetView } from './view.js';

const menu = byId('menu', HTMLDialogElement);

/** @typedef {'home' | 'game' | 'referee'} Screen */

/**
 * Changes the screen, and leaves the browser's history alone.
 * @param {Screen} shown
 */
function display(shown) {
  if (shown !== 'game') quitTable();
  for (const id of ['home', 'game', 'referee']) byId(id).hidden = id !== shown;
  document.body.dataset.screen = shown;
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  scrollTo(0, 0);
  refreshGame();
  refreshGameList();
  byId(shown).focus({ preventScroll: true });
}

/**
 * Changes the screen and the address. The browser's history holds the first screen and at most one entry
 * after it, so Back always leads home.
 * @param {Screen} shown
 */
function show(shown) {
  const address = homeAddress + (shown === 'game' ? tableShown() : '');
  if (history.state?.screen) history.replaceState({ screen: shown }, '', address);
  else if (shown !== 'home') history.pushState({ screen: shown }, '', address);
  display(shown);
}

function refreshGameList() {
  if (byId('home').hidden) return;
  showGameList({ open: openGame, remove: removeGame });
  showTables(visitTable);
}

/** @param {string} id @param {OpenMode} mode */
function openGame(id, mode) {
  quitTable();
  const error = isCurrent(id) ? '' : openStoredGame(id);
  showMessage(error);
  if (error) return;
  if (mode !== 'play') notePause(false);
  call('enter', mode, performance.now());
  enterGame();
}

/** @param {string} id */
function removeGame(id) {
  if (isCurrent(id)) forgetGame();
  eraseStoredGame(id);
}

/** After a change of language or colours. */
function redrawAll() {
  const setup = readSetup();
  forgetView();
  showSetup(setup.game ? setup : getForm());
  showReferee();
  refreshGame();
  refreshGameList();
  fillGameMenu();
}

function fillGameMenu() {
  byId('game-menu').hidden = !hasSave();
  if (hasSave()) offerLink('link', setupOfGame());
}

function enterGame() {
  // A reload now continues the game. A link that has not been used still waits on the first screen.
  if (location.hash) history.replaceState(null, '', location.href.split('#')[0]);
  gameBegun();
  show('game');
}

/**
 * Returns why it could not start, or ''.
 * @param {Setup} setup
 * @returns {string}
 */
function start(setup) {
  quitTable();
  const { error } = ask('start', setup, performance.now());
  if (error) return error;
  showMessage('');
  storeAsNewGame();
  forgetLink();
  enterGame();
  // Only now, when the form no longer holds what a link set.
  changeSettings('store_form', readSetup());
  return '';
}

function playAgain() {
  if (tableShown()) {
    showTable();
    show('game');
    return;
  }
  call('play_again', Number(randomSeed()), performance.now());
  storeAsNewGame();
  enterGame();
}

/** Returns whether the page's address holds a valid link. */
function followAddress() {
  const followed = followLink(location.hash);
  if (followed) display('home');
  return followed;
}

/** @param {File} file */
async function takeSave(file) {
  if (tableShown()) show('home');
  await openFile(file, enterGame);
}

/**
 * One .json file is a save; anything else is for the referee.
 * @param {import('./files.js').FoundFile[]} found
 */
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
  fillGameMenu();
  menu.showModal();
  refreshGame();
}

function openMoves() {
  byId('moves-dialog', HTMLDialogElement).showModal();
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
  dismiss: () => showMessage(''),
  moves: openMoves,
  language: switchLanguage,
  theme: switchTheme,
  sound: switchSound,
};

/** After Back or Forward. */
function followHistory() {
  const screen = history.state?.screen ?? 'home';
  if (codeInAddress()) visitTable(codeInAddress());
  else display(screen === 'game' && !hasGame() ? 'home' : screen);
}

function connect() {
  for (const button of document.querySelectorAll('button')) {
    if (button.dataset.do) button.addEventListener('click', buttonActions[button.dataset.do]);
  }
  connectPreferences(redrawAll);
  addEventListener('hashchange', followAddress);
  addEventListener('popstate', followHistory);
  addEventListener('storage', refreshGameList);
  connectFiles();
  connectSetup(start);
  connectReferee();
  connectRequests();
  connectOnline(() => show(tableShown() ? 'game' : 'home'));
  const destinations = { '': () => {}, 'again': playAgain, 'seat': offerSeat, 'menu': () => show('home') };
  connectGame((destination) => destinations[destination]());
}

function begin() {
  const code = codeInAddress();
  if (code) {
    // So that Back leads from the table to the first screen.
    if (!history.state?.screen) history.replaceState(null, '', homeAddress);
    visitTable(code);
    return;
  }
  if (isAddressMistyped()) {
    history.replaceState(null, '', homeAddress);
    showMessage(format(t('This link does not work. %s'), t('A code has six letters and digits.')));
  }
  if (restoreGame()) gameBegun();
  if (followAddress()) return;
  recallLink();
  if (history.state?.screen === 'referee') show('referee');
  else show(hasGame() ? 'game' : 'home');
}

async function boot() {
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream('gzip'));
  await startEngine(await new Response(unpacked).arrayBuffer(), { ...canvasImports, ...soundImports });
  connect();
  applyPreferences();
  restoreReferee();
  const error = settingsError();
  if (error) showMessage(format(t('The settings that this browser kept are not used. %s'), error));
  begin();
  tellDepartures();
  addManifest();
}

// browser_check.js has already run, and has marked a browser that lacks something.
if (!document.body.matches('.unsupported')) {
  boot().catch((error) => {
    showMessage(`Recreo could not start. · Recreo no pudo arrancar. (${error})`);
    throw error;
  });
}
