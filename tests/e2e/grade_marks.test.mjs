// `recreo grade`: the marks that programs get, and what their messages say.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { test } from 'node:test';

import { failedIn, faulty, folderOf, grade, honest, messageOf, sample, statuses } from './grading.mjs';
import { build, environment } from './support.mjs';

const python = sample('tesoros/at_r1.py');

test('the command in a message shows the fault again', () => {
  const [one] = grade(['tesoros', folderOf({ "it's mine.cpp": faulty }), '--seed', '7']);
  const [, logged, command] = messageOf(one, 'winner').match(/the log says (\d+).*\nTo see it again: (.*)/);
  const shown = execSync(command, { env: environment({ PATH: `${build}:${process.env.PATH}` }), encoding: 'utf8' });
  assert.match(shown.match(/@recreo .*/)[0], new RegExp(` ${logged}\\b`));
});

test('what could not be driven is unsure, and what is broken fails with its own error', () => {
  const grades = grade(['tesoros', folderOf({
    'a.py': 'print "hola"\n', 'b.py': 'import no_such_library\n', 'c.c': '#include <graphics.h>\nint main(void) {}',
    'd.py': 'while True: input("clave: ")\nprint("@recreo")\n', 'e.c': 'int main(void) { return oops }', 'f.py': 'x = 1\nprint(y)\n',
  })]);
  assert.deepEqual(statuses(grades), { a: 'unsure', b: 'unsure', c: 'unsure', d: 'unsure', e: 'failed', f: 'failed' });
  [/Python 2/, /no_such_library/, /graphics\.h/, /No answer to 'clave:'/, /oops/, /line 2.*NameError/s]
    .forEach((reason, i) => assert.match(messageOf(grades[i]), reason));
});

test('a function that is missing or unused costs only its criterion', () => {
  const grades = grade(['tesoros', folderOf({
    'missing.py': `# def LanzarDado():\n${python.replaceAll('LanzarDado', 'tirar')}`,
    'spelt.py': python.replaceAll('LanzarDado', 'lanzar_dado'),
    'unused.c': `${honest.replaceAll('LanzarDado', 'tirar')}\nint LanzarDado(void);\nint LanzarDado(void) { return 1; }`,
  })]);
  assert.deepEqual(grades.map(failedIn), [['functions'], [], ['functions']]);
  assert.match(messageOf(grades[0], 'functions'), /^There is no function LanzarDado/);
  assert.equal(messageOf(grades[2], 'functions'), 'The function LanzarDado is never called.');
});
