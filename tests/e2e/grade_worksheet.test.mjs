// `recreo grade --worksheet`: each mark reaches the right rows of Moodle's worksheet, and no other.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { columnsOf, csvOf, flawed, gradeIn, moodleName, pdf, rowsOf } from './grade_sheets.mjs';
import { folderOf, honest, sample, zipOf } from './grading.mjs';
import { root, run } from './support.mjs';

const headings = ['Identifier', 'Full name', 'Grade', 'Maximum Grade', 'Feedback comments'];
const row = (id, name, grade = '', comment = '') => [`Participant ${id}`, name, grade, '100.00', comment];
const teamSheet = (people) => csvOf([
  [...headings, 'Group'],
  ...people.map(([id, name, group]) => [...row(id, name), group]),
]);
const pdfsOf = (names) => Object.fromEntries(names.map((who) => [`class/${moodleName(who)}/a.pdf`, pdf]));

/** Those whose rows were written in. */
const commented = (cwd) =>
  columnsOf(join(cwd, 'w-graded.csv'), ['Full name', 'Feedback comments'])
    .filter(([, comment]) => comment).map(([name]) => name);

test("teams whose numbers are other teams' members'", () => {
  const cwd = folderOf({ 'w.csv': readFileSync(join(root, 'tests/moodle/teams.csv')) });
  run(['grade', 'turtludo', join(root, 'tests/moodle/class/teams'), '--worksheet', 'w.csv'], { cwd });
  assert.deepEqual(columnsOf(join(cwd, 'w-graded.csv'), ['Full name', 'Grade']), [
    ['Estudiante Uno', '100'],
    ['Estudiante Dos', '87.5'],
    ['Estudiante Tres', '100'],
    ['Estudiante Cuatro', '87.5'],
  ]);
});

test("a zip of teams is marked into the worksheet in one command, and each member's row is right", () => {
  const zip = zipOf({
    [`${moodleName('Los 3 ases_2')}/juego.py`]: { text: sample('tesoros/at_r1.py') },
    [`${moodleName('R amp; D la revancha_1')}/juego.py`]: { text: sample('tesoros/at_r3.py') },
    [`${moodleName('Ñandúes_7')}/main.c`]: { text: sample('tesoros/wild_15/main.c') },
    [`${moodleName('Ñandúes_7')}/juego.c`]: { text: sample('tesoros/wild_15/juego.c') },
    [`${moodleName('Ñandúes_7')}/juego.h`]: { text: sample('tesoros/wild_15/juego.h') },
    'Ñandúes_7_assignsubmission_onlinetext/onlinetext.html': { text: '<p>Hola</p>' },
    [`${moodleName('Default group')}_juego.c`]: { text: flawed },
    [`${moodleName('Default group')}_informe.pdf`]: { text: pdf },
    [`${moodleName('Sin código_4')}/informe.pdf`]: { text: pdf },
  });
  const people = [
    [1, 'Ana', 'Los_3_ases', '100'],
    [2, 'Beto', 'R & D: la revancha', '87.5'],
    [3, 'Cata', 'Ñandúes', '100'],
    [4, 'Dani', 'Default group', '87.5'],
    [5, 'Eva', 'Los_3_ases', '100'],
    [6, 'Fede', 'Sin código', ''],
    [7, 'Gabi', 'Sin entrega', ''],
    [8, 'Hugo', 'R & D: la revancha', '87.5'],
    [9, 'Inés', 'Default group', '87.5'],
  ];
  const cwd = folderOf({ 'w.csv': teamSheet(people) });
  assert.equal(gradeIn(cwd, zip, '--worksheet', 'w.csv'),
    "recreo: The worksheet to upload is 'w-graded.csv'. 'Fede' has no mark: it is for you to decide.");
  assert.deepEqual(columnsOf(join(cwd, 'w-graded.csv'), ['Full name', 'Group', 'Grade']),
    people.map((person) => person.slice(1)));
  assert.deepEqual(commented(cwd), ['Ana', 'Beto', 'Cata', 'Dani', 'Eva', 'Fede', 'Hugo', 'Inés']);
});

test('a team that fits no row, or several, or shares one, is listed and given nothing', () => {
  const cwd = folderOf({
    ...pdfsOf(['Los de Ana_1', 'A B_2', 'Twins_3', 'Twins_4', 'twins_5', 'Old-Gabi Sol_7']),
    'w.csv': teamSheet([[1, 'Ana Paz', 'Renamed'], [2, 'Beto', 'A B'], [3, 'Cata', 'A_B'], [4, 'Dani',
      'Twins'], [6, 'Eva', 'twins'], [7, 'Gabi Sol', 'Old']]),
  });
  const said = gradeIn(cwd, 'class', '--worksheet', 'w.csv');
  assert.deepEqual(commented(cwd), ['Eva', 'Gabi Sol']);
  assert.match(said, /no row for 'class\/Los de Ana_1/);
  assert.match(said, /'class\/A B_2\w*' fits several rows/);
  assert.equal(said.match(/'class\/Twins_[34]\w*' and another submission fit one row/g).length, 2);
});

test("a participant's number counts only if the name agrees", () => {
  const cwd = folderOf({
    ...pdfsOf(['Ana Paz_1', 'Equipo A_2', 'Participant_3', 'Dani_4', 'Eva_5', 'Gabi_70']),
    'class/eva.pdf': pdf,
    'class/Fede Ríos.pdf': pdf,
    'class/Hugo.pdf': pdf,
    'w.csv': csvOf([headings, row(1, 'Paz,\u00A0Ana'), row(11, 'Ana Paz'), row(2, 'Beto'), row(3, 'Cata'),
      row(4, 'Dani'), row(4, 'Dani'), row(5, 'Eva'), row(6, 'Fede Rios'), row(7, 'Gabi'), row(8, 'Hugo'),
      row(9, 'Hugo')]),
  });
  const said = gradeIn(cwd, 'class', '--worksheet', 'w.csv');
  assert.deepEqual(commented(cwd), ['Paz,\u00A0Ana', 'Cata', 'Fede Rios']);
  assert.deepEqual([...said.matchAll(/'class\/([^_.]*)/g)].map(([, name]) => name), ['Dani', 'Equipo A',
    'eva', 'Eva', 'Gabi', 'Hugo']);
});

test("a teacher's mark and comment stay, and the clash is listed", () => {
  const people = [row(1, 'Ana', '90.00'), row(2, 'Beto', '', 'See me'), row(3, 'Cata', '100,00'),
    row(4, 'Dani', '0')];
  const sheet = csvOf([headings, ...people]);
  const cwd = folderOf({
    ...Object.fromEntries(['Ana_1', 'Beto_2', 'Cata_3']
      .map((who) => [`class/${moodleName(who)}/a.c`, honest])),
    ...pdfsOf(['Dani_4']),
    'w.csv': sheet,
    'w-graded.csv': 'mine',
  });
  assert.equal(gradeIn(cwd, 'class', '--worksheet', 'w.csv'),
    "recreo: The worksheet to upload is 'w-graded-2.csv'. "
      + "'Ana' already has the mark 90.00, which stays. The grader gives 100. "
      + "'Beto' already has a comment, which stays.");
  assert.deepEqual(columnsOf(join(cwd, 'w-graded-2.csv'), ['Grade', 'Feedback comments']), [['90.00', ''], [
    '100',
    'See me',
  ], ['100,00', 'passed, 40 of 40'], ['0', '']]);
  assert.equal(readFileSync(join(cwd, 'w.csv'), 'utf8'), sheet);
  assert.equal(readFileSync(join(cwd, 'w-graded.csv'), 'utf8'), 'mine');
});

test('a worksheet as people save it gives the copy that a clean one does', () => {
  const rows = [headings, row(1, 'Muñoz, "Ana"'), row(2, 'Beto', '7', 'two\nlines')];
  const downloaded = csvOf(rows).replace('Full name', '"Full name"');
  const cwd = folderOf({ ...pdfsOf(['Ana Muñoz_1']), 'w.csv': `\uFEFF${downloaded}` });
  gradeIn(cwd, 'class', '--worksheet', 'w.csv');
  const clean = rowsOf(join(cwd, 'w-graded.csv'));
  assert.deepEqual([clean[0], [...clean[1].slice(0, 4), ''], clean[2]], rows);
  assert.match(clean[1][4], /^unsure, with no mark until the teacher decides<br>/);

  for (const [way, saved] of Object.entries({
    'sep=': `sep=,\r\n${downloaded}`,
    'a title and a total': `Course 2027, term 1;;\n;;\n${csvOf(rows, ';', '\r\n')};;;;\nTotal: 2\n`,
    'Windows-1252': Buffer.from(downloaded, 'latin1'),
    'UTF-16 with tabs': Buffer.from(`\uFEFF${csvOf(rows, '\t')}`, 'utf16le'),
    'each line as one cell': csvOf(downloaded.trim().split('\n').map((line) => [line])),
  })) {
    const folder = folderOf({ 'w.csv': saved });
    gradeIn(folder, join(cwd, 'class'), '--worksheet', 'w.csv');
    assert.deepEqual(rowsOf(join(folder, 'w-graded.csv')), clean, way);
  }
});

test("a Spanish worksheet's comment has the command whole, and nothing that a spreadsheet would run", () => {
  const cwd = folderOf({
    [`class/${moodleName('Beto_2')}/a,=1+1; @b<i>.zip`]: 'no zip',
    'w.csv': 'Identificador;Calificación;Calificación máxima;Comentarios de retroalimentación\n'
      + 'Participante1;;20,00\nParticipante2;;20,00;\n',
  });
  const zip = zipOf({ [`${moodleName('Ana_1')}/mi tarea.py`]: { text: sample('tesoros/at_r3.py') } });
  gradeIn(cwd, zip, 'class', '--worksheet', 'w.csv');
  const [[mark, command], [, hostile]] = columnsOf(join(cwd, 'w-graded.csv'), ['Calificación',
    'Comentarios de retroalimentación']);
  assert.equal(mark, '17.5');
  assert.match(command, /recreo grade tesoros 'mi tarea.py' --show \d+($|<br>)/);
  assert.doesNotMatch(hostile, /[,;\t][ "]*[=+\-@]|<i>/);
  assert.match(hostile.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)), /'a,=1\+1; @b<i>.zip'/);
});
