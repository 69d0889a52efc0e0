// What makes a player come back, in a real terminal: the lively rules, the memory, the record, a rematch and the review.
import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { Terminal, output, readJson, root, scratch } from './support.mjs';

function newSettings() {
  const folder = scratch();
  mkdirSync(join(folder, 'recreo'));
  return { env: { XDG_CONFIG_HOME: folder }, path: join(folder, 'recreo/settings.json') };
}

test('the menu remembers Lively, the level and the language, and a command plays the classic game all the same', async (context) => {
  const terminal = new Terminal(context);
  terminal.start([]);
  await terminal.sees(/What shall we play/);
  await terminal.tap('4', '2', 'v', '4', '1');
  await terminal.sees(/máquina · Difícil.*L Lanzar/s);
  await terminal.tap('q');
  await terminal.sees(/status=0/);

  terminal.start([]);
  await terminal.sees(/▶ 2 {2}Acumula-Tesoros.*Q Salir/s);
  await terminal.tap('Enter');
  await terminal.sees(/‹ Animado ›.*‹ Difícil ›/s);
  await terminal.tap('q');
  await terminal.sees(/status=0/);

  terminal.start(['play', 'tesoros', '--save', 'game.json']);
  await terminal.sees(/L Lanzar/);
  const { rules, seats } = readJson(join(terminal.folder, 'game.json'));
  assert.deepEqual([rules.roll, seats], ['one', ['human', 'human']]);
});

test('a script is given nothing that is remembered, and leaves no trace in it', () => {
  const { env, path } = newSettings();
  const fixture = join(root, 'tests/saves/settings-1.json');
  copyFileSync(fixture, path);
  for (const [args, input] of [[['play', 'turtludo', '--seats', 'human,cpu', '--seed', '1'], 'l\n'.repeat(500)], [[], '3\n0\n0\n']]) {
    assert.equal(output(args, { input, env }), output(args, { input }));
  }
  assert.deepEqual(readFileSync(path), readFileSync(fixture));
});

for (const ui of ['terminal', 'plain']) {
  test(`damaged settings are named and left alone, in ${ui}`, async (context) => {
    const { env, path } = newSettings();
    const damaged = '{"format": "recreo settings", "version": 1,}';
    writeFileSync(path, damaged);
    const terminal = new Terminal(context, { env, columns: 200 });
    terminal.start(['--ui', ui]);
    await terminal.sees(/Nothing is remembered until.*settings\.json/s);
    for (const answer of ['4', 'q']) await terminal.tap(answer, ...(ui === 'plain' ? ['Enter'] : []));
    await terminal.sees(/status=0/);
    assert.equal(readFileSync(path, 'utf8'), damaged);
  });
}

test('two dice are drawn, and an arrow takes one', async (context) => {
  const terminal = new Terminal(context);
  terminal.start(['play', 'turtludo', '--players', '2', '--rule', 'roll=two', '--dice', '4,2', '--speed', 'instant']);
  await terminal.sees(/L Roll/);
  await terminal.tap('l');
  await terminal.sees(/╰─ ← ─+ → ─╯.*←2.*4→.*← Take 2 {2}→ Take 4/s);
  await terminal.tapUntil('Right', /Steps left: 58/);
});

for (const [lang, speck] of [['en', /· out of.*reach/s], ['es', /· fuera de.*alcance/s]]) {
  test(`beside two dice, the key still explains an item that is out of reach, in ${lang}`, async (context) => {
    const terminal = new Terminal(context, { columns: 100, rows: 30 });
    terminal.start(['play', 'tesoros', '--rule', 'roll=two', '--lang', lang]);
    assert.match(await terminal.sees(/Q (Quit|Salir)/), speck);
  });
}

test('a result goes in the record, has a review with its mistakes, and leads to a rematch with the seats changed', async (context) => {
  const terminal = new Terminal(context, { columns: 170, rows: 50 });
  terminal.start(['play', 'bola9', '--seats', 'human,best', '--seed', '3', '--rule', 'boost=2', '--rule', 'time=0', '--speed', 'instant']);
  await terminal.sees(/3 bounces/);
  await terminal.tapUntil('Up', /Your record on Hard: 0 wins, 1 loss, 0 draws/);
  await terminal.tapUntil('e', /Winning chances by move/);
  await terminal.tapUntil('x', /better/);
  await terminal.tapUntil('r', /Play again/);
  await terminal.tapUntil('y', /\{1\} Computer.*\(2\) You/s);
  await terminal.sees(/Games won/);
  await terminal.tap('q');
  await terminal.sees(/status=0/);

  terminal.start([]);
  await terminal.sees(/Your record/);
  await terminal.tap('r');
  await terminal.sees(/Bola 9\s+Hard: 0 wins, 1 loss, 0 draws/);
});
