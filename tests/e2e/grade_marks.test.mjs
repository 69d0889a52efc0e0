// `recreo grade`: the marks that programs get, and what their messages say.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';

import { failedIn, folderOf, grade, honest, messageOf, sample, samples, statuses } from './grading.mjs';
import { build, environment } from './support.mjs';

const python = sample('tesoros/at_r1.py');

const ludo = sample('plain/turtludo.py');
const gradeOne = (game, name, source) => grade([game, folderOf({ [name]: source })])[0];

test("a message's command works in the student's own folder, and marks where the fault began", () => {
  const source = ludo.replace('casilla(j) == casilla(t)', 'pasos[j] == pasos[t]');
  const handedIn = folderOf({ "Ana_7_assignsubmission_file_it's mine.py": source });
  const [one] = grade(['turtludo', handedIn, '--seed', '7']);
  const [story, command] = messageOf(one, 'capture').split('\nTo see it again: ');
  const told = /^Game \d+, move (\d+): \w+ stopped on its step (\d+), and your program sent .* own step \2\./;
  const [, move, step] = story.match(told);
  const shown = execSync(command, {
    cwd: folderOf({ "it's mine.py": source }),
    env: environment({ PATH: `${build}:${process.env.PATH}` }),
    encoding: 'utf8',
  });
  const [before, after] = shown.split('^^^ Captures. ');
  const rows = before.match(/@recreo .*/g);
  assert.equal(rows.length, Number(move));
  assert.match(rows.at(-1), new RegExp(` ${step}$`));
  assert.ok(after.startsWith(story));
});

test('an example row in the instructions is no move, and a winner may be named on the way out', () => {
  const withExample = `print("Cada jugada sale así:\\n@recreo 1 3 3")\n${ludo}`;
  const onTheWayOut = ludo.replace(/print\("Gana el jugador", t \+ 1\)/,
    'raise SystemExit(f"Gana el {t + 1}")');
  assert.notEqual(onTheWayOut, ludo);
  const marks = grade(['turtludo', folderOf({ 'example.py': withExample, 'exit.py': onTheWayOut })]);
  assert.deepEqual(marks.map(({ score }) => score), [40, 40]);
});

test('a crash that always comes before the first move fails, and is told as a crash', () => {
  const marks = grade(['turtludo', folderOf({
    'after_count.py': ludo.replace('[0] * n', '[0] + n'),
    'after_roll.py': ludo.replace('pasos[t] + dado', 'pasos[9] + dado'),
  })]);
  assert.deepEqual(marks.map(({ status, score }) => [status, score]), Array(2).fill(['failed', 0]));
  for (const one of marks) {
    assert.match(messageOf(one, 'runs'), /before the first move: your program crashes/);
  }
});

test('stubs earn only what they do, and wording changes nothing', () => {
  const outcomes = (game) =>
    grade([game, join(samples, 'cases', game)]).map((
      one,
    ) => [one.student, one.score, failedIn(one).join(' ')]);
  const everyRule = 'die turns movement six capture goal winner';
  assert.deepEqual(outcomes('turtludo'), [
    ['any_player_count', 35, 'players'],
    ['cells_of_30', 40, ''],
    ['data_file', 40, ''],
    ['half_done', 25, 'six capture goal'],
    ['one_row', 0, `players ${everyRule}`],
    ['play_sound', 40, ''],
    ['si_no_menu', 40, ''],
    ['stub', 5, everyRule],
    ['wording_extra_turn', 40, ''],
    ['wording_to_win', 40, ''],
  ]);
  assert.deepEqual(outcomes('bola9'), [['stub', 0, 'rack order turns directions bounces pockets winner']]);
  const stubs = grade(['tesoros', folderOf({
    'empty.py': '',
    'one_row.py': 'print("@recreo 1 3 4 -1 0 0 100")\nprint("@recreo draw")',
    'title.c': '#include <stdio.h>\nint main(void) { puts("Gana el jugador 1"); }',
  })]);
  assert.deepEqual(stubs.map(({ status, score }) => [status, score]), Array(3).fill(['failed', 0]));
});

test("a typo fails with the linker's words, and what only Windows compiles has no score", () => {
  const cases = ['devcpp_strings.cpp', 'typo_and_comment.c'].map((name) =>
    join(samples, 'cases/tesoros', name)
  );
  const [windows, typo] = grade(['tesoros', ...cases]);
  assert.deepEqual([windows.status, windows.score, typo.status, typo.score], ['unsure', null, 'failed', 0]);
  assert.match(messageOf(typo), /does not compile.*prinft/s);
});

test('a program that hangs, blocks or crashes after a whole game keeps what it earned', () => {
  const grades = grade(['turtludo', folderOf({
    'blocks.py': `${ludo}import threading\nthreading.Event().wait(90)`,
    'crashes.py': `${ludo}print(nothing)`,
    'hangs.py': `${ludo}while True: pass`,
  })]);
  assert.deepEqual(grades.map((one) => [one.score, failedIn(one)]), [[40, []], [40, ['runs']], [40, [
    'runs',
  ]]]);
});

test('dice are chosen to get past a crash, and to reach a 6 that the die never gives', () => {
  const crashes = gradeOne('turtludo', 'a.py', ludo.replace('    p = pasos', '    assert dado < 6\n$&'));
  assert.deepEqual([crashes.score, failedIn(crashes)], [35, ['runs', 'six']]);
  const neverSix = ludo.replace('randint(1, 6)', 'randint(0, 4) + 1');
  assert.deepEqual(failedIn(gradeOne('turtludo', 'a.py', neverSix)), ['die']);
  assert.deepEqual(failedIn(gradeOne('turtludo', 'a.py', neverSix.replace('dado != 6', 'True'))), ['die',
    'six']);
});

test('a program whose pieces never reach the goal fails what it keeps from coming up', () => {
  const stuck = gradeOne('turtludo', 'a.py', ludo.replace('pasos[t] + dado', 'min(pasos[t] + dado, 30)'));
  assert.deepEqual([stuck.score, failedIn(stuck)], [25, ['movement', 'goal', 'winner']]);
  assert.match(messageOf(stuck, 'winner'), /never gets to the end of a game/);
});

test('the winner may be named by a name that was typed, whatever the question for it says', () => {
  const named = ludo.replace('pasos = [0] * n',
    'input("Zas")\nquien = [input("Blim: ") for _ in range(n)]\n$&');
  const grades = grade(['turtludo', folderOf({
    'right.py': named.replace('"Gana el jugador", t + 1', '"Bravo,", quien[t]'),
    'wrong.py': named.replace('"Gana el jugador", t + 1', '"Bravo,", quien[t - 1]'),
  })]);
  assert.deepEqual(grades.map((one) => [one.score, failedIn(one)]), [[40, []], [35, ['winner']]]);
});

test("advice on seeding is in the program's own language", () => {
  const [inC, inPython] = grade(['tesoros', folderOf({
    'a.c': honest.replace('srand(time(NULL));', ''),
    'b.py': python.replace('import random', 'import random; random.seed(1)'),
  })]);
  assert.match(messageOf(inC, 'chance'), /same rolls\. Call srand\(time\(NULL\)\) once[^\n]*$/);
  assert.match(messageOf(inPython, 'chance'), /same rolls\. Give random\.seed no number\.$/);
});

test('what could not be driven is unsure, and what is broken fails with its own error', () => {
  const grades = grade(['tesoros', folderOf({
    'a.py': 'print "hola"\n',
    'b.py': 'import no_such_library\n',
    'c.c': '#include <graphics.h>\nint main(void) {}',
    'd.py': 'while True: input("clave: ")\nprint("@recreo")\n',
    'e.c': 'int main(void) { return oops }',
    'f.py': 'x = 1\nprint(y)\n',
  })]);
  assert.deepEqual(statuses(grades), { a: 'unsure', b: 'unsure', c: 'unsure', d: 'unsure', e: 'failed',
    f: 'failed' });
  [/Python 2/, /no_such_library/, /graphics\.h/, /asked was 'clave:'/, /oops/, /line 2.*NameError/s]
    .forEach((reason, i) => assert.match(messageOf(grades[i]), reason));
});

test('a function that is missing or unused costs only its criterion', () => {
  const grades = grade(['tesoros', folderOf({
    'missing.py': `# def LanzarDado():\n${python.replaceAll('LanzarDado', 'tirar')}`,
    'spelt.py': python.replaceAll('LanzarDado', 'lanzar_dado'),
    'unused.c': `${
      honest.replaceAll('LanzarDado', 'tirar')
    }\nint LanzarDado(void);\nint LanzarDado(void) { return 1; }`,
  })]);
  assert.deepEqual(grades.map(failedIn), [['functions'], [], ['functions']]);
  assert.match(messageOf(grades[0], 'functions'), /^There is no function LanzarDado/);
  assert.equal(messageOf(grades[2], 'functions'), 'The function LanzarDado is never called.');
});
