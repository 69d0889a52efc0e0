// What `recreo grade` takes in: platforms' names, archives, and submissions that are odd.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { columnsOf, flawed, gradeIn, indexOf, moodleName, pdf } from './grade_sheets.mjs';
import { folderOf, grade, honest, messageOf, sample, statuses, zipOf } from './grading.mjs';
import { build, output, root, run, scratch } from './support.mjs';

const python = sample('tesoros/at_r1.py');
const definitions = python.slice(0, python.indexOf('def LanzarDado'));
const gameUsing = (module) => `from ${module} import *\n${python.slice(definitions.length)}`;
const scores = (grades) => grades.map(({ student, score }) => [student, score]);

test("Moodle's names, namesakes, inner zips and several files", () => {
  const grades = grade(['tesoros', zipOf({
    'Ana Paz_11_assignsubmission_file/tarea 1.c': { text: honest },
    'Ana Paz_11_assignsubmission_file/informe.pdf': { text: pdf },
    'Ana Paz_12_assignsubmission_file_/tarea 1.c': { text: flawed },
    'Beto_13_assignsubmission_file_main.py': { text: gameUsing('partes') },
    'Beto_13_assignsubmission_file_partes.py': { text: definitions },
    'Cata_14_assignsubmission_file/t.zip': { file: zipOf({ 'proyecto/-o.c': { text: honest } }) },
    'Dani_15_assignsubmission_file/tarea.docx': { text: 'PK' },
  })]);
  assert.deepEqual(scores(grades), [['Ana Paz', 40], ['Ana Paz', 35], ['Beto', 40], ['Cata', 40], ['Dani',
    null]]);
  assert.match(messageOf(grades[4]), /no program/);
});

test("Canvas's late, renamed, anonymous and group files", () => {
  const grades = grade(['tesoros', folderOf({
    'anon_aB3x9_701_main.py': gameUsing('partes'),
    'anon_aB3x9_702_partes.py': definitions,
    'anon_ab3X9_703_tarea.c': flawed,
    'LATE_anon_12345_704_informe.pdf': pdf,
    'los_ases_555_705_main.c': '#include "parte-1.h"\n',
    'los_ases_555_706_parte-1.h': honest,
    'ruizeva_LATE_1234_707_main-2.py': gameUsing('partes'),
    'ruizeva_LATE_1234_708_partes-1.py': definitions,
  })]);
  assert.deepEqual(grades.map(({ student }) => student), ['anon_aB3x9', 'anon_ab3X9', 'anon_12345',
    'los_ases', 'ruizeva']);
  assert.deepEqual(grades.map(({ score }) => score), [40, 35, null, 40, 40]);
});

test("the reference's script for VPL keeps inner folders, and gives no grade where none is decided", () => {
  const script = readFileSync(join(root, 'docs/grading.md'), 'utf8')
    .match(/^cat > vpl_execution.*?^chmod.*?$/ms)[0].replace('turtludo', 'tesoros');
  const evaluate = (files) => {
    const names = Object.keys(files);
    const cwd = folderOf({
      ...files,
      'teachers_main.py': 'print("@recreo")',
      'vpl_environment.sh': `export VPL_SUBFILES='${names.join('\n')}'\n`
        + names.map((name, i) => `export VPL_SUBFILE${i}='${name}'\n`).join(''),
    });
    const env = { PATH: `${build}:${process.env.PATH}` };
    return output(['-ec', `${script}\n./vpl_execution`], { program: 'bash', cwd, env });
  };
  assert.equal(evaluate({ 'juego/partes.py': definitions, 'mi tarea.py': gameUsing('juego.partes') }),
    'Comment :=>>-passed, 40 of 40\nGrade :=>> 40\n');
  assert.match(evaluate({ 'informe.pdf': pdf }), /^Comment :=>>-unsure, with no mark[^\n]*\n(Comment.*\n)+$/);
});

// No free tool makes a rar, so this writes one: version 4, with its files stored as they are.
const RAR = `
import pathlib, struct, sys, zlib
def block(kind, flags, rest):
    body = struct.pack("<BHH", kind, flags, 7 + len(rest)) + rest
    return struct.pack("<H", zlib.crc32(body) & 0xFFFF) + body
rar = b"Rar!\\x1a\\x07\\x00" + block(0x73, 0, bytes(6))
for path in sorted(path for path in pathlib.Path().rglob("*") if path.is_file()):
    data, name = path.read_bytes(), str(path).replace("/", "\\\\").encode()
    sizes = struct.pack("<IIBIIBBHI", len(data), len(data), 2, zlib.crc32(data), 0, 20, 0x30, len(name), 32)
    rar += block(0x74, 0x8000, sizes + name) + data
pathlib.Path(sys.argv[1]).write_bytes(rar + block(0x7B, 0, b""))
`;

function archiveOf(ending, files) {
  const path = join(scratch(), `class.${ending}`);
  const [program, ...args] = {
    rar: ['python3', '-c', RAR, path],
    '7z': ['cmake', '-E', 'tar', 'cf', path, '--format=7zip', '.'],
    'tar.gz': ['tar', 'czf', path, '.'],
  }[ending];
  execFileSync(program, args, { cwd: folderOf(files), env: { ...process.env, LC_ALL: 'C.UTF-8' } });
  return path;
}

for (const ending of ['rar', '7z', 'tar.gz']) {
  test(`a .${ending} opens as a zip does, as a class and inside one`, () => {
    const inner = (files) => readFileSync(archiveOf(ending, files));
    const whole = inner({ 'proyecto/a.c': flawed });
    const path = archiveOf(ending, {
      'curso/Muñoz/a.c': honest,
      [`curso/beto.${ending}`]: whole,
      [`curso/cut.${ending}`]: whole.subarray(0, whole.length / 2),
      'curso/huge/a.c': Buffer.alloc(9 << 20),
    });
    const grades = grade(['tesoros', path]);
    assert.deepEqual(scores(grades), [['beto', 35], ['cut', null], ['Muñoz', 40], ['huge', null]]);
    assert.equal(grades[2].file, join(path, 'curso/Muñoz'));
    assert.match(messageOf(grades[1]), /was left out. .*damaged/);
    assert.equal(messageOf(grades[3]), "'huge/a.c' was left out. It is too large.");
  });
}

test('an archive that is cut short is refused, and not graded in part', () => {
  const whole = readFileSync(archiveOf('tar.gz', { 'ana.c': honest, 'beto.c': flawed }));
  const cwd = folderOf({ 'class.tgz': whole.subarray(0, whole.length - 200) });
  const { status, stderr } = run(['grade', 'tesoros', 'class.tgz'], { cwd });
  assert.equal(status, 2);
  assert.match(stderr, /Cannot read the class in 'class.tgz'.* damaged/s);
});

test('a name that is not UTF-8 keeps its key, its row and its page', () => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'class'));
  for (const name of ['Jos\xE9.pdf', 'Jos\xE1.pdf']) {
    writeFileSync(Buffer.from(`${cwd}/class/${name}`, 'latin1'), pdf);
  }
  assert.deepEqual(grade(['tesoros', 'class'], { cwd }).map(({ student, file }) => [student, file]),
    Array(2).fill(['Jos\uFFFD', 'class/Jos\uFFFD.pdf']));
  for (let round = 0; round < 2; round++) gradeIn(cwd, 'class', '--csv', 'g.csv', '--report', 'r');
  assert.equal(columnsOf(join(cwd, 'g.csv'), ['file']).length, 2);
  assert.deepEqual(indexOf(join(cwd, 'r')).map(([, page]) => page), ['001-jos-.html', '002-jos-.html']);
});

test("one name in Windows' old encoding leaves the others' as they are", () => {
  const zip = zipOf({
    'Muñoz.pdf': { text: pdf, encoding: 'cp850' },
    'Peña.pdf': { text: pdf, encoding: 'utf8' }, // in UTF-8, but not marked so
  });
  assert.deepEqual(grade(['tesoros', zip]).map(({ student }) => student), ['Muñoz', 'Peña']);
});

const many = (count, name, member) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [name(i), member]));

test("no odd submission stops the class, or uses up another's room", () => {
  const zip = zipOf({
    ...many(140, (i) => `${moodleName('Bomb_1')}_${i}.c`, { zeros: 8 << 20 }),
    ...many(3000, (i) => `crowd/${i}.h`, { text: ' ' }),
    [`deep/${'a/'.repeat(20000)}main.c`]: { text: honest },
    [`long/${'a'.repeat(300)}.c`]: { text: honest },
    'clash/a': { text: 'a file' },
    'clash/a/main.c': { text: honest },
    'damaged/main.c': { text: `/* damaged */${honest}` },
    ...many(3, (i) => `pictures/${i}.png`, { zeros: 7 << 20 }),
    ...many(9000, (i) => `pictures/venv/${i}.py`, { text: ' ' }),
    'pictures/main.c': { text: honest },
    'zoe.c': { text: flawed },
  });
  const bytes = readFileSync(zip);
  const damaged = bytes.indexOf('damaged/main.c') + 'damaged/main.c'.length;
  writeFileSync(zip, bytes.fill(0xFF, damaged, damaged + 40));

  const grades = grade(['tesoros', zip]);
  const why = (one) => one.score ?? messageOf(one).split('left out. ')[1];
  const { clash, ...others } = Object.fromEntries(grades.map((one) => [one.student, why(one)]));
  assert.match(clash, /\w/);
  assert.deepEqual(others, {
    Bomb: 'The submission is too large.',
    crowd: 'The submission is too large.',
    damaged: 'It is damaged, or has a password.',
    deep: 'Its name is too long.',
    long: 'Its name is too long.',
    pictures: 40,
    zoe: 35,
  });
});

test("a pipe is not waited for, and a student's own report does not hide their work", () => {
  const folder = folderOf({
    'ana/a.c': honest,
    'ana/index.html': readFileSync(join(root, 'tests/saves/marks-0/report/index.html')),
  });
  execFileSync('mkfifo', [join(folder, 'pipe.py')]);
  assert.deepEqual(statuses(grade(['tesoros', folder])), { ana: 'passed', pipe: 'unsure' });
});
