// recreo.exe in Wine's console, by keys.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';

import { Terminal, readJson, saveAfterTyping, until } from '../e2e/support.mjs';
import { runExe, wine, wineVariables } from './wine.mjs';

const localData = join(wineVariables.WINEPREFIX, 'drive_c/users', userInfo().username,
  'AppData/Local/recreo');

function open(context, args) {
  const terminal = new Terminal(context, { env: wineVariables });
  terminal.start([...wine, ...args], { program: 'setarch' });
  return terminal;
}

const ARROWS = ['Up', 'Left', 'Right', 'Down', 'Left'];
const ROLL = { shown: /L Roll/, key: 'l' };
const PAY = { shown: /Y Pay/, key: 'y' };

/** The keys' row offers a shot only once a double tap can no longer take it. */
const shotOffered = (moves) => new RegExp(`${moves > 0 ? `Move ${moves} .*` : ''}← Shoot`, 's');

// `next` gives the key that the game needs after the actions so far, and the label that offers it.
const games = {
  turtludo: { options: [], next: () => ROLL },
  // A move ends with a new state, unless it has stopped to ask.
  tesoros: { options: [], next: (actions) => (actions.at(-1)?.startsWith('die') ? PAY : ROLL) },
  bola9: { options: ['--rule', 'time=0', '--rule', 'boost=1'],
    next: (_, turn) => ({ shown: shotOffered(2 * turn), key: ARROWS[turn % ARROWS.length] }) },
};

// The native dialogue says what each key must lead to. So a key is pressed only once the computer has made
// all its moves, and every key must count.
for (const [game, { options, next }] of Object.entries(games)) {
  test(`${game} played to its end by keys saves what the native dialogue saves`, async (context) => {
    rmSync(localData, { recursive: true, force: true });
    const playing = ['play', game, '--seed', '12', '--seats', 'human,cpu', '--names', 'Begoña', ...options];
    const terminal = open(context, [...playing, '--speed', 'instant', '--save', 'año.json']);
    const saved = () => readJson(join(terminal.folder, 'año.json'));
    const keys = [];
    const native = (...more) => saveAfterTyping(playing, [...keys, ...more, 'q']);
    await terminal.sees(/Begoña/);
    for (let { actions } = native();;) {
      const { shown, key } = next(actions, keys.length);
      const after = native(key).actions;
      if (after.length === actions.length) break; // the game is over
      await terminal.tapWhen(shown, key);
      await until(() => saved().actions.length === after.length, () => `${key} in:\n${terminal.screen()}`);
      keys.push(key);
      actions = after;
    }
    await terminal.tapWhen(/Play again/, 'q');
    await terminal.sees(/status=0/);
    assert.deepEqual(saved(), native());
  });
}

test('it opens on the menu, and a killed game is kept in the local data and goes on', async (context) => {
  rmSync(localData, { recursive: true, force: true });
  const terminal = open(context, []);
  await terminal.tapWhen(/What shall we play/, '2');
  await terminal.tapWhen(/With friends/, '2');
  await terminal.tapWhen(/L Roll/, 'l');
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

test('the dialogue reads and writes accents, and its clock runs while it waits', async (context) => {
  const terminal = open(context, ['play', 'bola9', '--ui', 'plain', '--lang', 'es', '--rule', 'shot_time=5',
    '--save', 'game.json']);
  await terminal.sees(/Jugador 1: tira.*está/);
  terminal.type('ñandú');
  await terminal.sees(/'ñandú' no sirve/);
  terminal.type('arriba');
  await until(() =>
    readJson(join(terminal.folder, 'game.json')).actions.some((action) => action.startsWith('timed out'))
  );
  terminal.type('q');
  await terminal.sees(/status=0/);
});
