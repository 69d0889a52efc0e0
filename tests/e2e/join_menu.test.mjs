// Online play from the menus of the terminal and the window.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import test from 'node:test';

import { Server, start, startBadNetwork } from './server.mjs';
import { Terminal, quoted, recreo, until } from './support.mjs';
import { Window, ended } from './window.mjs';

const attendanceAt = async (server, table) => (await server.news(table)).attendance.join();

test('a terminal joins by a link, leaves while offline, and finds it under Continue', async (context) => {
  const server = await Server.open(context);
  const network = await startBadNetwork(context, server);
  const table = await server.table({ game: 'turtludo', name: 'Ana' }, { wait: true });
  const hasSeat = (how) => until(async () => (await attendanceAt(server, table)).endsWith(how));
  const terminal = new Terminal(context);
  terminal.start([]);
  await terminal.tapWhen(/Play online/, 'o');
  await terminal.tapWhen(/Code or link/, 'Down');
  terminal.tmux('send-keys', '-l', `${network.address}AAAAAA`);
  await terminal.tapWhen(/AAAAAA_/, 'Enter');
  await terminal.tapWhen(/There is no table/, ...Array(6).fill('BSpace'));
  terminal.tmux('send-keys', '-l', table.code);
  await terminal.tapWhen(new RegExp(`${table.code}_`), 'Enter');
  await terminal.sees(/Ana.* is playing/);

  network.blocks = /leave$/;
  await terminal.tap('p', 'm');
  await terminal.sees(new RegExp(`Continue TurtLudo at table ${table.code}`));
  network.blocks = null;
  await hasSeat('left');
  await terminal.tap('t');
  await hasSeat('here');

  // Recreo is closed before the network is back.
  network.blocks = /leave$/;
  await terminal.tapWhen(/Table/, 'p', 'm');
  await terminal.tapWhen(/Continue TurtLudo at/, 'q');
  await terminal.sees(/status=0/);
  network.blocks = null;
  terminal.start([]);
  await hasSeat('left');
  await terminal.tapWhen(/Continue TurtLudo at/, 't');
  await terminal.tapWhen(/Table/, 'x');
  await terminal.tapWhen(/Are you sure.*X Yes, resign/s, 'x');
  await terminal.tapWhen(/resigns/, 'q');
  await terminal.sees(/status=0/);
  terminal.start([]);
  assert.doesNotMatch(await terminal.sees(/Play online/), /at table/);
  await server.stop();
});

test('a terminal hosts on its own computer, and hosts the same table after a restart', async (context) => {
  // A machine of the test's own, with no network.
  const name = `recreo-${process.pid}-host`;
  execFileSync('ip', ['netns', 'add', name]);
  context.after(() => execFileSync('ip', ['netns', 'delete', name]));
  execFileSync('ip', ['-n', name, 'link', 'set', 'lo', 'up']);
  const there = ['ip', 'netns', 'exec', name, recreo];
  const terminal = new Terminal(context);
  const open = () => terminal.type(`clear; ${quoted(there)}; echo status=$?`);
  open();
  await terminal.tapWhen(/Play online/, 'o');
  await terminal.tapWhen(/Code or link/, '1');
  await terminal.tapWhen(/This computer/, '1');
  await terminal.tapWhen(/Acumula-Tesoros/, 'o');
  const screen = await terminal.sees(/Waiting for players/);
  assert.doesNotMatch(screen, /█▀▀▀▀▀█/);
  const guest = start(context, [...there, 'join', /http\S+/.exec(screen)[0], '--name', 'Beto', '--ui',
    'plain']);
  await terminal.tapWhen(/Beto/, 'q');
  await terminal.sees(/status=0/);
  await guest.prints(/The server does not answer/);
  open();
  await terminal.tapWhen(/Continue Acumula-Tesoros at/, 't');
  await guest.prints(/does not answer.*The game is on/s);
  guest.stdin.end('resign\n');
  await terminal.tapWhen(/Beto resigns/, 'q');
  await terminal.sees(/status=0/);
});

test('a window opens a table on a server, and resigns', async (context) => {
  const server = await Server.open(context);
  const window = await Window.open(context, []);
  const pressWhen = async (pattern, ...keys) => {
    await window.says(pattern);
    window.press(...keys);
  };
  await pressWhen(/Recreo/, 'o');
  await pressWhen(/Play online/, '1');
  await pressWhen(/The game/, '2', 'Down');
  await window.says(/Its address/);
  window.xdotool('type', server.address);
  await pressWhen(new RegExp(`${server.port}/`), 'Up', 'o');
  await window.says(/Waiting for players/);
  const code = /Table (\w+)/.exec(window.title())[1];
  assert.equal((await server.ask(`v1/tables/${code}/seats`, { body: { name: 'Beto' } })).status, 201);
  await pressWhen(/your turn/, 'x');
  await pressWhen(/Resign\?/, 'x');
  await pressWhen(/resigns\. Beto/, 'q');
  assert.equal(await ended(window.program), 0);
  await server.stop();
});
