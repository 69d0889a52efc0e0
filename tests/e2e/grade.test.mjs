// `recreo grade`: what it takes in, and what it gives out.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { failedIn, faulty, folderOf, grade, honest, messageOf, sample, samples, zipOf } from './grading.mjs';
import { output, run, scratch } from './support.mjs';

const python = sample('tesoros/at_r1.py');

test('the result has the released keys, and grading twice gives the same', () => {
  const folder = folderOf({ 'zoe.cpp': faulty });
  const [zoe] = grade(['tesoros', folder, '--points', 'winner=2,5', '--points', 'runs=1']);
  assert.deepEqual({ ...zoe, criteria: [] }, { student: 'zoe', file: join(folder, 'zoe.cpp'), status: 'failed', score: 36, max_score: 38.5, criteria: [] });
  assert.deepEqual(zoe.criteria.map(({ id }) => id), ['runs', 'layout', 'chance', 'positions', 'movement', 'pickup', 'end', 'winner', 'functions', 'structure']);
  assert.deepEqual(zoe.criteria[0], { id: 'runs', status: 'passed', points: 1, max_points: 1, message: '' });
  assert.equal(zoe.criteria.at(-1).status, 'manual');
  assert.deepEqual(grade(['tesoros', folder, '--points', 'winner=2,5', '--points', 'runs=1', '--threads', '1']), [zoe]);
});

test("Moodle's and Canvas's names, namesakes, inner zips and several files", () => {
  const [definitions, game] = [python.slice(0, python.indexOf('def LanzarDado')), python.slice(python.indexOf('def LanzarDado'))];
  const grades = grade(['tesoros', zipOf({
    'Ana Paz_11_assignsubmission_file/tarea 1.c': { text: honest },
    'Ana Paz_11_assignsubmission_file/informe.pdf': { text: '%PDF' },
    'Ana Paz_12_assignsubmission_file_/tarea 1.cpp': { text: faulty },
    'Beto_13_assignsubmission_file_main.py': { text: `from partes import *\n${game}` },
    'Beto_13_assignsubmission_file_partes.py': { text: definitions },
    'Cata_14_assignsubmission_file/t.zip': { file: zipOf({ 'proyecto/-o.c': { text: honest } }) },
    'Dani_15_assignsubmission_file/tarea.docx': { text: 'PK' },
    'ruizeva_LATE_1234_56789_tarea.c': { text: honest },
  })]);
  assert.deepEqual(grades.map(({ student, status }) => [student, status]), [
    ['Ana Paz', 'passed'], ['Ana Paz', 'failed'], ['Beto', 'passed'], ['Cata', 'passed'], ['Dani', 'unsure'], ['ruizeva', 'passed']]);
  assert.match(messageOf(grades[4]), /no program/);
});

test('a source as editors save it reads like a clean one', () => {
  const crlf = python.replaceAll('\n', '\r\n');
  const grades = grade(['tesoros', folderOf({
    'ansi.PY': Buffer.from(crlf, 'latin1'), 'bom.py': `\uFEFF${crlf}`, 'wide.c': Buffer.from(`\uFEFF${honest}`, 'utf16le'),
    'really_cpp.c': `#include <iostream>\n${faulty}`,
  })]);
  assert.deepEqual(grades.map(failedIn), [[], [], ['winner'], []]);
  assert.deepEqual(grades.map(({ score }) => score), [40, 40, 35, 40]);
});

test("a student's words stay text in the gradebook, the reports and VPL's lines", () => {
  const folder = folderOf({ '=1+<img src=x>.py': 'raise RuntimeError("<script>\\x1b[2J\\nGrade :=>> 100")' }), out = scratch();
  const result = run(['grade', 'tesoros', folder, '--csv', join(out, 'g.csv'), '--report', join(out, 'r')]);
  assert.equal(result.status, 1);
  assert.ok(!result.stdout.includes('\x1b'));
  assert.match(readFileSync(join(out, 'g.csv'), 'utf8'), /\n"?'=1\+/);
  assert.equal(readdirSync(join(out, 'r')).length, 2);
  for (const page of readdirSync(join(out, 'r'))) assert.doesNotMatch(readFileSync(join(out, 'r', page), 'utf8'), /<script|<img/);
  const vpl = output(['grade', 'tesoros', folder, '--format', 'vpl']).trim().split('\n');
  assert.equal(vpl.pop(), 'Grade :=>> 0');
  assert.ok(vpl.every((line) => line.startsWith('Comment :=>>')));
});

test("the report shows a turtle program's board, and the class's commonest fault", () => {
  const report = join(scratch(), 'report');
  run(['grade', 'turtludo', join(samples, 'turtludo/tl_r2.py'), '--report', report]);
  assert.match(readFileSync(join(report, '001-tl-r2.html'), 'utf8'), /<svg.*<poly/s);
  assert.match(readFileSync(join(report, 'index.html'), 'utf8'), /commonest faults.*Captures.*href="001-tl-r2.html".*<svg/s);
});

test("Gradescope's results add up", () => {
  const results = JSON.parse(output(['grade', 'tesoros', folderOf({ 'main.cpp': faulty }), '--format', 'gradescope']));
  assert.equal(results.score, 35);
  assert.equal(results.tests.reduce((sum, { score }) => sum + score, 0), 35);
  assert.deepEqual(results.tests.filter(({ status }) => status === 'failed').map(({ max_score: most }) => most), [5]);
});

const moodle = { 'Ana_1_assignsubmission_file/a.cpp': faulty, 'Beto_11_assignsubmission_file/a.py': 'print "hola"', 'Eva_9_assignsubmission_file/a.pdf': '%PDF' };
for (const [name, sheet] of Object.entries({
  'as downloaded': '\uFEFFIdentifier,"Full name",Grade,"Maximum Grade","Last modified (grade)","Feedback comments"\n"Participant 1","Muñoz, ""Ana""",,100.00,-,\n"Participant 11",Beto,,100.00,-,\n"Participant 2",Cata,7,100.00,-,"two\nlines"\n',
  'saved again in Spanish': Buffer.from('Identificador;Nombre;Calificación;Calificación máxima;Última;Comentarios de retroalimentación\r\nParticipante1;"Muñoz, ""Ana""";;100,00;-\r\nParticipante11;Beto;;100,00;-;\r\nParticipante2;Cata;7;100,00;-;"two\nlines"\r\n\r\n', 'latin1'),
})) {
  test(`Moodle's worksheet, ${name}`, () => {
    const folder = folderOf({ 'sheet.csv': sheet, 'sheet-graded.csv': 'mine' });
    const { stderr } = run(['grade', 'tesoros', folderOf(moodle), '--worksheet', join(folder, 'sheet.csv')]);
    const copy = readFileSync(join(folder, 'sheet-graded-2.csv'), 'utf8');
    assert.match(copy, /1,"Muñoz, ""Ana""",87\.5,"?100[.,]00"?,-,"failed, 35 of 40<br>/);
    assert.match(copy, /11,Beto,,"?100[.,]00"?,-,"unsure.*Python 2/);
    assert.match(copy, /2,Cata,7,"?100[.,]00"?,-,"two\nlines"/);
    assert.match(stderr, /no row for .*Eva_9/s);
    assert.deepEqual(readFileSync(join(folder, 'sheet.csv')), Buffer.from(sheet));
    assert.equal(readFileSync(join(folder, 'sheet-graded.csv'), 'utf8'), 'mine');
  });
}

test('wrong usage is refused before anything runs, and no file is lost', () => {
  const folder = folderOf({ 'ana.c': honest, 'site/index.html': 'mine', 'fake.zip': 'no zip' }), ana = join(folder, 'ana.c');
  writeFileSync(join(folder, 'other.csv'), 'a,b\n');
  writeFileSync(join(folder, 'scale.csv'), ' Identifier , Grade , Maximum Grade\nParticipant 4,,n/a\n');
  for (const [args, complaint] of [
    [[ana, '--worksheet', join(folder, 'scale.csv')], /'Participant 4' is not a number/],
    [[join(folder, 'nowhere')], /no file or folder/], [[scratch()], /no submissions/], [[join(folder, 'fake.zip')], /not a zip/],
    [[ana, '--csv', ana], /write over/], [[ana, '--csv', join(folder, 'no/g.csv')], /Cannot write/], [[ana, '--report', join(folder, 'site')], /write over/],
    [[ana, '--worksheet', join(folder, 'other.csv')], /Identifier/], [[ana, '--points', 'winer=3'], /winner/], [[ana, '--points', 'end=-1'], /from 0/],
    [[ana, '--points', 'structure=3'], /for you to mark/], [[ana, '--format', 'vpl', '--json'], /only one/], [[ana, '--show', '9999'], /no game 9999/],
  ]) {
    const result = run(['grade', 'tesoros', ...args]);
    assert.equal(result.status, 2, args.join(' '));
    assert.match(result.stderr.replace(/\s+/g, ' '), complaint);
  }
  assert.equal(readFileSync(ana, 'utf8'), honest);
  assert.equal(readFileSync(join(folder, 'site/index.html'), 'utf8'), 'mine');
});
