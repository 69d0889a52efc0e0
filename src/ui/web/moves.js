// The moves so far: beside the board where there is room, and otherwise behind a button in the header.
import { byId, make, ownedBy, rebuild, setText } from './dom.js';
import { t } from './engine.js';

/** @param {Panel} panel */
function listOf({ moves, players }) {
  if (moves.length === 0) return make('p', {}, t('The moves will be listed here.'));
  return make('ol', {}, ...moves.map(({ number, player, text, fresh }) => ownedBy(player, make('li', { className: fresh ? 'fresh' : '' },
    make('small', {}, `${number} `), make('span', {}, make('b', {}, players[player].name), ` · ${text}`)))));
}

/** @param {Panel} panel */
export function showMoves(panel) {
  const names = panel.players.map(({ name }) => name);
  for (const id of ['moves', 'journal-moves']) rebuild(id, [panel.moves, names], () => [listOf(panel)]);
  // The latest move is told beside the board, so one alone is no news.
  const fresh = panel.moves.filter((move) => move.fresh).length;
  setText(byId('fresh-moves'), fresh > 1 ? `${fresh}` : '');
}
