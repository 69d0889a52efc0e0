// The marks that the sample programs get.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { failedIn, folderOf, grade, messageOf, sample, samples } from './grading.mjs';

const expected = sample('expected.csv').trim().split('\n').slice(1).map((line) => line.split(','));
const marksOf = ({ criteria }) => criteria.map(({ id, status, points }) => [id, status, points]);

for (const game of ['turtludo', 'tesoros', 'bola9']) {
  for (const [statement, flags] of [['recreo', []], ['original', ['--lenient']]]) {
    test(`${game}, by the ${statement} statement: each fault costs its criterion`, () => {
      const rows = expected.filter((row) => row[0].split('/').includes(game) && row[1] === statement);
      const grades = grade([game, '--one', ...flags, ...rows.map(([file]) => join(samples, file))]);
      assert.deepEqual(grades.map((one, i) => [rows[i][0], one.status, failedIn(one).join(' ')]),
        rows.map(([file, , status, failed]) => [file, status, failed]));
      // Each criterion that fails costs its 5 points, and no other does. Only an open point leaves no score.
      grades.forEach((one, i) => {
        const lost = 5 * failedIn(one).filter((id) => id !== 'runs').length;
        const isUndecided = one.criteria.some(({ status }) => status === 'untested');
        assert.equal(one.score, isUndecided ? null : one.max_score - lost, rows[i][0]);
        assert.ok(!isUndecided || statement === 'original' || one.status === 'unsure', rows[i][0]);
      });
    });
  }
}

test('a turtle program gets the same marks without its log lines', () => {
  const names = ['tl_o1.py', 'tl_o2.py', 'tl_r1.py', 'tl_r2.py', 'tl_r3.py', 'tl_r4.py'];
  const unlogged = (name) => sample(`turtludo/${name}`).replaceAll('@recreo', 'move');
  const silent = grade(['turtludo', '--lenient',
    folderOf(Object.fromEntries(names.map((name) => [name, unlogged(name)])))]);
  const logged = grade(['turtludo', '--lenient', ...names.map((name) => join(samples, 'turtludo', name))]);
  assert.deepEqual(silent.map(failedIn), logged.map(failedIn));
  assert.deepEqual(silent.map(({ score }) => score), logged.map(({ score }) => score));
  const handedIn = grade(['turtludo', '--lenient',
    ...names.slice(0, 2).map((name) => join(samples, 'unlogged', name))]);
  assert.deepEqual(handedIn.map(marksOf), logged.slice(0, 2).map(marksOf));
});

test('Acumula-Tesoros gets the same marks without its log lines', () => {
  const names = ['at_o1.py', 'at_o2.c', 'at_o3.py', 'at_o4.cpp'];
  const handedIn = grade(['tesoros', ...names.map((name) => join(samples, 'unlogged', name))]);
  const logged = grade(['tesoros', '--lenient', ...names.map((name) => join(samples, 'tesoros', name))]);
  assert.deepEqual(handedIn.map(failedIn), logged.map(failedIn));
  assert.deepEqual(handedIn.map(({ status }) => status), ['passed', 'passed', 'failed', 'failed']);
});

test('a Bola 9 with no table and no log line is unsure, and is told the line in its language', () => {
  const names = ['b9_o1.py', 'b9_o2.cpp', 'b9_o3.c', 'b9_o4.py'];
  for (const one of grade(['bola9', ...names.map((name) => join(samples, 'unlogged', name))])) {
    assert.equal(one.status, 'unsure', `${one.student}: ${messageOf(one)}`);
    assert.equal(one.score, null);
    const line = one.file.endsWith('.py')
      ? /No framed table.*\nprint\("@recreo/
      : /No framed table.*\nprintf\("@recreo/;
    assert.match(messageOf(one), line);
  }
});
