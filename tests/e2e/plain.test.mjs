import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { build, environment, inOrder, output, recreo, root, run, scratch, until } from './support.mjs';

const playthroughs = {
  turtludo: [['turtludo', '--seed', '1', '--names', 'Begoña,李明'], `1\n5\nthree\n3\n${'l\n'.repeat(200)}`],
  tesoros: [['tesoros', '--seed', '12', '--seats', 'human,cpu'], 'l\nl\nl\ny\nl\nl\nn\n'.repeat(50)],
  bola9: [['bola9', '--seed', '5', '--seats', 'human,cpu', '--rule', 'time=0'],
    'up\nleft\ndown\nright\n'.repeat(50)],
};

// After a change of wording, UPDATE=1 rewrites these. The moves in them must never change.
for (const [game, [args, input]] of Object.entries(playthroughs)) {
  for (const lang of ['en', 'es']) {
    test(`${game} plays as stored, in ${lang}`, () => {
      const path = join(root, `tests/playthroughs/${game}.${lang}.txt`);
      const played = output(['play', ...args, '--lang', lang], { input });
      if (process.env.UPDATE) writeFileSync(path, played);
      assert.equal(played, readFileSync(path, 'utf8'));
    });
  }
}

const ludo = ['play', 'turtludo', '--players', '2', '--dice', '3,4,5'];

test('case, spaces and CRLF do not matter, and a wrong answer is asked again', () => {
  const said = output(ludo, { input: `  L \r\n1\n${'x'.repeat(100000)}\n\x1b[2J\0\n\r\nQ` });
  assert.equal(said.match(/is not an answer/g).length, 3);
  assert.match(said, /rolls a 3.*rolls a 4/s);
  assert.ok(!said.includes('rolls a 5') && !said.includes('\x1b'));
});

test('undo, redo, pause, help, hint, odds and the board', () => {
  const said = output(ludo, { input: 'redo\nl\ndeshacer\nrehacer\np\nl\n?\nh\no\nb\nq\n' });
  assert.match(said,
    inOrder(/cannot be done.*rolls a 3.*Back to move 0.*rolls a 3.*Paused.*How to play/,
      /Hint:.*Winning chances \(exact\).*Steps left: 59/));
  assert.doesNotMatch(said, /rolls a 4/);
});

test('the menu is a dialogue too', () => {
  const said = output([], { input: 'nonsense\nbola 9\n5\n1\nAna\n0\n6\n6\n0\n6\n2\n0\n1\nup\n' });
  assert.match(said, /from 1 to 2000.*Ana shoots.*last move allowed/s);
});

test('input that ends at any prompt is a prompt exit 2', () => {
  for (const [args, input] of [
    [[], ''],
    [[], '2\n5\n1\n'],
    [['play', 'turtludo'], '7\n'],
    [ludo, 'l\n'],
    [ludo, 'p\n'],
  ]) {
    const { status, stderr } = run(args, { input });
    assert.equal(status, 2);
    assert.match(stderr, /input ended/);
  }
});

test('a closed output pipe ends the game, though input stays open', async () => {
  const child = spawn(recreo, ludo, { env: environment() });
  await once(child.stdout, 'data');
  child.stdout.destroy();
  assert.deepEqual(await once(child, 'exit'), [2, null]);
});

test('closed input is the end of input', () => {
  assert.match(run(['-c', '"$0" play tesoros <&-', recreo], { program: 'bash' }).stderr, /input ended/);
});

test('one signal ends a game that is stuck on a full pipe', async () => {
  const pipe = join(scratch(), 'pipe');
  const child = spawn('bash', ['-c',
    'mkfifo "$1"; exec "$0" play bola9 --seats best,best --seed 1 --rule max_moves=2000 1<>"$1"', recreo,
    pipe], { env: environment() });
  await until(() => /^\d+ \(recreo\) S/.test(readFileSync(`/proc/${child.pid}/stat`, 'utf8')));
  child.kill('SIGTERM');
  assert.deepEqual(await once(child, 'exit'), [null, 'SIGTERM']);
});

test('the clock runs while a line is awaited', async () => {
  const child = spawn(recreo, ['play', 'bola9', '--rule', 'time=3', '--rule', 'shot_time=2'], {
    env: environment(),
  });
  let said = '';
  child.stdout.on('data', (data) => {
    said += data;
  });
  assert.deepEqual(await once(child, 'close'), [0, null]);
  assert.match(said, /Random move in.*At random.*Time is up/s);
});

test('the example plays the same games as the engine', () => {
  let questions = 0;
  for (let seed = 0; seed < 40; seed++) {
    const answers = (turn) => ((seed + turn) % 3 ? 's' : 'n');
    // The engine asks again after a line that does not suit, so its dialogue shows which lines counted.
    const script = Array.from({ length: 1200 }, (_, turn) => `l\n${answers(turn)}\n`).join('');
    const engine = output(['play', 'tesoros', '--seed', `${seed}`], { input: script });
    const moves = engine.split(/(?=Player \d rolls)/).slice(1);
    const input = moves.map((move, turn) => (move.includes('pay a treasure') ? `\n${answers(turn)}\n` : '\n'))
      .join('');
    const example = output([`${seed}`], { program: join(build, 'acumula_tesoros'), input });

    const last = (text, pattern) => [...text.matchAll(pattern)].at(-1)[1];
    assert.deepEqual(
      example.split('Turno del').slice(1).map((
        move,
      ) => [last(move, /Saca un (\d)/g), last(move, /en la casilla (\d+)\./g), /¡Recoge/.test(move)]),
      moves.map((
        move,
      ) => [last(move, /rolls a (\d)/g), last(move, /(?:\d to|Retreats to|stays on) (\d+)\./g),
        /Picks up/.test(move)]
      ),
    );
    assert.deepEqual([...example.matchAll(/Riqueza del jugador \d: (\S+)/g)].map((found) => found[1]),
      [...engine.matchAll(/ = (\S+)\n/g)].map((found) => found[1]));
    assert.equal(/Gana el jugador (\d)/.exec(example)?.[1], /Player (\d) wins/.exec(engine)?.[1]);
    questions += engine.split('pay a treasure to stay').length - 1;
  }
  assert.ok(questions > 10);
  assert.equal(run([], { program: join(build, 'acumula_tesoros') }).status, 2);
});
