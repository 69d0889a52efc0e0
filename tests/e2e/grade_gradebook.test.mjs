// `recreo grade --csv`, into a gradebook that is already there.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { columnsOf, csvOf, flawed, gradeIn, indexOf, interrupt, moodleName, pagesIn, pdf, rowsOf,
  waiting } from './grade_sheets.mjs';
import { folderOf, honest, sample, zipOf } from './grading.mjs';
import { environment, recreo, root, run } from './support.mjs';

const fixture = (name) => readFileSync(join(root, 'tests/saves/marks-0', name));
const copiesIn = (cwd) => readdirSync(cwd).filter((name) => name.startsWith('g-')).sort();

function edit(path, change, separator = ',') {
  const rows = rowsOf(path);
  change(rows, (heading) => rows[0].indexOf(heading));
  writeFileSync(path, csvOf(rows, separator, '\r\n'));
}

test("one student's row is updated, and all that the teacher typed stays", () => {
  const cwd = folderOf({ 'class/ana.c': flawed, 'class/=beto.pdf': pdf, 'class/cata/a.pdf': pdf });
  const sheet = join(cwd, 'g.csv');
  gradeIn(cwd, 'class', '--csv', 'g.csv');
  assert.deepEqual(columnsOf(sheet, ['student', 'status', 'score', 'max_score', 'end', 'functions']), [
    ["'=beto", 'unsure', '', '40', '', ''],
    ['ana', 'failed', '35', '40', '5', '0'],
    ['cata', 'unsure', '', '40', '', ''],
  ]);

  edit(sheet, (rows, column) => {
    rows[2][column('structure')] = '4,5';
    rows[2][column('score')] = '38';
    rows[2][column('functions')] = '3';
    rows[3][column('score')] = '28';
    rows[3][column('end')] = '3';
    rows[3][column('student')] = 'Cata Ruiz';
    ['Score', '=D2+1', 'a "note"\nin two lines', ''].forEach((cell, i) => rows[i].unshift(cell));
    rows.push(rows.splice(1, 1)[0]);
    rows.unshift(['Course 2027'], ['']);
  }, ';');
  const typed = rowsOf(sheet, ';');
  assert.equal(gradeIn(cwd, 'class', '--csv', 'g.csv'), '');
  assert.deepEqual(rowsOf(sheet, ';').filter((row) => row.length), typed.filter((row) => row.length));
  assert.deepEqual(copiesIn(cwd), []);

  const before = readFileSync(sheet);
  writeFileSync(join(cwd, 'g-old.csv'), 'mine');
  writeFileSync(join(cwd, 'ana.c'), honest);
  const said = gradeIn(cwd, 'ana.c', '--csv', 'g.csv', '--points', 'functions=2.5');
  assert.match(said, /'ana.c' was taken for the student of 'class\/ana.c'.* kept as 'g-old-2.csv'/);
  assert.deepEqual(columnsOf(sheet, ['Score', 'student', 'score', 'functions', 'structure'], ';'), [
    ['a "note"\nin two lines', 'ana', '37,5', '2,5', '4,5'],
    ['', 'Cata Ruiz', '28', '', ''],
    ['=D2+1', "'=beto", '', '', ''],
  ]);
  assert.deepEqual(readFileSync(join(cwd, 'g-old-2.csv')), before);
  assert.equal(readFileSync(join(cwd, 'g-old.csv'), 'utf8'), 'mine');

  gradeIn(cwd, 'class/=beto.pdf', '--csv', 'g.csv', '--separator', 'tab');
  assert.deepEqual(columnsOf(sheet, ['score', 'functions'], '\t'), [['37.5', '2.5'], ['28', ''], ['', '']]);
});

test("the grader's own mark goes when the new work is undecided", () => {
  const cwd = folderOf({ 'class/ana/a.c': flawed });
  gradeIn(cwd, 'class', '--csv', 'g.csv');
  writeFileSync(join(cwd, 'class/ana/broken.zip'), 'no zip');
  gradeIn(cwd, 'class', '--csv', 'g.csv');
  const marks = (name) => columnsOf(join(cwd, name), ['status', 'score', 'end']);
  assert.deepEqual(marks('g.csv'), [['unsure', '', '']]);
  assert.deepEqual(marks('g-old.csv'), [['failed', '35', '5']]);
});

test('a typed score stays when the same work is graded in the other language', () => {
  const cwd = folderOf({ 'class/ana.c': flawed });
  gradeIn(cwd, 'class', '--csv', 'g.csv');
  edit(join(cwd, 'g.csv'), (rows, column) => {
    rows[1][column('score')] = '38';
  });
  gradeIn(cwd, 'class', '--csv', 'g.csv', '--lang', 'es');
  const [[score, feedback]] = columnsOf(join(cwd, 'g.csv'), ['score', 'feedback']);
  assert.equal(score, '38');
  assert.match(feedback, /Falta la función LanzarDado/);
});

let total = 40;

/** Grades with another total, which then shows the rows that were updated. */
function regraded(cwd, ...paths) {
  total++;
  const said = gradeIn(cwd, ...paths, '--csv', 'g.csv', '--points', `runs=${total - 40}`);
  const rows = columnsOf(join(cwd, 'g.csv'), ['max_score']);
  const updated = rows.flatMap(([most], row) => (most === `${total}` ? [row] : []));
  return { count: rows.length, updated, said };
}

test('a student is known again by another path, and namesakes stay apart', () => {
  const names = [`${moodleName('Ana Paz_11')}/a.pdf`, `${moodleName('Ana Paz_12')}/src/a.pdf`, 'beto/a.pdf',
    'cata.pdf', 'ruizeva_1234_5678_a.pdf'];
  const cwd = folderOf({
    ...Object.fromEntries(names.map((name) => [`unpacked/${name}`, pdf])),
    'late/ruizeva_LATE_1234_9999_a-1.pdf': pdf,
    'Ana Paz.pdf': pdf,
    'other/cata.pdf': pdf,
    'other/dani.pdf': pdf,
  });
  copyFileSync(zipOf(Object.fromEntries(names.map((name) => [name, { text: pdf }]))), join(cwd, 'class.zip'));
  gradeIn(cwd, 'class.zip', '--csv', 'g.csv');
  for (const [paths, updated] of [
    [[`unpacked/${moodleName('Ana Paz_12')}`], [1]],
    [[`unpacked/${names[0]}`], [0]],
    [[`unpacked/${names[1]}`], [1]],
    [['unpacked/beto/', '--one'], [2]],
    [['unpacked/beto/a.pdf'], [2]],
    [['unpacked/cata.pdf'], [3]],
    [['late'], [4]],
    [['unpacked'], [0, 1, 2, 3, 4]],
    [['class.zip'], [0, 1, 2, 3, 4]],
  ]) {
    const { said, ...rows } = regraded(cwd, ...paths);
    assert.deepEqual(rows, { count: 5, updated }, `${paths}: ${said}`);
  }

  const eitherAna = regraded(cwd, 'Ana Paz.pdf');
  assert.deepEqual(eitherAna.updated, [5]);
  assert.match(eitherAna.said, /'Ana Paz.pdf' was added apart from 'Ana Paz'/);
  assert.deepEqual(regraded(cwd, 'other').updated, [6, 7], "another class's Cata is another student");
});

test('a section with the same names is other students, and a corrected class is the same ones', () => {
  const [first, second] = ['tesoros/at_r2.c', 'tesoros/wild_04.cpp'].map(sample);
  const corrected = (source) => `// Corregido\r\n${source.replaceAll('\n', '\r\n')}`;
  const cwd = folderOf({
    'b/grupo1/main.cpp': second,
    'b/grupo2/main.c': first,
    'fixed/grupo1/main.c': corrected(first),
    'fixed/grupo2/main.cpp': corrected(second),
  });
  copyFileSync(zipOf({ 'grupo1/main.c': { text: first }, 'grupo2/main.cpp': { text: second } }),
    join(cwd, 'a.zip'));
  const outputs = ['--csv', 'g.csv', '--report', 'r'];
  const marks = () => [columnsOf(join(cwd, 'g.csv'), ['status']).flat(), pagesIn(join(cwd, 'r')).length];
  gradeIn(cwd, 'a.zip', ...outputs);
  gradeIn(cwd, 'fixed', ...outputs);
  assert.deepEqual(marks(), [['passed', 'failed'], 2]);
  assert.deepEqual(readdirSync(join(cwd, 'r/recreo-data/replaced')), ['001-grupo1-old.html',
    '002-grupo2-old.html']);
  assert.match(gradeIn(cwd, 'b', ...outputs), /'b\/grupo1' was added apart from 'grupo1'/);
  assert.deepEqual(marks(), [['passed', 'failed', 'failed', 'passed'], 4]);
});

test('files of one name, graded one by one, each get a row', () => {
  const [first, second] = [moodleName('Ana_1'), moodleName('Ana_2')];
  const folders = ['a', 'b', first, second];
  const cwd = folderOf(Object.fromEntries(folders.map((name) => [`${name}/main.pdf`, pdf])));
  for (let round = 0; round < 2; round++) {
    for (const path of ['a/main.pdf', 'b/main.pdf']) gradeIn(cwd, path, '--csv', 'g.csv');
    for (const folder of [first, second]) gradeIn(join(cwd, folder), '.', '--csv', '../g.csv');
    assert.deepEqual(columnsOf(join(cwd, 'g.csv'), ['student']).flat(), ['main', 'main', 'Ana', 'Ana']);
  }
});

for (const [name, separator] of [['grades.csv', ';'], ['grades-saved-by-libreoffice.csv', '\t']]) {
  test(`the first release's ${name} is graded into, and loses nothing`, () => {
    const cwd = folderOf({
      'g.csv': fixture(name),
      [`${moodleName('Beto Muñoz_13')}/tarea.c`]: honest,
      [`${moodleName('Cata_14')}/tarea.pdf`]: pdf,
    });
    gradeIn(cwd, moodleName('Beto Muñoz_13'), moodleName('Cata_14'), '--csv', 'g.csv');
    const mark = separator === ';' ? '37,5' : '37.5';
    assert.deepEqual(columnsOf(join(cwd, 'g.csv'), ['student', 'status', 'score', 'max_score'], separator), [
      ['Ana Paz', 'passed', mark, mark],
      ['Ana Paz', 'failed', '35', mark],
      ['Beto Muñoz', 'passed', '40', '40'],
      ['Cata', 'unsure', '', '40'],
    ]);
    const [now, then] = ['g.csv', 'g-old.csv'].map((file) => readFileSync(join(cwd, file)));
    assert.deepEqual(then, fixture(name));
    assert.match(now.toString(), /failed, 35 of 37.5\n {2}/);
  });
}

test('a gradebook as people save it is read like a clean one', () => {
  const cwd = folderOf({ 'class/Muñoz.pdf': pdf, 'class/zoe.pdf': pdf });
  gradeIn(cwd, 'class', '--csv', 'g.csv');
  const rows = rowsOf(join(cwd, 'g.csv'));
  const clean = csvOf(rows);
  const oneLine = csvOf(rows.map((row) => row.map((cell) => cell.replaceAll('\n', ' '))));
  for (const [way, saved, separator] of [
    ['Windows-1252', Buffer.from(clean, 'latin1')],
    ['UTF-16 with tabs', Buffer.from(`\uFEFF${csvOf(rows, '\t', '\r\n')}`, 'utf16le'), '\t'],
    ['sep=', `sep=;\r\n${csvOf(rows, ';')}`, ';'],
    ["an old Mac's line ends", clean.replaceAll('\n', '\r')],
    ['columns backwards', csvOf(rows.map((row) => [...row].reverse()))],
    ['a column deleted', csvOf(rows.map((row) => row.filter((_, column) => column !== 7)))],
    ['each line as one cell', csvOf(oneLine.trim().split('\n').map((line) => [line]))
      .replace(/^"(.*)"/, '$1')],
  ]) {
    writeFileSync(join(cwd, 'g.csv'), saved);
    gradeIn(cwd, 'class/Muñoz.pdf', '--csv', 'g.csv', '--points', 'runs=1');
    assert.deepEqual(columnsOf(join(cwd, 'g.csv'), ['student', 'max_score'], separator), [['Muñoz', '41'], [
      'zoe',
      '40',
    ]], way);
  }
});

test("another game's gradebook is refused before anything runs", () => {
  const cwd = folderOf({ 'g.csv': fixture('grades.csv'), 'waits.py': waiting });
  const { status, stdout, stderr } = run(['grade', 'bola9', 'waits.py', '--csv', 'g.csv'], { cwd });
  assert.deepEqual([status, stdout], [2, '']);
  assert.match(stderr, /'g.csv' has the marks of Acumula-Tesoros, not of Bola 9/);
  assert.deepEqual(readFileSync(join(cwd, 'g.csv')), fixture('grades.csv'));
});

test("runs at once keep each other's rows, pages and worksheets", async () => {
  const names = [...'abcdefgh'];
  const cwd = folderOf({
    ...Object.fromEntries(names.map((name) => [`${name}.pdf`, pdf])),
    'w.csv': 'Identifier,Grade,Maximum Grade\n',
  });
  const outputs = ['--csv', 'g.csv', '--report', 'r', '--worksheet', 'w.csv'];
  const runs = names.map((name) =>
    spawn(recreo, ['grade', 'tesoros', `${name}.pdf`, ...outputs], { cwd, env: environment(),
      stdio: 'ignore' })
  );
  assert.deepEqual(await Promise.all(runs.map((child) => once(child, 'close'))), names.map(() => [1, null]));
  assert.deepEqual(columnsOf(join(cwd, 'g.csv'), ['student']).flat().sort(), names);
  assert.deepEqual(indexOf(join(cwd, 'r')).map(([name]) => name), names);
  assert.equal(readdirSync(cwd).filter((name) => name.startsWith('w-graded')).length, names.length);
});

test('an interrupted run says so in all that it writes, until the rest are graded', async () => {
  const [ana, beto, cata] = ['Ana_1', 'Beto_2', 'Cata_3'].map((who) => `class/${moodleName(who)}`);
  const cwd = folderOf({
    [`${ana}/a.c`]: honest,
    [`${beto}/waits.py`]: waiting,
    [`${cata}/a.c`]: flawed,
    [`late/${moodleName('Beto_2')}/a.pdf`]: pdf,
    'w.csv': 'Identifier,Grade,Maximum Grade\nParticipant 1,,10\nParticipant 2,,10\nParticipant 4,,10\n',
  });
  const outputs = ['--csv', 'g.csv', '--report', 'r'];
  const note = 'Grading was stopped before it came to this one.';
  const gradebook = () => columnsOf(join(cwd, 'g.csv'), ['student', 'score', 'interrupted']);
  const index = () => readFileSync(join(cwd, 'r/index.html'), 'utf8');
  gradeIn(cwd, cata, ...outputs);

  await interrupt(cwd, 'class', ...outputs, '--worksheet', 'w.csv');
  assert.deepEqual(gradebook(), [['Cata', '35', note], ['Ana', '40', ''], ['Beto', '', note]]);
  assert.deepEqual(columnsOf(join(cwd, 'w-graded.csv'), ['Grade', 'interrupted']), [['10', ''], ['', note], [
    '',
    '',
  ]]);
  assert.match(index(), /Grading was interrupted, with 2 submissions left to grade/);
  assert.deepEqual(indexOf(join(cwd, 'r')), [
    ['Ana', '002-ana.html', 'passed', '40/40'],
    ['Beto', undefined, 'not graded', ''],
    ['Cata', '001-cata.html', 'failed', '35/40'],
  ]);

  gradeIn(cwd, 'late', ...outputs);
  assert.deepEqual(gradebook(), [['Cata', '35', note], ['Ana', '40', ''], ['Beto', '', '']]);
  assert.match(index(), /with 1 submission left/);
  gradeIn(cwd, cata, ...outputs);
  assert.doesNotMatch(readFileSync(join(cwd, 'g.csv'), 'utf8') + index(), /interrupted|stopped before/);
});
