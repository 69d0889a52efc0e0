// The list of the moves so far. It is filled in two places: beside the board, where there is room, and in a
// dialog behind a button in the header. The moves made since the player's own are "fresh", and stand out.
import { byId, inPlayerColour, make, rebuild, setText } from './dom.js';
import { t } from './engine.js';

/** @param {Panel} panel */
function listOf({ moves, players }) {
  if (moves.length === 0) return make('p', {}, t('The moves will be listed here.'));
  const items = moves.map(({ number, player, text, fresh }) => {
    const words = make('span', {}, make('b', {}, players[player].name), ` · ${text}`);
    const item = make('li', { className: fresh ? 'fresh' : '' }, make('small', {}, `${number} `), words);
    return inPlayerColour(player, item);
  });
  return make('ol', {}, ...items);
}

/** @param {Panel} panel */
export function showMoves(panel) {
  const names = panel.players.map(({ name }) => name);
  for (const id of ['moves', 'moves-dialog-list']) rebuild(id, [panel.moves, names], () => [listOf(panel)]);
  // The latest move is always told beside the board, so the button shows a count only for two or more.
  const fresh = panel.moves.filter((move) => move.fresh).length;
  setText(byId('fresh-moves'), fresh > 1 ? `${fresh}` : '');
}
