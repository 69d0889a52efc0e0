// `recreo rules GAME --out FILE.html`: the handout to print.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { output, run, scratch } from './support.mjs';

function handout(game, ...options) {
  const path = join(scratch(), 'handout.html');
  output(['rules', game, '--out', path, ...options]);
  return readFileSync(path, 'utf8');
}

const wordsOf = (page) =>
  page.replace(/<(svg|style)\b.*?<\/\1>/gs, '').replace(/<[^>]*>/g, ' ')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)).replace(/\s+/g, ' ');

const workedLine = (page) => page.match(/<pre>(@recreo [^<]*)<\/pre>/)[1];

for (const [game, total] of [['turtludo', 40], ['tesoros', 40], ['bola9', 35]]) {
  test(`${game}'s handout has all that a student needs, and nothing of Recreo's own`, () => {
    const page = handout(game), words = wordsOf(page);
    assert.equal(page.match(/<ol>.*?<\/ol>/s)[0].match(/<li>/g).length, 5);
    assert.equal(page.match(/<svg /g).length, 3);
    for (const part of ['print("@recreo", player', 'printf("@recreo %d', 'print("@recreo winner", winner)',
      'printf("@recreo draw\\n");', 'This is what is typed into it', "teacher's mark ", `marks ${total} `,
      `recreo grade ${game} my_file.py To`, `recreo check ${game} log.txt`]) {
      assert.ok(words.includes(part), part);
    }
    assert.equal(words.includes('calcularRiqueza'), game === 'tesoros');
    assert.doesNotMatch(words, /undo|--rule|\w=\w/i);
    assert.doesNotMatch(page, /<script|https?:|\b(nan|inf)\b/);
    assert.equal(handout(game), page);
  });
}

test('the worked move tells what its line says', () => {
  const page = handout('turtludo'), [, player, die, position] = workedLine(page).split(' ');
  assert.match(wordsOf(page),
    new RegExp(`Player ${player} \\(\\w+\\) rolls a ${die}\\. It moves from step \\d+ to ${position}\\.`));
});

test('the referee accepts the worked line of a first move', () => {
  for (const game of ['tesoros', 'bola9']) {
    for (const lang of ['en', 'es']) {
      const log = join(scratch(), 'log.txt');
      writeFileSync(log, `${workedLine(handout(game, '--rule', 'max_moves=1', '--lang', lang))}\n`);
      output(['check', game, log, '--rule', 'max_moves=1']);
    }
  }
});

test('it follows --rule and --points, and hands them on to the commands', () => {
  const points = ['--points', 'die=2,5', '--points', 'runs=10'];
  const words = wordsOf(handout('turtludo', '--rule', 'six=pass', ...points));
  assert.match(words, /turn passes after every roll/);
  assert.doesNotMatch(words, /rolls again/);
  assert.match(words, /as often as the others\. 2\.5 .* marks 47\.5 /);
  assert.match(words, /grade turtludo my_file\.py --rule six=pass --points runs=10 --points die=2\.5 To/);
  assert.match(words, /check turtludo log\.txt --rule six=pass $/);
});

test('it follows --lang', () => {
  const page = handout('bola9', '--lang', 'es');
  assert.match(page, /<html lang="es">.*Las reglas.*Troneras/s);
  assert.doesNotMatch(page, /deshacer/i);
});

test('it replaces only an empty file, or a page of its own', () => {
  const path = join(scratch(), 'page.HTM');
  writeFileSync(path, '');
  output(['rules', 'bola9', '--out', path]);
  output(['rules', 'tesoros', '--out', path]);
  assert.match(readFileSync(path, 'utf8'), /Acumula-Tesoros/);

  writeFileSync(path, '<!doctype html>\nMy course');
  const { status, stderr } = run(['rules', 'bola9', '--out', path]);
  assert.equal(status, 2);
  assert.match(stderr, /would write over/);
  assert.equal(readFileSync(path, 'utf8'), '<!doctype html>\nMy course');
});

test('wrong usage says why, and writes nothing', () => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'folder.html'));
  for (const [typed, why] of [
    ['--out a.html', /--out needs a game/],
    ['bola9 --out a.pdf', /ends in \.html or \.htm/],
    ['bola9 --points order=1', /only goes with --out/],
    ['bola9 --out a.html --points table=1', /for you to mark/],
    ['bola9 --out a.html --rule six=pass', /six/],
    ['bola9 --out missing/a.html', /Cannot write/],
    ['bola9 --out folder.html', /Cannot write/],
  ]) {
    const { status, stderr } = run(['rules', ...typed.split(' ')], { cwd });
    assert.equal(status, 2, typed);
    assert.match(stderr, why);
  }
  assert.deepEqual(readdirSync(cwd), ['folder.html']);
});
