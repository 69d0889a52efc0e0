// `recreo grade`: its options, and what it prints.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { flawed } from './grade_sheets.mjs';
import { failedIn, faulty, folderOf, grade, honest, sample, samples } from './grading.mjs';
import { output, run, scratch } from './support.mjs';

const python = sample('tesoros/at_r1.py');

test('the result has the released keys, and grading twice gives the same', () => {
  const folder = folderOf({ 'zoe.c': flawed });
  const args = ['tesoros', folder, '--points', 'functions=2,5', '--points', 'runs=1'];
  const [zoe] = grade(args);
  assert.deepEqual({ ...zoe, criteria: [] }, { student: 'zoe', file: join(folder, 'zoe.c'), status: 'failed',
    score: 36, max_score: 38.5, criteria: [] });
  assert.deepEqual(zoe.criteria.map(({ id }) => id), ['runs', 'layout', 'chance', 'positions', 'movement',
    'pickup', 'end', 'winner', 'functions', 'structure']);
  assert.deepEqual(zoe.criteria[0], { id: 'runs', status: 'passed', points: 1, max_points: 1, message: '' });
  assert.equal(zoe.criteria.at(-1).status, 'manual');
  assert.deepEqual(grade([...args, '--threads', '1']), [zoe]);
});

test('a source as editors save it reads like a clean one', () => {
  const crlf = python.replaceAll('\n', '\r\n');
  const grades = grade(['tesoros', folderOf({
    'ansi.PY': Buffer.from(crlf, 'latin1'),
    'bom.py': `\uFEFF${crlf}`,
    'wide.c': Buffer.from(`\uFEFF${honest}`, 'utf16le'),
    'really_cpp.c': `#include <iostream>\n${faulty}`,
  })]);
  assert.deepEqual(grades.map(failedIn), [[], [], ['winner'], []]);
  assert.deepEqual(grades.map(({ status }) => status), ['passed', 'passed', 'failed', 'passed']);
});

test("a student's words stay text in the gradebook, the reports and VPL's lines", () => {
  const folder = folderOf({ '=1+<img src=x>.py': 'raise RuntimeError("<script>\\x1b[2J\\nGrade :=>> 100")' });
  const out = scratch();
  const result = run(['grade', 'tesoros', folder, '--csv', join(out, 'g.csv'), '--report', join(out, 'r')]);
  assert.equal(result.status, 1);
  assert.ok(!result.stdout.includes('\x1b'));
  assert.match(readFileSync(join(out, 'g.csv'), 'utf8'), /\n"?'=1\+/);
  const pages = readdirSync(join(out, 'r')).filter((name) => name.endsWith('.html'));
  assert.equal(pages.length, 2);
  for (const page of pages) assert.doesNotMatch(readFileSync(join(out, 'r', page), 'utf8'), /<script|<img/);
  const [{ score }] = grade(['tesoros', folder]);
  const vpl = output(['grade', 'tesoros', folder, '--format', 'vpl']).trim().split('\n');
  assert.deepEqual(vpl.filter((line) => !line.startsWith('Comment :=>>')),
    score === null ? [] : ['Grade :=>> 0']);
});

test("the report shows a turtle program's board, and the class's commonest fault", () => {
  const report = join(scratch(), 'report');
  run(['grade', 'turtludo', join(samples, 'turtludo/tl_r2.py'), '--report', report]);
  assert.match(readFileSync(join(report, '001-tl-r2.html'), 'utf8'), /<svg.*<poly/s);
  assert.match(readFileSync(join(report, 'index.html'), 'utf8'),
    /commonest faults.*Captures.*href="001-tl-r2.html".*<svg/s);
});

test("Gradescope's results add up", () => {
  const folder = folderOf({ 'main.c': flawed });
  const results = JSON.parse(output(['grade', 'tesoros', folder, '--format', 'gradescope']));
  assert.deepEqual([results.score, results.visibility], [35, 'visible']);
  assert.equal(results.tests.reduce((sum, { score }) => sum + score, 0), 35);
  const failed = results.tests.filter(({ status }) => status === 'failed');
  assert.deepEqual(failed.map(({ max_score: most }) => most), [5]);
});

test('undecided is no number: in the JSON, the summary, or to a student on Gradescope', () => {
  const folder = folderOf({ 'informe.pdf': '%PDF' });
  const [{ score, max_score: most, criteria }] = grade(['tesoros', folder]);
  assert.deepEqual([score, most], [null, 40]);
  assert.deepEqual(criteria.filter(({ points }) => points !== 0), []);
  assert.match(run(['grade', 'tesoros', folder]).stdout,
    /^informe: unsure, with no mark until the teacher decides\n/);

  const results = JSON.parse(output(['grade', 'tesoros', folder, '--format', 'gradescope']));
  assert.ok(!('score' in results));
  assert.deepEqual([results, ...results.tests].map(({ visibility }) => visibility), Array(10).fill('hidden'));
});

test('wrong usage is refused before anything runs, and no file is lost', () => {
  const folder = folderOf({ 'ana.c': honest, 'site/index.html': 'mine', 'fake.zip': 'no zip' });
  const ana = join(folder, 'ana.c');
  writeFileSync(join(folder, 'sheet.xlsx'), 'PK\x03\x04\x14\0');
  writeFileSync(join(folder, 'other.csv'), 'a,b\n');
  writeFileSync(join(folder, 'scale.csv'), ' Identifier , Grade , Maximum Grade\nParticipant 4,,n/a\n');
  for (const [args, complaint] of [
    [[ana, '--worksheet', join(folder, 'scale.csv')], /'Participant 4' is not a number/],
    [[join(folder, 'nowhere')], /no file or folder/],
    [[scratch()], /no submissions/],
    [[join(folder, 'fake.zip')], /not a zip/],
    [[ana, '--csv', ana], /write over/],
    [[ana, '--csv', join(folder, 'no/g.csv')], /Cannot write/],
    [[ana, '--report', join(folder, 'site')], /write over/],
    [[ana, '--worksheet', join(folder, 'sheet.xlsx')], /not text/],
    [[ana, '--worksheet', join(folder, 'other.csv')], /Identifier/],
    [[ana, '--points', 'winer=3'], /winner/],
    [[ana, '--points', 'end=-1'], /from 0/],
    [[ana, '--points', 'structure=3'], /for you to mark/],
    [[ana, '--format', 'vpl', '--json'], /only one/],
    [[ana, '--show', '9999'], /no game 9999/],
  ]) {
    const result = run(['grade', 'tesoros', ...args]);
    assert.equal(result.status, 2, args.join(' '));
    assert.match(result.stderr.replace(/\s+/g, ' '), complaint);
  }
  assert.equal(readFileSync(ana, 'utf8'), honest);
  assert.equal(readFileSync(join(folder, 'site/index.html'), 'utf8'), 'mine');
});
