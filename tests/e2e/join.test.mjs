// `recreo join` and `play --server`, in the dialogue; and a network that is really cut.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { Server, expectRefusal, scanQrCode, start, startBadNetwork, startMock } from './server.mjs';
import { environment, newSavePath, readJson, recreo, root, scratch, until } from './support.mjs';

const PLAIN = ['--ui', 'plain', '--speed', 'instant'];
const LINK = /http:\/\/\S+\/(\w{6})\n/;
const ROLLS = 'l\n'.repeat(2000);

/** Makes a picture of a QR code that is printed in half blocks, with four pixels to each side of a square. */
function pictureOfCode(printed) {
  const lines = printed.split('\n').filter((line) => /^[ ▀▄█]{20,}$/.test(line));
  const bits = (line, dark) => [...line].map((block) => Number(dark.includes(block)));
  const enlarge = (list) => list.flatMap((item) => Array(4).fill(item));
  const rows = enlarge(lines.flatMap((line) => [bits(line, '▀█'), bits(line, '▄█')])).map(enlarge);
  const path = join(scratch(), 'code.pbm');
  writeFileSync(path,
    `P1\n${rows[0].length} ${rows.length}\n${rows.map((row) => row.join(' ')).join('\n')}\n`);
  return path;
}

describe('recreo join', { concurrency: 3 }, () => {
  test('two scripts and a watcher play a game, and both keep the same save', async (context) => {
    const server = await Server.open(context);
    const saves = [newSavePath(), newSavePath()];
    const host = start(context, [recreo, 'play', 'turtludo', '--seats', 'human,cpu,human', '--names', 'Ana',
      '--server', server.address, '--save', saves[0], ...PLAIN]);
    host.stdin.end(ROLLS);
    const [link, code] = await host.prints(LINK);
    const env = environment();
    const watcher = start(context, [recreo, 'join', link.trim(), '--watch', ...PLAIN], { env,
      stdin: 'ignore' });
    await watcher.prints(/not here yet/);
    const guest = start(context, [recreo, 'join', `127.0.0.1:${server.port}/${code.toLowerCase()}/`, '--name',
      'Beto', '--save', saves[1], '--lang', 'es', ...PLAIN]);
    guest.stdin.end(ROLLS);
    assert.deepEqual(await Promise.all([host.end, guest.end, watcher.end]), [0, 0, 0],
      host.complaints + guest.complaints + watcher.complaints);
    const { save } = await server.news({ code });
    assert.deepEqual(saves.map(readJson), [save, save]);
    assert.deepEqual(save.names, ['Ana', '', 'Beto']);
    assert.match(watcher.printed, /Beto \(yellow\) rolls.* wins!\n$/s);
    assert.deepEqual(readdirSync(env.HOME), []);
    await server.stop();
  });

  test('a seat is taken again after a kill, and a second terminal takes another', async (context) => {
    const server = await Server.open(context);
    const table = await server.table({ game: 'turtludo', players: 3 }, { wait: true });
    const env = environment();
    const sit = (name) => start(context, [recreo, 'join', table.link, '--name', name, ...PLAIN], { env });
    const beto = sit('Beto');
    await beto.prints(/Beto \(blue\): you/);
    const cata = sit('Cata');
    await Promise.all([beto.prints(/The game is on/), cata.prints(/TurtLudo\. Table/)]);
    for (const child of [beto, cata]) child.kill('SIGKILL');
    await Promise.all([beto.end, cata.end]);
    const back = sit('Cata');
    back.stdin.end('p\nq\n');
    assert.equal(await back.end, 0);
    assert.match(back.printed, /Cata \(yellow\): you.*To come back to the table: recreo join http/s);
    await expectRefusal(context, [recreo, 'join', table.link, ...PLAIN], /Every seat.*--watch/);
    await server.stop();
  });

  test("an earlier release's seat file still takes its seat", async (context) => {
    const server = await Server.open(context);
    const table = await server.table({ game: 'turtludo', name: 'Ana' });
    const env = environment();
    const folder = join(env.XDG_STATE_HOME, 'recreo/seats');
    const old = readJson(join(root, 'tests/saves/seat-1.json'));
    const seat = { ...old, server: server.address, token: table.tokens[1] };
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${table.code}-1.json`), JSON.stringify(seat));
    await start(context, [recreo, 'join', table.code, ...PLAIN], { env }).prints(/Ana.*: your turn/);
    await server.stop();
  });

  test('a wrong link, and flags that a table cannot take, are named', async (context) => {
    const server = await Server.open(context);
    const at = ['--server', server.address];
    const refusals = [
      [['join', `${server.address}AAAAAA`], /no table with that code/],
      [['join', 'K7MW3D'], /No server has been used yet/],
      [['join', 'K7MW3'], /not a table's link/],
      [['join', 'file:///K7MW3D'], /not a table's link/],
      [['join', `${server.address}x/K7MW3D`], /no such route/],
      [['play', 'bola9', '--seed', '1', ...at], /--seed does not go/],
      [['play', 'bola9', '--seats', 'cpu,cpu', ...at], /human/],
      [['play', 'bola9', '--hints'], /only goes with --server/],
    ];
    for (const [args, message] of refusals) {
      await expectRefusal(context, [recreo, ...args, ...PLAIN], message);
    }
    await server.stop();
    await expectRefusal(context, [recreo, 'join', `${server.address}K7MW3D`, ...PLAIN],
      /No Recreo server answers/);
  });

  test("a redirect and a proxy's error are named", async (context) => {
    const answers = [
      [301, /redirects to another \(HTTP 301\).* https:\/\/example\.org\/recreo\/$/m],
      [502, /proxy answers there, but cannot reach.*502/],
      [403, /not Recreo answers there \(HTTP 403\)/],
    ];
    for (const [status, message] of answers) {
      const address = await startMock(context, ({ url }, answer) => {
        answer.writeHead(status, status === 301 ? { Location: `https://example.org/recreo${url}` } : {});
        answer.end('<html>');
      });
      await expectRefusal(context, [recreo, 'join', `${address}K7MW3D`, ...PLAIN], message);
    }
  });

  test('lost replies take one seat, in one run or in two; a code finds the last server', async (context) => {
    const server = await Server.open(context);
    const network = await startBadNetwork(context, server);
    const env = environment();
    const run = (...args) => start(context, [recreo, ...args, ...PLAIN], { env });
    network.loses = /tables$/;
    const host = run('play', 'turtludo', '--players', '3', '--server', network.address);
    await until(() => network.lost > 0);
    network.loses = /seats$/;
    const [, code] = await host.prints(LINK);
    assert.match(host.printed, /works only on the computer/);
    assert.equal(readdirSync(server.folder).filter((name) => name.endsWith('.jsonl')).length, 1);

    assert.equal(await run('join', `${code.toLowerCase()}.`, '--name', 'Beto').end, 2);
    network.loses = null;
    await run('join', code, '--name', 'Beto').prints(/Beto \(blue\): you/);
    assert.deepEqual((await server.news({ code })).attendance, ['here', 'here', 'awaited']);
    await server.stop();
  });

  test('the dialogue joins from its menu, takes a seat as a watcher, and resigns', async (context) => {
    const server = await Server.open(context);
    const table = await server.table({ game: 'tesoros', name: 'Ana' }, { wait: true });
    const guest = start(context, [recreo, ...PLAIN]);
    guest.stdin.write(`o\n3\n2\n${table.link}\n5\nBeto\n4\n`);
    await guest.prints(/First type the table's code.*A seat is free/s);
    guest.stdin.write('t\n');
    await guest.prints(/Ana is playing/);
    guest.stdin.end('resign\n');
    assert.equal(await guest.end, 0, guest.complaints);
    assert.match(guest.printed, /Beto resigns\. Ana .*wins!\n$/);
    await server.stop();
  });

  test('--lan shows a code that scans, and a game outlasts a cut cable', async (context) => {
    // Two machines and a cable, all of the test's own making.
    const [home, away] = ['home', 'away'].map((name) => `recreo-${process.pid}-${name}`);
    const ip = (line) => execFileSync('ip', line.split(' '));
    for (const name of [home, away]) {
      ip(`netns add ${name}`);
      context.after(() => ip(`netns delete ${name}`));
    }
    ip(`link add cable netns ${home} type veth peer name cable netns ${away}`);
    for (const [name, number] of [[home, 1], [away, 2]]) {
      ip(`-n ${name} address add 192.168.77.${number}/24 dev cable`);
      for (const link of ['cable', 'lo']) ip(`-n ${name} link set ${link} up`);
    }
    const on = (name) => ['ip', 'netns', 'exec', name];

    const server = await Server.open(context, { before: on(home), args: ['--lan'] });
    const address = `http://192.168.77.1:${server.port}/`;
    assert.equal(scanQrCode(pictureOfCode(server.child.printed)), address);

    const saves = [newSavePath(), newSavePath()];
    const host = start(context, [...on(home), recreo, 'play', 'turtludo', '--rule', 'six=pass', '--server',
      `127.0.0.1:${server.port}`, '--save', saves[0], ...PLAIN]);
    const link = (await host.prints(LINK))[0].trim();
    assert.ok(link.startsWith(address));
    const guest = start(context, [...on(away), recreo, 'join', link, '--name', 'Beto', '--save', saves[1],
      ...PLAIN]);
    host.stdin.end(ROLLS);
    await guest.prints(/your turn/);
    ip(`-n ${home} link set cable down`);
    guest.stdin.end(ROLLS);
    await guest.prints(/The server does not answer. Your seat is kept/);
    await host.prints(/Beto has lost the connection/);
    ip(`-n ${home} link set cable up`);
    assert.deepEqual(await Promise.all([host.end, guest.end]), [0, 0]);
    assert.deepEqual(readJson(saves[0]), readJson(saves[1]));
    await server.stop();
  });
});
