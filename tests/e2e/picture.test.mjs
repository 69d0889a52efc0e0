// `recreo export` as a picture, with no display.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { output, recreo, run, scratch } from './support.mjs';

const [RED, BLUE, YELLOW, GREEN, WHITE] = ['db3f2e', '2563d4', 'f7c02a', '1fa97a', 'ffffff'];

// Each player's colour, and how it turns one of red's points into its own.
const players = [
  [RED, (x, y) => [x, y]],
  [BLUE, (x, y) => [-x, -y]],
  [YELLOW, (x, y) => [-y, x]],
  [GREEN, (x, y) => [y, -x]],
];

function saved(game, ...options) {
  const save = join(scratch(), 'game.json');
  output(['play', game, '--seed', '1', '--save', save, ...options]);
  return save;
}

function exported(save, ending, ...options) {
  const path = join(scratch(), `picture.${ending}`);
  output(['export', save, path, ...options]);
  return path;
}

/** Gives the colour at a point in TurtLudo's own coordinates. */
function board(save, move) {
  const path = exported(save, 'png', '--move', `${move}`);
  const png = readFileSync(path);
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [620, 620]);
  assert.equal(png[25], 2, 'true colour, with no transparency');
  const pixels = execFileSync('convert', [path, '-depth', '8', 'rgb:-'], { maxBuffer: 1 << 22 });
  return (x, y) => {
    const at = 3 * ((310 - y) * 620 + 310 + x);
    return pixels.toString('hex', at, at + 3);
  };
}

test('at move 0 each piece is on its start, and arrows, triangles and bases have their colours', () => {
  const colourAt = board(saved('turtludo', '--seats', 'cpu,cpu,cpu,cpu'), 0);
  const coloured = {
    piece: [[-280, 80]],
    arrow: [[-240, 40], [-240, 0], [-200, 0], [-160, 0], [-120, 0], [-80, 0]],
    triangle: [[-40, 0], [-55, 25], [-55, -25], [-15, 0]],
    base: [[-220, 180], [-297, 180], [-143, 180], [-220, 257], [-220, 103]],
  };
  const ring = [
    [-280, 40],
    [-280, 0],
    [-200, 40],
    [-160, 40],
    [-120, 40],
    [-80, 40],
    ...[-280, -240, -200, -160, -120, -80, -40].map((x) => [x, -40]),
  ];
  for (const [colour, turn] of players) {
    for (const [part, points] of Object.entries(coloured)) {
      for (const point of points) {
        assert.equal(colourAt(...turn(...point)), colour, `${part} at ${turn(...point)}`);
      }
    }
    for (const point of ring) assert.equal(colourAt(...turn(...point)), WHITE, `ring at ${turn(...point)}`);
  }
});

test('--move picks the position, and only those who play have a piece', () => {
  const colourAt = board(saved('turtludo', '--seats', 'cpu,cpu', '--dice', '5,2'), 2);
  assert.equal(colourAt(-200, -40), RED);
  assert.equal(colourAt(280, 0), BLUE);
  for (const [, turn] of players) assert.equal(colourAt(...turn(-280, 80)), WHITE);
});

for (const game of ['turtludo', 'tesoros', 'bola9']) {
  test(`${game} is written in each format, and its start differs from its end`, () => {
    const save = saved(game, '--seats', 'cpu,cpu');
    assert.match(readFileSync(exported(save, 'svg'), 'utf8'), /<svg [^]*<path [^]*<\/svg>\n$/);
    assert.match(readFileSync(exported(save, 'PDF'), 'latin1'), /^%PDF-[^]*%%EOF\n$/);
    assert.notDeepEqual(readFileSync(exported(save, 'png')),
      readFileSync(exported(save, 'png', '--move', '0')));
  });
}

test('a picture that cannot be written is an error that names the file', () => {
  const result = run(['export', saved('bola9', '--seats', 'cpu,cpu'),
    join(scratch(), 'missing', 'table.png')]);
  assert.equal(result.status, 2);
  assert.match(result.stderr, /Cannot write '.*table\.png'/);
});

test('without the graphics program, pictures and the window are refused and the rest works', () => {
  const folder = scratch();
  const program = join(folder, 'recreo');
  copyFileSync(recreo, program);
  const save = saved('turtludo', '--seats', 'cpu,cpu');
  for (const args of [['export', save, join(folder, 'board.png')], ['--ui', 'window']]) {
    const result = run(args, { program });
    assert.equal(result.status, 2);
    assert.match(result.stderr, /built without the window/);
  }
  assert.ok(!existsSync(join(folder, 'board.png')));
  assert.match(output(['play', 'tesoros', '--seats', 'cpu,cpu', '--seed', '1'], { program }), /wins|draw/);
});

test('recreo itself loads none of the graphics libraries', () => {
  assert.doesNotMatch(readFileSync(recreo, 'latin1'), /lib(SDL2|cairo|pango)[\w.-]*\.so/);
});
