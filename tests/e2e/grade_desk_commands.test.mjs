// `recreo marks` from a script, and the report's folder as stored data.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync,
  writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { criterionOf, finalMarks, gradeInto, interrupt, marks, withReport } from './desk.mjs';
import { columnsOf, csvOf, flawed, moodleName, pagesIn, pdf, rowsOf } from './grade_sheets.mjs';
import { folderOf, honest } from './grading.mjs';
import { output, readJson, root, run, scratch } from './support.mjs';

const read = (...parts) => readFileSync(join(...parts), 'utf8');
const oneLine = (text) => text.replace(/\s+/g, ' ');
const [ana, beto, cata, dani] = ['Ana Paz_11', 'Beto Muñoz_12', 'Cata_13', '=Dani_14'].map(moodleName);

const graded = folderOf({
  [`class/${ana}/a.c`]: `/* Integrantes:\n 18000123-0 Ana Paz\n 18000456-7 Eva Ríos */\n${honest}`,
  [`class/${beto}/src/b.c`]: Buffer.from(`// Muñoz\n${flawed}`, 'latin1'),
  [`class/${cata}/c.pdf`]: pdf,
  [`class/${dani}/d.c`]: `// mine\n${honest.replaceAll('\n', '\r\n\r\n')}`,
});
const firstJson = gradeInto(graded, 'tesoros', 'class', '--json');

function gradedClass() {
  const cwd = scratch();
  cpSync(graded, cwd, { recursive: true });
  return cwd;
}

const change = (cwd, student, ...args) => output(['marks', 'r', '--student', student, ...args], { cwd });

/** Every file under a folder, with its contents. */
const contentsOf = (folder) =>
  Object.fromEntries(readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile()).map((name) => [name, read(folder, name)]));

test("its JSON is the grader's, out of 45, with no score until everything is decided", () => {
  const cwd = gradedClass();
  const before = finalMarks(cwd);
  for (const { criteria, ...result } of JSON.parse(firstJson)) {
    const final = before[result.student];
    assert.deepEqual({ ...final, ...result }, final);
    assert.deepEqual(criteria.map((each, index) => ({ ...final.criteria[index], ...each })), final.criteria);
    assert.deepEqual([final.final_score, final.final_max, 'grade' in final], [null, 45, false]);
  }

  assert.equal(change(cwd, 'beto munoz', '--set', 'structure=4'), 'Beto Muñoz: 39 of 45 points\n');
  change(cwd, '003-beto-munoz', '--set', 'functions=2,5', '--reason', 'Only misspelt');
  change(cwd, 'Beto Muñoz', '--adjust=-10%', '--reason', 'Late', '--comment', 'Well done');
  const { 'Beto Muñoz': final, Cata: undecided } = finalMarks(cwd, '--scale', '1-7', '--pass', '4@60');
  assert.deepEqual([final.score, final.final_score, final.grade, final.comment], [35, 37.35, 5.7,
    'Well done']);
  assert.deepEqual([undecided.final_score, undecided.grade], [null, null]);

  change(cwd, 'Beto Muñoz', '--set', 'functions=', '--adjust=0', '--points', 'structure=10');
  const putBack = finalMarks(cwd)['Beto Muñoz'];
  assert.deepEqual([putBack.final_score, putBack.final_max, putBack.grade], [43, 50, 6]);
  assert.deepEqual([criterionOf(putBack, 'functions').reason, putBack.adjustment_reason], ['', '']);
});

test('a wrong change is exit status 2, says why, and changes nothing', () => {
  const cwd = gradedClass();
  const before = contentsOf(join(cwd, 'r'));
  for (const [args, complaint] of [
    ['--student Kata --set structure=1', /no student 'Kata'. Did you mean 'Cata'/],
    ['--student Cata --set end=1 --set structure=6 --scale 0-10', /'structure' must be a number from 0 to 5/],
    ['--student Cata --set structure=-1', /from 0 to 5, not '-1'/],
    ['--student Cata --set board=1', /--set must be runs, /],
    ['--student Cata --set structure', /--set takes ID=POINTS/],
    ['--student Cata --comment hi --adjust 10%', /An adjustment has a sign/],
    ['--set structure=1', /Give --student together with/],
    ['--student Cata', /Give --student together with/],
    ['--pass 4@60', /needs a scale/],
    ['--scale 7-1', /as in 1-7/],
    ['--scale 1-7 --worksheet r/index.html', /is not Moodle's grading worksheet/],
    ['--csv r/index.html', /not a sheet of final marks/],
    ['--pages r', /is not a final page/],
  ]) {
    const { status, stderr } = marks(cwd, ...args.split(' '));
    assert.equal(status, 2, args);
    assert.match(oneLine(stderr), complaint);
  }
  assert.deepEqual(contentsOf(join(cwd, 'r')), before);
  for (const folder of ['class', 'nowhere']) {
    const { status, stderr } = run(['marks', folder], { cwd });
    assert.deepEqual([status, /holds no graded class/.test(oneLine(stderr))], [2, true]);
  }
});

test('the sheet has a row for each confirmed member, Spanish headings, and no 0 for the undecided', () => {
  const cwd = gradedClass();
  const sheet = join(cwd, 'final.csv');
  change(cwd, 'Ana Paz', '--set', 'structure=4', '--comment', '=1+1');
  const { status, stderr } = marks(cwd, '--csv', 'final.csv', '--scale', '0-10');
  assert.equal(status, 0);
  assert.match(oneLine(stderr),
    /'Ana Paz' names a team.*'Cata' has no final mark. Left to decide: The corridor/);
  assert.deepEqual(columnsOf(sheet, ['Student', 'Grade', 'Points', 'Chance']), [["'=Dani", '', '', '5'], [
    'Ana Paz',
    '9.8',
    '44',
    '5',
  ], ['Beto Muñoz', '', '', '5'], ['Cata', '', '', '']]);

  const english = read(sheet);
  change(cwd, 'Ana Paz', '--team', 'Ana Paz, Eva Ríos');
  marks(cwd, '--csv', 'final.csv', '--separator', ';', '--lang', 'es');
  assert.deepEqual(rowsOf(sheet, ';')[0].slice(0, 6), ['Estudiante', 'Entrega', 'Nota', 'Puntos', 'Máximo',
    'Se ejecuta']);
  assert.deepEqual(columnsOf(sheet, ['Estudiante', 'Nota', 'Por decidir'], ';').slice(1, 4), [['Ana Paz',
    '9,8', ''], ['Eva Ríos', '9,8', ''], ['Beto Muñoz', '', 'Estructura']]);
  assert.equal(read(cwd, 'final-old.csv'), english);

  change(cwd, 'Beto Muñoz', '--team', '18000456-7 Eva Rios', '--set', 'structure=1', '--csv', 'twice.csv');
  assert.deepEqual(columnsOf(join(cwd, 'twice.csv'), ['Left to decide']).flat().slice(1, 5), ['',
    'Also has a mark in 003-beto-munoz', 'Also has a mark in 002-ana-paz', '']);
});

const HEADINGS = ['Identifier', 'Full name', 'ID number', 'Grade', 'Maximum Grade', 'Feedback comments'];

test('the worksheet gets grades on the scale, for members too, and keeps a mark unless told not to', () => {
  const cwd = gradedClass();
  let copies = 0;
  function fill(maximum, ...args) {
    const people = [[11, 'Ana Paz', '', ''], [12, 'Beto Muñoz', '', '2'], [13, 'Cata', '', ''], [15,
      'E. Ríos', '18.000.456-7', '']];
    writeFileSync(join(cwd, `w${++copies}.csv`),
      csvOf([HEADINGS, ...people.map(([id, ...cells]) => [`Participant ${id}`, ...cells, maximum, ''])]));
    const { stderr } = marks(cwd, '--worksheet', `w${copies}.csv`, ...args);
    const rows = columnsOf(join(cwd, `w${copies}-graded.csv`), ['Grade', 'Feedback comments']);
    return { grades: rows.map(([grade]) => grade), comments: rows.map((row) => row[1]),
      notes: oneLine(stderr) };
  }
  change(cwd, 'Ana Paz', '--set', 'structure=0', '--reason', 'One <long> function');
  change(cwd, 'Beto Muñoz', '--set', 'structure=5', '--scale', '1-7', '--pass', '4@60');
  assert.deepEqual(fill('7.00').grades, ['6.2', '2', '', '']);

  change(cwd, 'Ana Paz', '--team', '18000123-0 Ana Paz, 18000456-7 Eva Ríos, Nadie Más');
  const { grades, comments, notes } = fill('7.00');
  assert.deepEqual(grades, ['6.2', '2', '', '6.2']);
  assert.deepEqual(comments.slice(1), ['', '', comments[0]]);
  assert.match(comments[0],
    /^Grade: 6.2 \(40 of 45 points\)<br>Structure: 0\/5<br> +One &#60;long&#62; function$/);
  assert.match(notes, /no row for 'Nadie Más'.*already has the mark 2, which stays. The final mark is 6.2/);
  assert.deepEqual(fill('7.00', '--replace').grades, ['6.2', '6.2', '', '6.2']);

  const outOf100 = fill('100.00');
  assert.deepEqual([outOf100.grades[0], /maximum grade is not 7/.test(outOf100.notes)], ['88.89', true]);
  change(cwd, 'Beto Muñoz', '--team', 'E. Ríos');
  assert.deepEqual(fill('7.00', '--replace').grades, ['6.2', '6.2', '', '']);
});

test("Moodle's groups are used as they are, whatever a header says", () => {
  const cwd = folderOf({
    [`class/${moodleName('Equipo A_12')}/a.c`]: `// Integrantes: Ana Paz, Un Intruso\n${honest}`,
    'w.csv': csvOf([['Identifier', 'Full name', 'Group', 'Grade', 'Maximum Grade'], ['Participant 11',
      'Ana Paz', 'Equipo A', '', '50'], ['Participant 12', 'Un Intruso', 'Equipo B', '', '50'], [
      'Participant 13',
      'Eva Ríos',
      'Equipo A',
      '',
      '50',
    ]]),
  });
  gradeInto(cwd, 'tesoros', 'class', '--worksheet', 'w.csv', '--points', 'structure=10');
  assert.deepEqual(finalMarks(cwd)['Equipo A'].members, ['Ana Paz', 'Eva Ríos']);
  change(cwd, 'Eva Ríos', '--set', 'structure=7', '--team', 'Un Intruso', '--worksheet', 'w.csv', '--csv',
    'f.csv');
  assert.deepEqual(columnsOf(join(cwd, 'w-graded-2.csv'), ['Grade']).flat(), ['47', '', '47']);
  assert.deepEqual(columnsOf(join(cwd, 'f.csv'), ['Student', 'Points']), [['Ana Paz', '47'], ['Eva Ríos',
    '47']]);
});

test("each student's final page has the grade and the comments, as text", () => {
  const cwd = gradedClass();
  change(cwd, 'Beto Muñoz', '--set', 'structure=3', '--reason', '<b>Long</b>', '--comment',
    '<script>x</script>');
  for (let round = 0; round < 2; round++) {
    assert.equal(marks(cwd, '--pages', 'p', '--scale', '0-20').status, 0);
  }
  assert.deepEqual(pagesIn(join(cwd, 'p')), pagesIn(join(cwd, 'r')));
  const page = read(cwd, 'p/003-beto-munoz.html');
  assert.match(page,
    /Grade: 16.9 \(38 of 45 points\).*&#60;script&#62;x.*LanzarDado.*3\/5.*&#60;b&#62;Long/s);
  assert.doesNotMatch(page, /<script|<b>|Ana|href/);
  assert.match(read(cwd, 'p/004-cata.html'), /No final mark yet/);
  assert.doesNotMatch(read(cwd, 'p/004-cata.html'), /\d\/\d/);
});

test('grading again skips what is the same, keeps each decision, and says whose evidence has changed', () => {
  const cwd = gradedClass();
  change(cwd, 'Beto Muñoz', '--set', 'functions=3', '--set', 'structure=4', '--comment', 'Kept');
  change(cwd, 'Ana Paz', '--set', 'structure=5');
  const before = contentsOf(join(cwd, 'r'));
  assert.equal(gradeInto(cwd, 'tesoros', 'class', '--json'), firstJson);
  rmSync(join(cwd, 'r/index.html'));
  gradeInto(cwd, 'tesoros', 'class');
  assert.deepEqual(contentsOf(join(cwd, 'r')), before);

  writeFileSync(join(cwd, 'class', beto, 'src/b.c'), honest);
  assert.match(gradeInto(cwd, 'tesoros', 'class'), /Beto Muñoz: passed.*3 submissions had not changed/s);
  const { 'Beto Muñoz': regraded, 'Ana Paz': same } = finalMarks(cwd);
  assert.deepEqual([regraded.score, regraded.final_score, regraded.comment], [40, 42, 'Kept']);
  assert.deepEqual(
    [regraded, same].map(({ criteria }) => criteria.filter((each) => each.evidence_changed).length),
    [2, 0],
  );
  assert.match(oneLine(marks(cwd, '--json').stderr), /'Beto Muñoz', the evidence has changed.*: The seven/);

  const isSkipped = (...args) => /had not changed/.test(gradeInto(cwd, 'tesoros', `class/${cata}`, ...args));
  assert.deepEqual([isSkipped(), isSkipped('--again')], [true, false]);
  for (const terms of ['--seed 2', '--strict', '--points end=1', '--rule items=3']) {
    assert.deepEqual([isSkipped(...terms.split(' ')), isSkipped()], [false, false], terms);
  }
  rmSync(join(cwd, 'r/004-cata.html'));
  assert.deepEqual([isSkipped(), existsSync(join(cwd, 'r/004-cata.html'))], [false, true]);
});

test('a submission that lacked a tool or a library is run again', () => {
  const cwd = folderOf({ 'ana.py': 'import a_library_that_is_not_here\n' });
  assert.match(gradeInto(cwd, 'tesoros', 'ana.py'), /unsure/);
  assert.doesNotMatch(gradeInto(cwd, 'tesoros', 'ana.py'), /had not changed/);
});

test('a program that another compiler might take is run again while that one is missing', () => {
  const cwd = folderOf({ 'ana.c': 'int main(void) { return only_elsewhere; }\n' });
  assert.match(gradeInto(cwd, 'tesoros', 'ana.c'), /does not compile/);
  assert.doesNotMatch(gradeInto(cwd, 'tesoros', 'ana.c'), /had not changed/);
});

test('a page that a regrade could not write is written by the next one', () => {
  const cwd = gradedClass();
  const page = join(cwd, 'r/003-beto-munoz.html');
  const old = read(page);
  writeFileSync(join(cwd, 'class', beto, 'src/b.c'), honest);
  writeFileSync(page, 'in the way');
  assert.equal(run(['grade', 'tesoros', 'class', '--report', 'r'], { cwd }).status, 2);
  writeFileSync(page, old);
  gradeInto(cwd, 'tesoros', 'class');
  assert.match(read(page), /passed, 40 of 40/);
});

test('the points given to the grader count for the whole class, whoever is graded with them', () => {
  const cwd = gradedClass();
  const totals = () => Object.values(finalMarks(cwd)).map((each) => each.final_max);
  gradeInto(cwd, 'tesoros', `class/${cata}`, '--points', 'end=10');
  assert.deepEqual(totals(), [50, 50, 50, 50]);
  gradeInto(cwd, 'tesoros', `class/${cata}`);
  assert.deepEqual(totals(), [50, 50, 50, 50]);
});

test('a pass mark goes only with its scale; that is told, as is whom a regrade did not reach', () => {
  const cwd = gradedClass();
  assert.doesNotMatch(marks(cwd, '--scale', '1-7', '--pass', '4@60').stderr, /pass mark|stopped/);
  assert.doesNotMatch(marks(cwd, '--scale', '1-7').stderr, /pass mark/);
  interrupt(cwd, '002-ana-paz');
  assert.match(oneLine(marks(cwd, '--scale', '0-10').stderr), /It had --pass 4@60.*came to 'Ana Paz'/);
});

test("copies are named, and the docs' detector reads the kept sources", () => {
  const cwd = gradedClass();
  const sameAs = Object.values(finalMarks(cwd)).map(({ student, same_as: others }) => [student, others]);
  assert.deepEqual(sameAs, [['=Dani', ['002-ana-paz']], ['Ana Paz', ['001--dani']], ['Beto Muñoz', []], [
    'Cata',
    [],
  ]]);
  assert.equal(read(cwd, 'r/recreo-data/sources/003-beto-munoz/src_b.c'), `// Muñoz\n${flawed}`);
  const command = read(root, 'docs/desk.md').match(/^sim_c .*$/m)[0].replace('reports/', 'r/');
  assert.match(execFileSync('sh', ['-c', command], { cwd, encoding: 'utf8' }),
    /003-beto-munoz\/src_b.c consists for \d+ % of \S+002-ana-paz/);
});

test("a report in a student's own folder is no part of their program, and a backslash makes no path", () => {
  const cwd = folderOf({ 'a.c': honest, 'r/recreo-data/sources/001-a/main.c': flawed });
  assert.match(run(['grade', 'tesoros', '.', '--one'], { cwd }).stdout, /passed, 40 of 40\n$/);
  mkdirSync(join(cwd, 'class'));
  writeFileSync(join(cwd, `class/${ana}_..\\..\\a.c`), honest);
  assert.match(gradeInto(cwd, 'tesoros', 'class'), /passed, 40 of 40/);
  assert.deepEqual(readdirSync(join(cwd, 'r/recreo-data/sources/001-ana-paz')), ['_._.._a.c']);
});

for (const fixture of ['marks-0/report', 'marks-1/report']) {
  test(`the stored ${fixture} is marked and graded into, and loses nothing`, () => {
    const cwd = withReport(fixture);
    const pages = pagesIn(join(cwd, 'r'));
    assert.match(oneLine(marks(cwd, '--student', 'Ana Paz', '--set', 'structure=1').stderr),
      /fits several students. Give one of these: 001-ana-paz, 002-ana-paz/);
    // That release paid for an untested criterion. Now it is the teacher's to decide.
    assert.match(change(cwd, '002-ana-paz', '--set', 'structure=4'), /No final mark yet/);
    change(cwd, '002-ana-paz', '--set', 'layout=5');
    change(cwd, 'Beto Muñoz', '--comment', 'Kept');
    const before = JSON.parse(marks(cwd, '--json').stdout);
    assert.deepEqual(before.map((each) => [each.score, each.final_score, each.final_max]).slice(0, 2), [[37.5,
      null, 42.5], [35, 39, 42.5]]);
    assert.match(criterionOf(before[1], 'winner').message, /recreo grade tesoros tarea.cpp --show/);

    cpSync(join(graded, 'class', ana), join(cwd, moodleName('Beto Muñoz_13')), { recursive: true });
    gradeInto(cwd, 'tesoros', moodleName('Beto Muñoz_13'));
    const after = JSON.parse(marks(cwd, '--json').stdout);
    assert.deepEqual([after[2].score, after[2].comment], [40, 'Kept']);
    assert.deepEqual(after.toSpliced(2, 1), before.toSpliced(2, 1));
    assert.deepEqual(pagesIn(join(cwd, 'r')), pages);
    for (const page of pages.toSpliced(2, 1)) {
      assert.equal(read(cwd, 'r', page), read(root, 'tests/saves', fixture, page));
    }
  });
}

test('a board of the first release reaches the final page', () => {
  const cwd = withReport('marks-0/twice');
  change(cwd, 'ana', '--set', 'board=5', '--pages', 'p');
  const board = read(cwd, 'r/001-ana.html').match(/<svg.*<\/svg>/s)[0];
  assert.ok(read(cwd, 'p/001-ana.html').includes(board));
  assert.deepEqual(Object.keys(finalMarks(cwd)), ['ana', 'zoe']);
});

test('the stored marks-2 opens whole, and keys of a later release stay', () => {
  const cwd = withReport('marks-2/report');
  assert.deepEqual(JSON.parse(marks(cwd, '--json', '--pages', 'p').stdout),
    readJson(join(root, 'tests/saves/marks-2/final.json')));
  const figures = (folder) => read(cwd, folder, '001-ana-paz.html').match(/<figure>.*<\/figure>/s)[0];
  assert.equal(figures('p'), figures('r'));

  const paths = ['class.json', 'decisions/001-ana-paz.json'].map((name) => join(cwd, 'r/recreo-data', name));
  for (const path of paths) writeFileSync(path, JSON.stringify({ ...readJson(path), later: 7 }));
  change(cwd, 'Ana Paz', '--comment', 'New', '--scale', 'none');
  assert.deepEqual(paths.map((path) => readJson(path).later), [7, 7]);

  writeFileSync(paths[1], '{"crit');
  const { status, stderr } = marks(cwd, '--student', 'Ana Paz', '--comment', 'Newer');
  assert.deepEqual([status, read(paths[1])], [2, '{"crit']);
  assert.match(oneLine(stderr), /decisions\/001-ana-paz.json' do not open/);
});
