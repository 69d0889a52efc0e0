// `recreo grade` under Wine, with Windows' own Python and gcc.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { failedIn, folderOf, grade, messageOf, sample, samples, statuses, zipOf } from '../e2e/grading.mjs';
import { root, scratch } from '../e2e/support.mjs';
import { condaFolder } from './conda.mjs';
import { onWindows, runExe } from './wine.mjs';

const python = condaFolder('windows-python', ['python=3.11'], 'win-64');
const gcc = join(condaFolder('windows-gcc', ['m2w64-gcc'], 'win-64'), 'Library/mingw-w64/bin');

function gradeThere(args, tools = [python, gcc], cwd = scratch()) {
  const { status, stdout, stderr } = runExe(['grade', ...args, '--no-sandbox', '--json'], { cwd,
    env: { WINEPATH: tools.map(onWindows).join(';') } });
  assert.ok(status < 2 && stdout, `${status} ${stderr}`);
  return JSON.parse(stdout);
}

const marksOf = (grades) =>
  grades.map((
    { student, status, score, criteria },
  ) => [student, status, score, criteria.map((each) => each.status)]);

test('it asks for --no-sandbox, and a missing compiler leaves a program unsure', () => {
  const program = join(samples, 'tesoros/at_r2.c');
  const { status, stderr } = runExe(['grade', 'tesoros', program]);
  assert.deepEqual([status, /no sandbox.*--no-sandbox/s.test(stderr)], [2, true]);
  assert.match(messageOf(gradeThere(['tesoros', program], [python])[0]), /'gcc' is not installed/);
});

test('names in a zip are read as elsewhere, whether or not it says that they are UTF-8', () => {
  for (const encoding of ['utf-8', 'utf8', 'cp850']) {
    const zip = zipOf({ 'José Pérez.py': { text: '1', encoding }, 'Ñusta.py': { text: '1', encoding } });
    for (const grades of [gradeThere(['turtludo', onWindows(zip)], []), grade(['turtludo', zip])]) {
      assert.deepEqual(grades.map(({ student }) => student), ['José Pérez', 'Ñusta'], encoding);
    }
  }
});

test("a Python class in Moodle's zip gets the native marks, a gradebook and reports", () => {
  const example = (name) => ({ file: join(root, 'examples/class', name) });
  const zip = zipOf({
    'Ñusta Quispe_11_assignsubmission_file_/mi tarea.py': example('right.py'),
    'José Pérez_12_assignsubmission_file_/ludo.py': { ...example('no_bounce.py'), encoding: 'cp850' },
    '李 Díaz 🐢_13_assignsubmission_file_/ludo.py': example('crashes.py'),
    'Eva Ríos_14_assignsubmission_file_/ludo.py': { text: 'while True:\n    pass\n' },
    'Ana Mora_15_assignsubmission_file_/tortuga.py': { text: sample('turtludo/tl_r1.py') },
  });
  const cwd = scratch();
  const grades = gradeThere(['turtludo', onWindows(zip), '--csv', 'calificación.csv', '--report', 'informes'],
    [python], cwd);
  assert.deepEqual(marksOf(grades), marksOf(grade(['turtludo', zip])));
  assert.equal(statuses(grades)['Ñusta Quispe'], 'passed');
  assert.match(readFileSync(join(cwd, 'calificación.csv'), 'utf8'), /José Pérez/);
  assert.match(readFileSync(join(cwd, 'informes/index.html'), 'utf8'), /Ñusta Quispe/);
});

test('C and C++ programs get their expected marks, by lines and by keys', () => {
  const expected = sample('expected.csv').trim().split('\n').map((line) => line.split(','));
  for (const names of [['tesoros/at_r2.c', 'tesoros/at_r6.cpp'], ['bola9/b9_r2.cpp', 'bola9/b9_r3.c']]) {
    const grades = gradeThere([names[0].split('/')[0], ...names.map((name) => join(samples, name))]);
    assert.deepEqual(grades.map((one) => [one.status, failedIn(one).join(' ')]),
      names.map((name) => expected.find(([file]) => file === name).slice(2, 4)),
      grades.map((one) => messageOf(one)).join('\n'));
  }
});

test('a hang, a crash and a typo are told as such, and no name in a zip leads anywhere else', () => {
  const grades = gradeThere(['turtludo', folderOf({
    'a.c': 'int main(void) { for (volatile int i = 0;; i++); }',
    'b.c': 'int main(void) { return *(volatile int *)0; }',
    'c.c': 'int main(void) { oops }',
  })]);
  [/hangs/, /Segmentation fault/, /does not compile[^?]*oops[^?]*$/].forEach((message, i) =>
    assert.match(messageOf(grades[i]), message)
  );
  const [hidden] = gradeThere(['turtludo', zipOf({ 'ana/a:b.py': { text: 'print(1)' } })]);
  assert.match(messageOf(hidden), /Windows does not allow that name/);
});
