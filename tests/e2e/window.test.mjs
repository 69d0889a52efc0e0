// The games in the window, by keys and by mouse.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { newSavePath, readJson, recreo, run, saveAfterTyping, until, withoutClock } from './support.mjs';
import { Window, ended } from './window.mjs';

const ARROWS = ['Up', 'Left', 'Right', 'Down', 'Left'];

/** Taps that come faster are taken for one. */
const BETWEEN_TAPS_MS = 700;

const seeded = (game) => ['play', game, '--seed', '12', '--speed', 'instant'];
const playing = (game, save, ...options) => [...seeded(game), '--save', save, ...options];

function assertSameAsPlain(save, game, options, lines) {
  const plain = saveAfterTyping([...seeded(game), ...options], lines);
  assert.deepEqual(withoutClock(readJson(save)), withoutClock(plain));
}

const byKeys = {
  turtludo: { options: ['--seats', 'human,cpu,human'], key: () => 'l' },
  tesoros: { options: [], key: (title, turn) => (/pay/.test(title) ? 'yn'[turn % 2] : 'l') },
  bola9: {
    options: ['--seats', 'human,cpu', '--rule', 'time=3600', '--rule', 'shot_time=0'],
    key: (title, turn) => ARROWS[turn % ARROWS.length],
  },
};

for (const [game, { options, key }] of Object.entries(byKeys)) {
  test(`${game} played to its end by keys saves what plain saves`, async (context) => {
    const save = newSavePath();
    const window = await Window.open(context, playing(game, save, ...options));
    const keys = [];
    await window.playOut((title, turn) => {
      keys.push(key(title, turn));
      window.press(keys.at(-1));
    });
    window.press('q');
    assert.equal(await ended(window.program), 0);
    assertSameAsPlain(save, game, options, keys);
  });
}

test('tesoros played to its end by mouse saves what plain saves', async (context) => {
  const save = newSavePath();
  const window = await Window.open(context, playing('tesoros', save));
  const lines = [];
  await window.playOut((title) => {
    lines.push(/pay/.test(title) ? 'y' : 'l');
    window.click('leading');
  });
  window.click('quit');
  assert.equal(await ended(window.program), 0);
  assert.ok(lines.includes('y'), 'the game asked a question');
  assertSameAsPlain(save, 'tesoros', [], lines);
});

test('the mouse alone goes through the menu, the help, a pause and an undo', async (context) => {
  const window = await Window.open(context, []);
  for (const [place, title] of [
    ['secondGame', /Acumula-Tesoros - Against/],
    ['level', /Level: Hard/],
    ['lessLevel', /Level: Normal/],
    ['firstRow', /Your turn/],
    ['help', /How to play/],
    ['corner', /Your turn/],
    ['pause', /Paused/],
    ['corner', /Your turn/],
    ['leading', /Your turn.*Move 2$/],
    ['undo', /to roll\.$/],
  ]) {
    window.click(place);
    await window.says(title);
  }
});

test('a click on the base rolls, and a held key rolls once', async (context) => {
  const save = newSavePath();
  const window = await Window.open(context, playing('turtludo', save, '--players', '2'));
  window.click('redBase');
  await window.says(/Move 1$/);
  window.xdotool('keydown', 'l', 'sleep', 1.2, 'keyup', 'l', 'key', 'p');
  await window.says(/Paused - Move 2$/);
});

test('the keypad shoots, and Esc pauses', async (context) => {
  const save = newSavePath();
  const window = await Window.open(context, playing('bola9', save, '--rule', 'time=0'));
  // The keypad's up and left, by their places. The second shot waits out a double tap.
  window.press('80');
  await window.says(/Move 1/);
  await until(async () => {
    await sleep(BETWEEN_TAPS_MS);
    if (/Move 2/.test(window.title())) return true;
    window.press('83');
    return false;
  });
  window.press('Escape');
  await window.says(/Paused - Move 2$/);
  assert.deepEqual(readJson(save).actions.slice(-2), ['choice up', 'choice left']);
});

for (const layout of ['ru', 'gr']) {
  test(`L and P keep their places with the layout ${layout}`, async (context) => {
    const window = await Window.open(context, playing('tesoros', newSavePath()), recreo, layout);
    window.press('46', '33');
    await window.says(/Paused - Move 1$/);
  });
}

test('the clock stops when the window loses the keyboard', async (context) => {
  const save = newSavePath();
  const window = await Window.open(context,
    playing('bola9', save, '--rule', 'time=3600', '--rule', 'shot_time=2'));
  window.xdotool('windowfocus', '--sync', window.id, 'key', 'k');
  await window.says(/Move 1$/);
  window.xdotool('search', '--maxdepth', 0, '--name', '', 'windowfocus');
  const title = await until(() => /your turn/.test(window.title()) && window.title());
  window.xdotool('sleep', 3); // longer than a shot may take
  assert.equal(window.title(), title);
});

test('a signal closes the window and loses nothing; resume and replay open the save', async (context) => {
  const save = newSavePath();
  const first = await Window.open(context, playing('bola9', save, '--rule', 'time=0'));
  first.press('Up');
  await first.says(/Move 1$/);
  first.program.kill('SIGTERM');
  assert.equal(await ended(first.program), 'SIGTERM');

  const resumed = await Window.open(context, ['resume', save]);
  await resumed.says(/Player 2: your turn.*Move 1$/);
  resumed.press('Left');
  await resumed.says(/Move 2$/);
  resumed.press('ctrl+w');
  assert.equal(await ended(resumed.program), 0);

  const replay = await Window.open(context, ['replay', save]);
  replay.press('End', 'Left');
  await replay.says(/Move 1 of 2/);
});

test('the board follows the window when it is resized', async (context) => {
  const RED = 'db3f2e';
  const window = await Window.open(context, playing('turtludo', newSavePath(), '--players', '2'));
  await until(() => window.colourAt(120, 200) === RED);
  assert.notEqual(window.colourAt(225, 270), RED);
  window.xdotool('windowmove', window.id, 0, 0, 'windowsize', window.id, 1534, 988);
  await until(() => window.colourAt(225, 270) === RED);
});

test('with no display the window is refused at once, and no save is begun', () => {
  for (const env of [{}, { DISPLAY: '', SDL_VIDEODRIVER: 'offscreen' }]) {
    const save = newSavePath();
    const result = run([...playing('tesoros', save), '--ui', 'window'], { env });
    assert.equal(result.status, 2);
    assert.match(result.stderr, /no display.*--ui\s+terminal/s);
    assert.ok(!existsSync(save));
  }
});
