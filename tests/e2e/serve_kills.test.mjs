// The server is killed 1,000 times while three tables play as fast as they can. Half of the kills come just
// as a table's file is written, and half just as a move is acknowledged. The other tables are then anywhere
// in theirs.
import assert from 'node:assert/strict';
import { EventEmitter, on } from 'node:events';
import { readdirSync, rmSync, watch } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { Server } from './server.mjs';

const KILLS = 1000;

const expectCutOff = (error) => assert.match(`${error.code}`, /^E(CONN|PIPE)/, error);

test(`${KILLS} kills lose no move that was acknowledged, and make none twice`, async (context) => {
  const server = await Server.open(context);
  const counts = { acknowledged: 0, madeUnacknowledged: 0, notMade: 0 };
  const games = [{}, {}, {}];
  const events = new EventEmitter();
  const watcher = watch(server.folder, () => events.emit('written'));
  context.after(() => watcher.close());

  /** Waits until the event has happened so many times. */
  async function occurrences(name, count) {
    const heard = on(events, name);
    while (count-- > 0) await heard.next();
    await heard.return();
  }

  /**
   * `known` is what the game must hold; it may also hold the one move that is `unanswered`, which is then
   * sent again.
   */
  async function check(game) {
    const news = game.table && await server.news(game.table);
    if (game.unanswered) {
      const made = news.actions.length > game.known.length;
      counts[made ? 'madeUnacknowledged' : 'notMade']++;
      assert.equal((await server.ask(...game.unanswered.request)).status, made ? 409 : 204);
      game.known.push(game.unanswered.action);
      game.unanswered = null;
      return check(game);
    }
    if (news) assert.deepEqual(news.actions, game.known);
    if (news?.status === 'playing') return null;
    if (news) rmSync(join(server.folder, `${game.table.code}.jsonl`));
    game.table = await server.table({ game: 'bola9', seats: 'human,human', rules: { time: 0 } });
    game.known = (await server.news(game.table)).actions;
    return null;
  }

  async function play(game) {
    for (;;) {
      const { next } = await server.news(game.table);
      if (!next) return;
      const choice = next.choices[(game.known.length * 7 + counts.acknowledged) % 4];
      const body = { at: game.known.length, choice };
      const request = [`${game.table.path}/moves`, { token: game.table.tokens[next.player], body }];
      game.unanswered = { request, action: `choice ${choice}` };
      assert.equal((await server.ask(...request)).status, 204);
      game.known.push(game.unanswered.action);
      game.unanswered = null;
      counts.acknowledged++;
      events.emit('acknowledged');
    }
  }

  for (let kill = 0; kill < KILLS; kill++) {
    await Promise.all(games.map(check));
    const moment = occurrences(kill % 2 ? 'written' : 'acknowledged', 1 + kill % 5);
    const playing = Promise.all(games.map((game) => play(game).catch(expectCutOff)));
    // All three games may end first.
    await Promise.race([moment, playing]);
    await server.kill();
    await playing;
    assert.equal(server.child.complaints, '');
    await server.start();
  }
  await Promise.all(games.map(check));
  context.diagnostic(JSON.stringify(counts));
  assert.ok(counts.acknowledged > 100 && counts.madeUnacknowledged > 0 && counts.notMade > 0,
    'the kills must fall on both sides of a write');
  assert.deepEqual(readdirSync(server.folder).filter((name) => name.endsWith('damaged')), []);
  await server.stop();
});
