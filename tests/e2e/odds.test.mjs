// simulate, solve and review, as a user runs them.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Terminal, build, output, quoted, readJson, recreo, run, scratch } from './support.mjs';

const RACK = '57,4 1,10 45,13 4,14 50,18 55,7 44,7 28,9 50,3';
const words = (line) => line.split(' ');
const json = (args) => JSON.parse(output([...args, '--json']));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function saved(line, input = '') {
  const path = join(scratch(), 'game.json');
  run([...words(`play ${line}`), '--save', path], { input });
  return path;
}

test('simulate reports counts that add up, with intervals around the exact odds', () => {
  const result = json(words('simulate turtludo --players 3 --games 20000 --seed 18446744073709551615'));
  const exact = json(words('solve turtludo --players 3'));
  assert.equal(result.seed, '18446744073709551615');
  assert.deepEqual(
    [result.game, result.seats, result.rules.six],
    ['turtludo', ['cpu', 'cpu', 'cpu'], 'repeat'],
  );
  assert.equal(sum(result.wins) + result.draws, 20000);
  assert.equal(sum(Object.values(result.moves_histogram)), 20000);
  result.win_interval.forEach(([low, high], player) =>
    assert(low < exact.win[player] && exact.win[player] < high)
  );
  assert(Math.abs(result.mean_moves - exact.mean_moves) < 0.4);
});

test('threads and language change nothing, and shards add up', () => {
  for (const game of ['turtludo', 'tesoros --seats best,random', 'bola9 --seats cpu,best']) {
    const simulate = (options) => json(words(`simulate ${game} --seed 7 ${options}`));
    const whole = simulate('--games 300 --threads 1');
    assert.deepEqual(simulate('--games 300 --threads 256 --lang es'), whole);
    const parts = [simulate('--games 101'), simulate('--games 199 --skip 101')];
    assert.deepEqual(whole.wins, whole.wins.map((_, player) => sum(parts.map((part) => part.wins[player]))));
    for (const [moves, games] of Object.entries(whole.moves_histogram)) {
      assert.equal(sum(parts.map((part) => part.moves_histogram[moves] ?? 0)), games);
    }
  }
});

test('play --seed is game 0 of simulate --seed', () => {
  const game = 'bola9 --seats best,cpu --seed 12';
  const review = json(['review', saved(game)]);
  const result = json(words(`simulate ${game} --games 1`));
  assert.deepEqual(result.moves_histogram, { [review.moves]: 1 });
  assert.equal(result.wins.indexOf(1) + 1, review.winner);
});

test('a long run shows a bar, and Ctrl-C reports exactly the games so far', async (context) => {
  const terminal = new Terminal(context);
  terminal.type(`${quoted([recreo])} simulate turtludo --seed 3 --games 1000000000000 --json > part.json`);
  await terminal.sees(/░ +0 %.*Ctrl-C/);
  terminal.press('C-c');
  await terminal.sees(/^[^░]*$/);
  terminal.type('echo status=$?');
  await terminal.sees(/status=130/);
  const part = readJson(join(terminal.folder, 'part.json'));
  const again = json(words(`simulate turtludo --seed 3 --games ${part.games}`));
  assert.deepEqual(part, { ...again, interrupted: true });
});

test('solve bola9 values each first shot, from a rack or a seed', () => {
  const result = json(['solve', 'bola9', '--rack', RACK]);
  assert.deepEqual(
    [result.rack, result.shots, result.best],
    [RACK, { up: -1, right: 0, down: -1, left: 1 }, [
      'left',
    ]],
  );
  assert.match(output(['solve', 'bola9', '--rack', RACK]),
    /Left +pockets at \(34,19\) +you win by 1 \(best\)/);
  const seeded = json(words('solve bola9 --seed 4 --rule win=ninth'));
  assert.deepEqual(json(['solve', 'bola9', '--rack', seeded.rack, '--rule', 'win=ninth']).shots,
    seeded.shots);
});

test('hints and odds in play are exact where the game is solved', () => {
  assert.match(output(['play', 'bola9', '--rack', RACK, '--seats', 'human,hard'], { input: 'h\nq\n' }),
    /Left\..*best play, you win by 1/);
  assert.match(output(words('play turtludo --players 2'), { input: 'o\nq\n' }), /exact.*52\.9 %.*47\.1 %/);
});

test('review finds a loaded die, in a game that is not over', () => {
  const path = saved(`turtludo --players 2 --dice ${'1,2,'.repeat(7)}1,2`, `${'l\n'.repeat(16)}q\n`);
  const review = json(['review', path]);
  assert.deepEqual([review.winner, review.chances.length, review.mistakes], [null, 17, []]);
  assert.deepEqual(review.dice, [[8, 0, 0, 0, 0, 0], [0, 8, 0, 0, 0, 0]]);
  assert(review.luck.every((luck) => luck < 0));
  assert.match(output(['review', path]), /not over[^]*\(exact\)[^]*Player 1 \(red\) +8 .*unusual/);
});

test('review names a mistake and its cost', () => {
  const path = join(scratch(), 'game.json');
  output(['play', 'bola9', '--rack', RACK, '--seats', 'human,hard', '--save', path], { input: 'up\nq\n' });
  assert.deepEqual(
    json(['review', path]).mistakes,
    [{ move: 1, player: 1, played: 'up', best: 'left', cost: 2, cost_error: 0, exact: true }],
  );
  assert.match(output(['review', path]), /Move 1, Player 1: Up instead of Left \(2 balls of final lead\)/);
});

test('a review gives the chance that the hint gave, and calls no hinted move a mistake', () => {
  const path = join(scratch(), 'game.json');
  const game = words('play bola9 --lively --seats human,normal --seed 2 --rule max_moves=9');
  const [, shot, chance] = output(game, { input: 'h\nq\n' }).match(/Hint: (\w+)\..* with it: (\d+) %/);
  output([...game, '--save', path], { input: `${shot}\nq\n` });
  const { chances, mistakes } = json(['review', path]);
  assert.equal(`${Math.round(100 * chances[0][0])}`, chance);
  assert.deepEqual(mistakes.filter(({ player }) => player === 1), []);
});

test('the reports fit a terminal, in both languages and in ASCII', () => {
  const commands = [words('simulate tesoros --games 500'), words('solve turtludo'), words('solve bola9'), [
    'review',
    saved('turtludo --seats cpu,cpu --seed 1'),
  ]];
  for (const command of commands) {
    for (const lang of ['en', 'es']) {
      assert.match(output([...command, '--lang', lang, '--ascii']), /^([ ->@-~]{0,79}\n)+$/);
    }
  }
});

for (const [game, rule] of [['turtludo', 'roll=two'], ['tesoros', 'roll=two'], ['bola9', 'boost=2']]) {
  test(`${game} with ${rule} is simulated, saved, exported and refereed as one game`, () => {
    const setup = `${game} --rule ${rule} --seats random,best --seed 4`;
    const log = join(scratch(), 'log.csv');
    output(['export', saved(setup), log]);
    const [verdict] = json(['check', game, log, '--rule', rule]);
    const simulated = json(words(`simulate ${setup} --games 1`));
    assert.equal(verdict.status, 'ok');
    assert.deepEqual(simulated.moves_histogram, { [verdict.moves]: 1 });
    assert.equal(simulated.wins.indexOf(1) + 1, verdict.winner);
    assert.deepEqual(verdict.untested.filter((change) => /^(roll|boost)=/.test(change)), []);
  });
}

test('two dice are solved for two players, and a review names the die that was better', () => {
  assert(Math.abs(json(words('solve turtludo --rule roll=two')).win[0] - 0.542077038) < 1e-9);
  const game = saved('turtludo --rule roll=two --seats human,best --dice 1,6', 'l\n1\nq\n');
  assert.match(output(['review', game]), /Move 1, .*: the 1 instead of the 6 \(a [\d.]+ % chance became/);
  const [mistake] = json(['review', game]).mistakes;
  assert.deepEqual([mistake.played, mistake.best, mistake.exact], ['low', 'high', true]);
});

test('--plot writes a chart beside the report', { skip: !existsSync(join(build, 'recreo-graphics')) }, () => {
  const folder = scratch();
  const env = { LSAN_OPTIONS: 'detect_leaks=0' };
  const report = output([...words('simulate bola9 --games 99 --json --plot'), join(folder, 'a.svg')], {
    env,
  });
  assert.equal(JSON.parse(report).games, 99);
  assert.match(readFileSync(join(folder, 'a.svg'), 'utf8'), /<svg/);
  output(['review', saved('turtludo --seats cpu,cpu'), '--plot', join(folder, 'b.png')], { env });
  assert.equal(readFileSync(join(folder, 'b.png')).toString('latin1', 1, 4), 'PNG');
  const failed = run([...words('simulate bola9 --games 9 --plot'), join(folder, 'no/c.pdf')], { env });
  assert.equal(failed.status, 2);
  assert.match(failed.stderr, /Cannot write/);
});

test('what cannot be done is refused, with the cause', () => {
  const refusals = [
    ['simulate tesoros --seats human,cpu', /no 'human' seats/],
    ['simulate tesoros --skip 5', /--skip needs --seed/],
    ['simulate tesoros --seed 1 --games 2 --skip 18446744073709551615', /--skip/],
    ['simulate tesoros --games 0', /--games/],
    ['simulate tesoros --games 1000000000001', /--games/],
    ['simulate tesoros --threads 257', /256/],
    ['simulate tesoros --plot chart.gif', /svg, png or pdf/],
    ['solve tesoros', /too many positions[^]*recreo simulate tesoros/],
    ['solve turtludo --players 3 --rule roll=two',
      /only for two[^]*simulate turtludo --players 3 --rule roll=two/],
    ['solve turtludo --seed 1', /Leave out --seed/],
    ['solve turtludo --rack 1,1', /no rack/],
    ['review missing.json', /missing\.json/],
  ].map(([line, cause]) => [words(line), cause]);
  for (const [args, cause] of [
    ...refusals,
    [['solve', 'bola9', '--seed', '1', '--rack', RACK], /only one/],
  ]) {
    const result = run([...args, '--json']);
    assert.deepEqual([result.status, result.stdout], [2, ''], args.join(' '));
    assert.match(result.stderr, cause);
  }
});
