// What makes a player come back, in a real terminal: the lively rules, the memory, the record, a rematch and
// the review.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { Terminal, output, readJson, root, scratch } from './support.mjs';

function newSettings() {
  const folder = scratch();
  mkdirSync(join(folder, 'recreo'));
  return { env: { XDG_CONFIG_HOME: folder }, path: join(folder, 'recreo/settings.json') };
}

test('the menu remembers Lively, the level and the language; a command plays Classic', async (context) => {
  const terminal = new Terminal(context);
  terminal.start([]);
  await terminal.tapWhen(/What shall we play/, '4', '2', 'v', '4', '1');
  await terminal.tapWhen(/máquina · Difícil.*L Lanzar/s, 'q');
  await terminal.sees(/status=0/);

  terminal.start([]);
  await terminal.tapWhen(/▶ 2 {2}Acumula-Tesoros.*Q Salir/s, 'Enter');
  await terminal.tapWhen(/‹ Animado ›.*‹ Difícil ›/s, 'q');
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
  for (const [args, input] of [
    [['play', 'turtludo', '--seats', 'human,cpu', '--seed', '1'], 'l\n'.repeat(500)],
    [[], '3\n0\n0\n'],
  ]) {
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
  terminal.start(['play', 'turtludo', '--players', '2', '--rule', 'roll=two', '--dice', '4,2', '--speed',
    'instant']);
  await terminal.tapWhen(/L Roll/, 'l');
  await terminal.tapWhen(/╰─ ← ─+ → ─╯.*←2.*4→.*← Take 2 {2}→ Take 4/s, 'Right');
  await terminal.sees(/Steps left: 58/);
});

for (const [lang, speck] of [['en', /· out of.*reach/s], ['es', /· fuera de.*alcance/s]]) {
  test(`beside two dice, the key still explains an item out of reach, in ${lang}`, async (context) => {
    const terminal = new Terminal(context, { columns: 100, rows: 30 });
    terminal.start(['play', 'tesoros', '--rule', 'roll=two', '--lang', lang]);
    assert.match(await terminal.sees(/Q (Quit|Salir)/), speck);
  });
}

test('a result is recorded and reviewed, and its rematch changes the seats', async (context) => {
  const terminal = new Terminal(context, { columns: 170, rows: 50 });
  terminal.start(['play', 'bola9', '--seats', 'human,best', '--seed', '3', '--rule', 'boost=2', '--rule',
    'time=0', '--speed', 'instant']);
  await terminal.sees(/3 bounces/);
  // A burst of taps counts once, so each shot waits until the keys' row offers it.
  while (/← Shoot/.test(await terminal.sees(/← Shoot|Your record/))) await terminal.tap('Up');
  await terminal.sees(/Your record on Hard: 0 wins, 1 loss, 0 draws/);
  await terminal.tapWhen(/Play again/, 'e');
  await terminal.tapWhen(/Winning chances by move/, 'x');
  await terminal.tapWhen(/Better: down and right.*X Next mistake/s, 'r');
  await terminal.tapWhen(/Play again/, 'y');
  await terminal.sees(/\{2\} Computer.*\(1\) You/s);
  await terminal.tapWhen(/Games won/, 'q');
  await terminal.sees(/status=0/);

  terminal.start([]);
  await terminal.tapWhen(/Your record/, 'r');
  await terminal.sees(/Bola 9\s+Hard: 0 wins, 1 loss, 0 draws/);
});

test("a change to the settings waits for another program's, and keeps it", async (context) => {
  const { env, path } = newSettings();
  const terminal = new Terminal(context, { env });
  terminal.start(['play', 'tesoros']);
  await terminal.sees(/L Roll/);
  const settings = JSON.stringify({ format: 'recreo settings', version: 1, theme: 'dark' });
  const other = spawn('flock', [join(path, '../.recreo-settings.json.lock'), 'sh', '-c',
    'echo held; cat > "$0"', path]);
  await once(other.stdout, 'data');
  await terminal.tap('o');
  other.stdin.end(settings);
  await terminal.sees(/estimated/);
  assert.deepEqual(readJson(path), { ...JSON.parse(settings), odds: 'on' });
});
