import assert from 'node:assert/strict';
import { closeSync, openSync } from 'node:fs';
import test from 'node:test';

import { output, run } from './support.mjs';

const rack = '1,1 2,2 3,3 4,4 5,5 6,6 7,7 8,8';
const mistakes = [
  ['paly', /play, rules.*Did you mean 'play'/],
  ['bola9', /recreo play bola9/],
  ['play', /GAME is turtludo, tesoros or bola9/],
  ['play ludo', /Did you mean 'turtludo'/],
  ['play bola9 extra', /'extra' is one word too many/],
  ['play bola9 --sed 1', /Did you mean '--seed'/],
  ['play bola9 --see 1', /no option '--see'/],
  ['play bola9 -xyz', /no option '-xyz'/],
  ['play bola9 --seed', /needs a value/],
  ['play bola9 --seed=', /needs a value/],
  ['play bola9 --save --force', /--save needs a value/],
  ['check bola9 log --csv -', /--csv needs a value/],
  ['simulate bola9 --games 1000000000000 --plot /no/such/folder.png', /no such file or folder/],
  ['reglas', /Did you mean 'rules'/],
  ['play bola9 --ascii=1', /takes no value/],
  ['play bola9 --seed -1', /from 0 to 18446744073709551615/],
  ['play bola9 --seed 18446744073709551616', /from 0 to/],
  ['play bola9 --json', /no use for --json.*--seats/],
  ['play bola9 --lang fr', /es or en/],
  ['play bola9 --ui tty', /terminal, plain or window/],
  ['play bola9 --ui terminal', /needs a terminal/],
  ['play bola9 --speed warp', /slow, normal, fast or instant/],
  ['play bola9 --dice 1', /no dice/],
  ['play bola9 --force', /only goes with --save/],
  ['play bola9 --players 3', /for 2 players/],
  ['play bola9 --rule pocket=3', /2, 4 or 6/],
  ['play bola9 --rule bounce=3', /Did you mean 'bounces'/],
  ['play bola9 --rule win', /KEY=VALUE.*most or ninth/],
  [['play', 'bola9', '--rack', rack], /needs 9 cells/],
  [['play', 'bola9', '--rack', `${rack} 0,5`], /Ball 9.*X from 1 to 68/],
  [['play', 'bola9', '--rack', `${rack} 2,2`], /Balls 2 and 9/],
  ['play turtludo --rack 1,1', /no rack/],
  ['play turtludo --players 5', /2, 3 or 4 players/],
  ['play turtludo --seats human', /2, 3 or 4 players/],
  ['play turtludo --seats human,robot', /human, easy, normal, hard, random, cpu or best/],
  ['play turtludo --players 3 --seats cpu,cpu', /--players says 3/],
  ['play turtludo --dice 1,7', /from 1 to 6/],
  ['play turtludo --dice 1,,2', /from 1 to 6/],
  ['play tesoros --names a,b,c', /only 2/],
  [`play tesoros --names ${'ñ'.repeat(25)}`, /24 characters/],
  ['play tesoros --names a\x1b[2J', /control characters/],
  ['play tesoros --rule items=8 --rule length=20', /from 0 to 6/],
  ['rules --rule six=pass', /needs a game/],
  ['grade turtludo mine.py --rule roll=two', /only under the classic rules.*recreo check/],
  ['replay', /recreo replay SAVE/],
];

for (const [words, message] of mistakes) {
  test(`a mistake exits 2 and says what is allowed: ${JSON.stringify(words)}`, () => {
    const { status, stdout, stderr } = run(Array.isArray(words) ? words : words.split(' '));
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, new RegExp(message, 's'));
    assert.ok(!stderr.includes('\x1b'));
  });
}

test('the language follows the option, then the environment, installed or not', () => {
  const spanish = (env, ...args) => /Uso:/.test(output(['--help', ...args], { env }));
  assert.ok(spanish({ LANG: 'es_EC.UTF-8' }));
  assert.ok(spanish({ LANG: 'en_US.UTF-8', LC_MESSAGES: 'es_CL' }));
  assert.ok(!spanish({ LC_MESSAGES: 'es_CL', LC_ALL: 'C' }));
  assert.ok(!spanish({ LANG: 'es_EC.UTF-8' }, '--lang=en'));
  assert.match(run(['--bad', '--lang', 'es']).stderr, /No existe la opción/);
});

test('every command has help with an example, within 80 columns', () => {
  const commands = [...output(['--help']).matchAll(/^ {2}([a-z]+) +[[A-Z]/gm)].map((match) => match[1]);
  assert.deepEqual(commands, ['play', 'rules', 'resume', 'replay', 'export', 'serve', 'join', 'check',
    'grade', 'marks', 'simulate', 'solve', 'review']);
  for (const command of commands) {
    for (const lang of ['en', 'es']) {
      const help = output([command, '--help', '--lang', lang]);
      assert.match(help, new RegExp(`(Example|Ejemplo):\n  recreo ${command} `));
      assert.doesNotMatch(help, /^.{81}/m);
    }
  }
  assert.match(output(['--version']), /^recreo \d+\.\d+\.\d+\n$/);
});

test('the rules follow --rule, whose last value wins, and keep their marks', () => {
  assert.match(output(['rules']), /turtludo.*tesoros.*bola9/s);
  assert.match(output(['rules', 'TURTLUDO']),
    /\(ours\).*from 60, a 5 ends\s+on 59.*57 58 59 60 61 62 {2}\./s);
  assert.match(output(['rules', 'turtludo', '--rule', 'six=repeat', '--rule', 'six=pass']),
    /turn passes after every roll/);
  assert.match(output(['rules', 'bola9', '--rule', 'pocket=4', '--lang', 'es']), /33,\s34,\s35,\s36/);
  assert.match(output(['rules', 'tesoros']), /254\.5/);
});

test('--ascii leaves no other character', () => {
  for (const game of ['turtludo', 'tesoros', 'bola9']) {
    for (const args of [['rules', game], ['play', game, '--seats', 'cpu,cpu', '--names', 'Begoña']]) {
      assert.doesNotMatch(output([...args, '--ascii', '--lang', 'es']), /[^\n -~]|\w\?\w|\s\?\?/);
    }
  }
});

test('a failed write is exit 2, with its cause', () => {
  const full = openSync('/dev/full', 'w');
  const { status, stderr } = run(['rules', 'bola9'], { stdio: ['pipe', full, 'pipe'] });
  closeSync(full);
  assert.equal(status, 2);
  assert.match(stderr, /disk is full/);
});

test('a long value is read whole', () => {
  const zeros = '0'.repeat(62);
  const play = (...flags) => run(['play', ...flags, '--seats', 'cpu,cpu']);
  assert.match(play('turtludo', '--dice', `${zeros}6banana`).stderr, /0{62}6banana/);
  assert.match(play('turtludo', '--dice', `${zeros}${zeros}5`).stdout, /^Player 1 \(red\) rolls a 5/m);
  assert.equal(play('bola9', '--rack', `1,${zeros}1x 2,2 3,3 4,4 5,5 6,6 7,7 8,8 9,9`).status, 2);
  assert.match(run(['play', 'turtludo', '--players', '2'], { input: `l${' '.repeat(5000)}x\nq\n` }).stdout,
    /not an answer/);
});

test('LANGUAGE chooses the language, unless LC_ALL is C', () => {
  const speaksSpanish = (env) => /Uso:/.test(output(['--help'], { env }));
  const cases = [
    { LANGUAGE: 'es' },
    { LANGUAGE: 'fr:es_MX:en' },
    { LANGUAGE: 'fr', LANG: 'es_EC' },
    { LANGUAGE: 'en:es', LANG: 'es_EC' },
    { LANGUAGE: 'es', LC_ALL: 'C' },
  ];
  assert.deepEqual(cases.map(speaksSpanish), [true, true, true, false, false]);
});

test("the command line takes the menu's words", () => {
  const simulate = (...args) => output(['simulate', ...args, '--games', '20', '--seed', '1', '--json']);
  assert.equal(simulate('turtludo', '--lively', '--seats', 'easy,Normal,difícil'),
    simulate('turtludo', '--rule', 'roll=two', '--seats', 'random,cpu,best'));
  assert.equal(JSON.parse(simulate('bola9', '--lively', '--seats', 'hard,easy')).rules.boost, 2);
  assert.equal(JSON.parse(simulate('bola9', '--rule', 'boost=1', '--lively')).rules.boost, 1);
  assert.match(run(['play', 'bola9', '--seats', 'human,hrad']).stderr, /Did you mean 'hard'/);
});
