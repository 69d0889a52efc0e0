// recreo.exe in Wine's console, by keys.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';

import { Terminal, output, readJson, scratch, until } from '../e2e/support.mjs';
import { runExe, wine, wineVariables } from './wine.mjs';

const localData = join(wineVariables.WINEPREFIX, 'drive_c/users', userInfo().username, 'AppData/Local/recreo');

function open(context, args) {
  const terminal = new Terminal(context, { env: wineVariables });
  terminal.start([...wine, ...args], { program: 'setarch' });
  return terminal;
}

const ARROWS = ['Up', 'Left', 'Right', 'Down', 'Left'];
const games = {
  turtludo: { options: ['--seats', 'human,cpu'], key: () => 'l' },
  tesoros: { options: ['--seats', 'human,cpu'], key: (screen) => (/Y Pay/.test(screen) ? 'y' : 'l') },
  bola9: { options: ['--seats', 'human,cpu', '--rule', 'time=0', '--rule', 'boost=1'], key: (screen, turn) => ARROWS[turn % ARROWS.length] },
};

for (const [game, { options, key }] of Object.entries(games)) {
  test(`${game} played to its end by keys saves what the native dialogue saves`, async (context) => {
    rmSync(localData, { recursive: true, force: true });
    const playing = ['play', game, '--seed', '12', '--names', 'Begoña', '--speed', 'instant', ...options, '--save'];
    const terminal = open(context, [...playing, 'año.json']);
    const save = join(terminal.folder, 'año.json');
    const nativeSave = (typed) => {
      const native = join(scratch(), 'game.json');
      output([...playing, native, '--ui', 'plain'], { input: `${[...typed, 'q'].join('\n')}\n` });
      return readJson(native);
    };
    const keys = [];
    await terminal.sees(/Begoña/);
    for (let tries = 0; ; tries++) {
      assert.ok(tries < 500, terminal.screen());
      const screen = await terminal.sees(/L Roll|Y Pay|Shoot|Play again/);
      if (/Play again/.test(screen)) break;
      const pressed = key(screen, keys.length);
      const withAnswer = nativeSave([...keys, pressed]).actions.length;
      await terminal.tap(pressed);
      // A key that comes too soon after the computer's move is rightly ignored.
      if (await until(() => readJson(save).actions.length >= withAnswer, undefined, 10).catch(() => false)) keys.push(pressed);
    }
    await terminal.tap('q');
    await terminal.sees(/status=0/);
    assert.deepEqual(readJson(save), nativeSave(keys));
  });
}

test('with no arguments it opens the menu, and a game that is killed is kept in the local data and goes on', async (context) => {
  rmSync(localData, { recursive: true, force: true });
  const terminal = open(context, []);
  await terminal.sees(/What shall we play/);
  await terminal.tap('2');
  await terminal.sees(/With friends/);
  await terminal.tap('2');
  await terminal.sees(/L Roll/);
  await terminal.tap('l');
  await terminal.sees(/Move 1\b/);
  const name = await until(() => readdirSync(localData).find((each) => /^tesoros.*json$/.test(each)));
  await until(() => readJson(join(localData, name)).actions.some((action) => action.startsWith('die')));
  assert.match(runExe(['play', 'bola9', '--force', '--save', name], { cwd: localData }).stderr, /running/);

  spawnSync('pkill', ['-KILL', '--session', terminal.shell, 'recreo.exe']);
  await terminal.sees(/status=137/);
  const again = open(context, ['resume']);
  await again.sees(/Move 1\b/);
  again.press('C-c');
  await again.sees(/The game is saved.*status=[1-9]/s);
  assert.deepEqual(readdirSync(localData).sort(), ['settings.json', name]);
});

test('the dialogue reads and writes accents in the console, and its clock runs while it waits', async (context) => {
  const terminal = open(context, ['play', 'bola9', '--ui', 'plain', '--lang', 'es', '--rule', 'shot_time=5', '--save', 'game.json']);
  await terminal.sees(/Jugador 1: tira.*está/);
  terminal.type('ñandú');
  await terminal.sees(/'ñandú' no sirve/);
  terminal.type('arriba');
  await until(() => readJson(join(terminal.folder, 'game.json')).actions.some((action) => action.startsWith('timed out')));
  terminal.type('q');
  await terminal.sees(/status=0/);
});
