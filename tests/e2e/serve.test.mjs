// The server over real HTTP: the protocol, and what it does with bad requests.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { Server, expectRefusal, finish } from './server.mjs';
import { recreo, root, scratch, until } from './support.mjs';

const UNTIMED = { game: 'bola9', seats: 'human,human', rules: { time: 0 } };

async function refused(asking, status, error, message = /./) {
  const reply = await asking;
  assert.deepEqual([reply.status, reply.body?.error], [status, error], reply.text);
  assert.match(reply.body.message, message);
}

/** A bare connection. `heard` is all that came, once it has closed. */
async function dial(server, sent = '') {
  const socket = connect(server.port, '127.0.0.1').on('error', () => {});
  let text = '';
  socket.on('data', (part) => text += part);
  socket.heard = new Promise((resolve) => socket.on('close', () => resolve(text)));
  await once(socket, 'connect');
  await new Promise((resolve) => socket.write(sent, resolve));
  return socket;
}

/**
 * Asks for a table's next change, as a player or else as a watcher. The server reads requests in the order in
 * which they come, so it is holding this one once it has answered a later one.
 */
async function holdPoll(server, table, version, player) {
  const request = `GET /${table.path}?after=${version} HTTP/1.1\r\nConnection: close\r\n`;
  const authorization = player ? `Authorization: Bearer ${table.tokens[player]}\r\n` : '';
  const socket = await dial(server, `${request}${authorization}\r\n`);
  await server.news(table);
  return socket;
}

const newsFrom = async (poll) => JSON.parse((await poll.heard).split('\r\n\r\n')[1]);

describe('recreo serve', { concurrency: 4 }, () => {
  test('a poll ends at the next change, or after 25 s; and a slow request is cut off', async (context) => {
    const server = await Server.open(context);
    // Going away is a change too, so each table has one person, whose own poll keeps them there.
    const pollNewTable = async () => {
      const table = await server.table({ ...UNTIMED, seats: 'human,cpu' });
      const news = await server.news(table);
      return { table, news, poll: await holdPoll(server, table, news.version, 1) };
    };
    const began = Date.now();
    const [played, quiet] = [await pollNewTable(), await pollNewTable()];
    const slow = await dial(server, 'POST /v1/tables HTTP/1.1\r\nX-Slow: ');
    const silent = await dial(server);
    const drip = setInterval(() => slow.write('a'), 300);
    context.after(() => clearInterval(drip));

    assert.equal(played.poll.bytesRead, 0, 'the poll is held');
    assert.equal((await server.move(played.table, played.news)).status, 204);
    const { actions } = await newsFrom(played.poll);
    assert.ok(actions.length > played.news.actions.length);
    assert.deepEqual(actions, (await server.news(played.table)).actions);
    assert.match(await slow.heard, /^HTTP\/1.1 408 .*"too_slow".*10 seconds/s);
    assert.equal(await silent.heard, '');
    assert.equal((await newsFrom(quiet.poll)).version, quiet.news.version);
    assert.ok(Date.now() - began > 24_900);
    await server.stop();
  });

  test('whoever drops their poll is soon seen to be away', async (context) => {
    const server = await Server.open(context);
    const table = await server.table(UNTIMED);
    const { version } = await server.news(table);
    await holdPoll(server, table, version, 1);
    (await holdPoll(server, table, version, 2)).destroy();
    assert.deepEqual((await server.ask(`${table.path}?after=${version}`)).body.present, [true, false]);
    // It must also stop cleanly while it holds one.
    await holdPoll(server, table, (await server.news(table)).version);
    await server.stop();
  });

  for (const game of ['turtludo', 'tesoros', 'bola9']) {
    test(`${game} ends in a save, shows no token, and hides its seed until then`, async (context) => {
      const server = await Server.open(context);
      const table = await server.table({ game, seats: ['human', 'cpu'],
        name: '<img src=x onerror=alert(1)>'.slice(0, 24) });
      const told = [];
      const { save, winner, next, names } = await server.playOut(table,
        (news) => told.push(JSON.stringify(news)));
      const path = join(scratch(), 'save.json');
      writeFileSync(path, JSON.stringify(save));
      const review = await finish(context, [recreo, 'review', path, '--json']);
      assert.equal(review.status, 0, review.stderr);
      assert.equal(JSON.parse(review.stdout).winner, winner);
      assert.deepEqual([next, names], [null, ['<img src=x onerror=alert', '']]);
      assert.ok(BigInt(save.seed) > 10n ** 9n);
      await server.stop();
      const seen = [...told, ...readdirSync(server.folder), server.child.printed, server.child.complaints]
        .join();
      assert.ok(!seen.includes(save.seed) && !seen.includes(table.tokens[1]));
      assert.equal(statSync(join(server.folder, `${table.code}.jsonl`)).mode & 0o077, 0);
    });
  }

  test('a draw has the winner 0, as in every other JSON', async (context) => {
    const server = await Server.open(context);
    const playOneShot = async () =>
      server.playOut(await server.table({ ...UNTIMED, rules: { time: 0, max_moves: 1 } }));
    await until(async () => (await playOneShot()).winner === 0, () => 'a game whose one shot misses', 10);
    await server.stop();
  });

  test("a move needs its own seat's token, the present position and a legal choice", async (context) => {
    const server = await Server.open(context);
    const other = await server.table(UNTIMED, { wait: true });
    const at = (await server.news(other)).actions.length;
    await refused(
      server.ask(`${other.path}/moves`, { token: other.tokens[1], body: { at, choice: 'up-right' } }),
      409,
      'not_started',
    );
    const table = await server.table(UNTIMED);
    const { actions, next: { choices: [choice] } } = await server.news(table);
    const move = (token, body = {}) =>
      server.ask(`${table.path}/moves`, { token, body: { at: actions.length, choice, ...body } });
    await refused(move(), 401, 'no_token');
    for (const token of ['x', '0'.repeat(32), other.tokens[1], `${table.tokens[1]}0`]) {
      await refused(move(token), 401, 'wrong_token');
    }
    await refused(move(table.tokens[2]), 403, 'not_your_turn');
    for (const wrong of [0, actions.length + 1, actions.length + 0.5, -1, 1e300]) {
      await refused(move(table.tokens[1], { at: wrong }), 409, 'stale');
    }
    for (const wrong of [undefined, '9', null]) {
      await refused(move(table.tokens[1], { at: wrong }), 400, 'bad_request', /'at'/);
    }
    for (const wrong of [undefined, 'sideways', 1, ['x']]) {
      await refused(move(table.tokens[1], { choice: wrong }), 400, 'illegal_choice', new RegExp(choice));
    }
    await refused(server.ask(`${table.path}/seats`, { body: {} }), 409, 'table_full');
    await refused(server.ask(`${table.path}/rematch`, { token: table.tokens[1], body: {} }), 409, 'not_over');
    const twice = await Promise.all([move(table.tokens[1]), move(table.tokens[1])]);
    assert.deepEqual(twice.map(({ status }) => status).sort(), [204, 409]);
    assert.deepEqual(
      (await server.news({ code: table.code.toLowerCase() })).actions,
      [...actions, `choice ${choice}`],
    );
    await server.stop();
  });

  test('a bad request is told what is wrong, in its language', async (context) => {
    const server = await Server.open(context);
    const open = (body, options) => server.ask('v1/tables', { body, ...options });
    const notObjects = ['{', '[]', '7', Buffer.from([0x7b, 0xff]), '['.repeat(4000)];
    for (const body of [...notObjects, '{"a":1,"a":2}', '{"name":"\\u0000"}']) {
      await refused(open(body), 400, 'bad_json');
    }
    const changes = [
      [{ game: 'ludo' }, /turtludo/],
      [{ game: undefined }, /turtludo/],
      [{ seed: '1' }, /luck/],
      [{ dice: [6] }, /luck/],
      [{ seats: 'cpu,cpu' }, /human/],
      [{ seats: 'human' }, /2 players/],
      [{ seats: 7 }, /'seats'/],
      [{ rules: 'time=0' }, /'rules'/],
      [{ rules: { bounce: 3 } }, /bounces/],
      [{ name: 'x'.repeat(25) }, /24/],
      [{ name: 'a\x1b[2J' }, /control/],
      [{ name: 7 }, /'name'/],
    ];
    for (const [change, message] of changes) {
      await refused(open({ ...UNTIMED, ...change }), 400, 'bad_request', message);
    }
    await refused(open({ ...UNTIMED, padding: 'x'.repeat(4096) }), 413, 'too_large', /4096/);
    assert.equal((await open('x'.repeat(1 << 20))).status, 413);
    await refused(server.ask('v1/tables/AAAAAA', { headers: { 'Accept-Language': 'es-EC,es;q=0.9' } }), 404,
      'no_table', /ninguna mesa/);
    await refused(server.ask('v1/tables'), 405, 'wrong_method', /POST/);
    await refused(server.ask('v1/tables/AAAAAA', { method: 'DELETE' }), 405, 'wrong_method', /GET/);
    for (const path of ['v2/tables', 'v1/tablesX', 'v1/tables/AAAAAA/x', 'recreo.html', '%2e%2e/%2e%2e/x']) {
      await refused(server.ask(path), 404, 'no_route');
    }
    await refused(server.ask(`${(await server.table(UNTIMED)).path}?after=soon`), 400, 'bad_request');
    for (const junk of ['\0\x01\r\n\r\n', 'GET / HTTP/9\r\n\r\n',
      `GET / HTTP/1.1\r\nX: ${'a'.repeat(20_000)}\r\n\r\n`]) {
      assert.doesNotMatch(await (await dial(server, junk)).heard, / 200 /);
    }
    assert.equal(readdirSync(server.folder).filter((name) => !name.startsWith('.')).length, 1);
    await server.stop();
  });

  test("an address's new tables are limited, and only a named proxy is believed", async (context) => {
    for (const args of [[], ['--url', 'https://recreo.example/aula']]) {
      const server = await Server.open(context, { args });
      const open = (client, from) =>
        server.ask('v1/tables', { body: UNTIMED, from,
          headers: { 'X-Forwarded-For': `10.9.9.9, ${client}` } });
      let opened = 0;
      while (opened < 1000 && (await open('10.0.0.1')).status === 201) opened++;
      assert.ok(opened >= 400 && opened < 1000);
      const replies = await Promise.all([1, 2, 3].map(() => open('10.0.0.1')));
      await refused(replies.find(({ status }) => status !== 201), 429, 'too_many_new_tables');
      const others = await Promise.all([1, 2, 3].map(() => open('10.0.0.2')));
      assert.equal(others.every(({ status }) => status === 201), args.length > 0);
      assert.match((await open('10.0.0.3', '127.0.0.2')).body.link,
        args.length > 0 ? /^https:\/\/recreo.example\/aula\/\w{6}$/ : /^http:\/\/127.0.0.1:/);
      await server.stop();
    }
  });

  test('past its limit of connections it says so at once, and recovers', async (context) => {
    const server = await Server.open(context, { before: ['prlimit', '--nofile=64'] });
    const openFiles = () => readdirSync(`/proc/${server.child.pid}/fd`).length;
    const atRest = openFiles();
    const held = await Promise.all(Array.from({ length: 120 }, () => dial(server)));
    await refused(server.ask('v1/tables/AAAAAA'), 503, 'too_many_connections', /40 connections/);
    for (const socket of held) socket.destroy();
    await until(() => openFiles() <= atRest, () => 'the server to close its sockets');
    await refused(server.ask('v1/tables/AAAAAA'), 404, 'no_table');
    await server.stop();
  });

  test('a move that cannot be stored is refused with the cause, and can be made later', async (context) => {
    const server = await Server.open(context);
    const table = await server.table(UNTIMED);
    const news = await server.news(table);
    const limit = (size) =>
      execFileSync('prlimit', ['--pid', `${server.child.pid}`, `--fsize=${size}:unlimited`]);
    limit(statSync(join(server.folder, `${table.code}.jsonl`)).size + 5);
    await refused(server.move(table, news), 507, 'not_stored', /was not done.*limit on its size/);
    limit('unlimited');
    assert.equal((await server.move(table, news)).status, 204);
    await server.stop();
  });

  test('it serves the page, which may then ask it and nobody else', async (context) => {
    const server = await Server.open(context);
    assert.match(server.child.printed, /Only this computer.*--lan/);
    for (const path of ['', 'k7mw3d', '?utm=x']) {
      const { text, headers } = await server.ask(path);
      assert.match(text, /^<!doctype html>.*content="default-src 'none'[^"]*connect-src 'self'">/s);
      assert.match(headers['content-type'], /text\/html/);
    }
    assert.equal((await server.ask('', { method: 'HEAD' })).status, 200);
    await server.stop();
  });

  test('it says why it cannot start, and which table it has set aside', async (context) => {
    const folder = scratch();
    writeFileSync(join(folder, 'K7MW3D.jsonl'), 'oops\n');
    const server = await Server.open(context, { folder });
    await until(() => /set aside as .*K7MW3D.jsonl.damaged/.test(server.child.complaints));
    for (const [args, message] of [
      [['--port', `${server.port}`], /Another program.*--port/],
      [['--port', '0', '--dir', folder], /Another server.*--dir/],
      [['--port', '0', '--dir', join(folder, 'K7MW3D.jsonl.damaged/x')], /cannot be kept/],
      [['--port', '70000'], /65535/],
      [['--url', 'ftp://x'], /not a server's address/],
    ]) {
      await expectRefusal(context, [recreo, 'serve', ...args], message);
    }
    await server.stop();
  });

  test('a build without the libraries says so', async (context) => {
    const program = join(scratch(), 'recreo');
    copyFileSync(recreo, program);
    for (const args of [
      ['serve'],
      ['join', '127.0.0.1:1/K7MW3D'],
      ['play', 'bola9', '--server', '127.0.0.1:1'],
    ]) {
      await expectRefusal(context, [program, ...args], /built without online play/);
    }
  });

  test("the docs' game by curl plays to its end", async (context) => {
    const server = await Server.open(context);
    const script =
      readFileSync(join(root, 'docs/server.md'), 'utf8').match(/^```shell\n(server=.*?)^```/ms)[1];
    const { status, stdout, stderr } = await finish(context, ['bash', '-ec',
      script.replace('8620', server.port)]);
    assert.equal(status, 0, stderr);
    assert.match(stdout, /"status": "over"/);
    await server.stop();
  });
});
