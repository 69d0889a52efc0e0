// The three solutions, held to the engine: by the grader, and by the referee on what they show.
import assert from 'node:assert/strict';
import test from 'node:test';

import { compile, compileHurried, solutions, sourceOf, verdictOn } from './solutions.mjs';
import { output, run } from './support.mjs';

const SEEDS = Array.from({ length: 20 }, (_, i) => `${i + 1}`);
const programs = Object.fromEntries(Object.keys(solutions).map((game) => [game, compileHurried(game)]));
const play = (game, seed) => output([seed], { program: programs[game], input: solutions[game].input });
const rowsIn = (printed) => printed.match(/(?<=^@recreo )\d.*/gm).map((row) => row.split(' '));

for (const [game, { name }] of Object.entries(solutions)) {
  test(`${name}.c builds alone with no warning`, () => {
    compile(game);
    compile(game, { options: ['-std=c99', '-O2'] });
    compile(game, { compiler: 'clang' });
  });

  test(`${name}.c gets full marks`, () => {
    for (const seed of ['1', '2']) {
      const [grade] = JSON.parse(output(['grade', game, sourceOf(game), '--json', '--seed', seed]));
      assert.deepEqual([grade.status, grade.score], ['passed', grade.max_score]);
    }
  });

  test(`${name}.c plays legal games, one for each seed, and tells the player the true result`, () => {
    const games = SEEDS.map((seed) => play(game, seed));
    for (const printed of games) {
      const { status, winner, message } = verdictOn(game, printed);
      assert.equal(status, 'ok', message);
      assert.match(printed, winner ? new RegExp(`¡Gana el jugador ${winner}`) : /Hay empate/);
    }
    assert.equal(new Set(games).size, SEEDS.length);
    assert.equal(play(game, SEEDS[0]), games[0]);
  });

  test(`${name}.c refuses a bad seed, and ends when its input does`, () => {
    for (const args of [['doce'], ['12x'], [''], ['1', '2']]) {
      const { status, stdout, stderr } = run(args, { program: programs[game] });
      assert.deepEqual([status, stdout], [1, '']);
      assert.match(stderr, /^Uso: /);
    }
    const { status, stdout } = run(['1'], { program: programs[game], input: `${'ñ'.repeat(9000)}\n\0\x1b` });
    assert.equal(status, 1);
    assert.match(stdout, /La entrada terminó/);
  });
}

test("TurtLudo's pieces are drawn a cell at a time, along the engine's track", () => {
  for (const seed of SEEDS) {
    const moves = play('turtludo', seed).split('El jugador ').filter((move) => /^.* saca/.test(move));
    const log = moves.map((move) => {
      const [, player, die] = move.match(/^(\d).* saca un (\d)/);
      // A step draws the cell that the piece leaves, and then the one that it enters.
      const cells = [...move.split('Va del paso')[0].matchAll(/\[(\d+);(\d+)H/g)]
        .map(([, row, column]) => [((column - 7) / 3) * 40 - 280, 280 - (row - 2) * 40]);
      assert.equal(cells.length, 2 * die);
      for (let i = 0; i < cells.length; i += 2) {
        assert.equal(Math.hypot(cells[i][0] - cells[i + 1][0], cells[i][1] - cells[i + 1][1]), 40);
      }
      assert.ok(move.includes(`en (${cells.at(-1)})`), move);
      return `@recreo ${player} ${die} ${cells.at(-1).join(' ')}\n`;
    });
    assert.equal(verdictOn('turtludo', log.join('')).status, 'ok');
  }
});

test('Acumula-Tesoros tells each move in full, and the wealth of both at the end', () => {
  const states = { '-1': 'fortaleza', '-2': 'hambre', '-3': 'súper-héroe' };
  const items = ['nada', 'un arma', 'víveres', 'un tesoro'];
  for (const seed of SEEDS) {
    const printed = play('tesoros', seed);
    const cells = { 1: 1, 2: 1 };
    const wealths = {};
    for (const move of printed.split('Turno del ').slice(1)) {
      const [[player, die, cell, state, item, picked, wealth]] = rowsIn(move);
      const target = cells[player] + Number(die);
      const way = target === Number(cell) ? 'Avanza' : 'Retrocede';
      const told = target > 50
        ? `Sigue en la casilla ${cell}`
        : `${way} a la casilla ${cell}\\..*${states[state]}.*hay ${items[item]}.*ecoge ${items[picked]}`;
      assert.match(move, new RegExp(`^jugador ${player}.*Saca un ${die}.*${told}\\.`, 's'));
      cells[player] = Number(cell);
      wealths[player] = wealth;
    }
    for (const player of [1, 2]) assert.ok(printed.includes(`del jugador ${player}: ${wealths[player]} `));
  }
});

test("Bola 9's report counts each player's own balls and misses", () => {
  for (const seed of SEEDS) {
    const printed = play('bola9', seed);
    for (const player of ['1', '2']) {
      const own = rowsIn(printed).filter((row) => row[0] === player);
      const balls = own.filter((row) => row[7] === '1').map((row) => row[1]);
      const line = `Jugador ${player}: [${balls.join(' ')}]  entronadas: ${balls.length}, `
        + `no entronadas: ${9 - balls.length}, fallos: ${own.length - balls.length}\n`;
      assert.ok(printed.includes(line), line);
    }
  }
});

test('if nobody plays Bola 9, it shoots every 20 seconds of waiting, and ends after three minutes', () => {
  const printed = output(['3'], { program: programs.bola9, env: { IDLE: '1' } });
  const clocks = printed.split(/@recreo \d/).map((turn) => turn.match(/Tiempo: \d:\d\d/g).at(-1).slice(-4));
  assert.deepEqual(clocks, ['2:40', '2:20', '2:00', '1:40', '1:20', '1:00', '0:40', '0:20', '0:00']);
  assert.match(printed, /Se acabó el tiempo/);
  assert.equal(verdictOn('bola9', printed).status, 'ok');
});
