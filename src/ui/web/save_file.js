// Opens a save from a file. A game that the browser has already stays one entry in the list.
import { format, showMessage } from './dom.js';
import { ask, decodeSave, t } from './engine.js';
import { isOversized, readBytes } from './files.js';
import { continues } from './save_history.js';
import { loadSave, openStoredGame, storeAsNewGame, storeInPlaceOf } from './saves.js';
import { listStoredGames } from './stored_games.js';

/**
 * Call once the engine has a file's game. If the browser has that game already, it makes no second entry: the
 * longer of the two is kept, and opened.
 * @param {() => void} openAsSaved opens the file as a game of its own
 */
function storeOpenedGame(openAsSaved) {
  const save = JSON.stringify(ask('save'));
  const stored = listStoredGames();
  const later = stored.filter((game) => continues(game.save, save));
  const same = later.find((game) => continues(save, game.save));
  const earlier = stored.find((game) => continues(save, game.save));
  const kept = same ?? later[0];
  if (kept && !openStoredGame(kept.id)) {
    const offer = { label: t('Open it as saved'), act: openAsSaved };
    if (!same) {
      showMessage(t('You have played on since that save, so this is where you left the game.'), offer);
    }
  } else if (earlier) {
    storeInPlaceOf(earlier);
  } else {
    storeAsNewGame();
  }
}

/**
 * @param {File} file
 * @param {() => void} enter shows the game, once it has opened
 */
export async function openFile(file, enter) {
  const tooLarge = format(t('It is larger than the limit of %d MiB.'), ask('largest_file') >> 20);
  const json = isOversized(file) ? '' : decodeSave(await readBytes(file));
  const error = isOversized(file) ? tooLarge : loadSave(json);
  showMessage(error && format(t("Cannot open the save '%s'. %s"), file.name, error));
  if (error) return;
  storeOpenedGame(() => {
    loadSave(json);
    storeAsNewGame();
    enter();
  });
  enter();
}
