// What scripts/windows makes, and the commands that need no console.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { output, readJson, root, scratch } from '../e2e/support.mjs';
import { testSameResults } from './results.mjs';
import { exe, folder, onWindows, runExe } from './wine.mjs';

const printed = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 26 });

test("the zip has the page, both guides, and a program that needs only Windows' own libraries", () => {
  assert.deepEqual(
    printed('unzip', '-Z1', join(folder, 'recreo-windows.zip')).match(/(?<=^recreo\/).+/gm).sort(),
    ['LEEME.txt', 'LICENSES.txt', 'README.txt', 'recreo.exe', 'recreo.html'],
  );
  const libraries = printed('x86_64-w64-mingw32-objdump', '-p', exe).match(/(?<=DLL Name: ).*/g).map((name) =>
    name.toLowerCase()
  );
  assert.deepEqual(libraries.filter((name) => !/^(kernel32|msvcrt|advapi32|bcrypt|user32)\.dll$/.test(name)),
    []);
});

test('unpacked in another folder, it plays the same game as the native program', () => {
  const [cwd, native] = [scratch(), scratch()];
  printed('unzip', '-q', join(folder, 'recreo-windows.zip'), '-d', cwd);
  const watch = ['play', 'turtludo', '--seats', 'cpu,cpu', '--seed', '1', '--save', 'game.json'];
  const { status, stdout, stderr } = runExe(watch, { cwd, program: join(cwd, 'recreo/recreo.exe') });
  assert.equal(status, 0, stderr);
  assert.match(stdout, /wins!\r?\n$/);
  output(watch, { cwd: native });
  assert.deepEqual(readJson(join(cwd, 'game.json')), readJson(join(native, 'game.json')));
});

test('clang-tidy passes what only Windows compiles', () => {
  const own = readJson(join(folder, 'compile_commands.json')).map(({ file }) => file).filter((file) =>
    /\/src\/.*(windows|console\/|spawning\/).*\.c$/.test(file) && file.startsWith(join(root, 'src'))
  );
  assert.ok(own.length > 15);
  execFileSync('clang-tidy-19', ['--quiet', '-p', folder, ...own], {
    stdio: ['ignore', 'inherit', 'ignore'],
  });
});

testSameResults(runExe);

test('a * is expanded, and paths may have accents, backslashes and any length', () => {
  const cwd = scratch();
  const deep = join(cwd, 'Curso de programación', ...Array(6).fill('carpeta larguísima '.repeat(3).trim()));
  mkdirSync(deep, { recursive: true });
  for (const place of [join(cwd, 'Curso de programación'), deep]) {
    for (const name of ['Álvaro.csv', '李.csv']) {
      cpSync(join(root, 'tests/logs/tesoros-clean.csv'), join(place, name));
    }
  }
  writeFileSync(join(cwd, 'Curso de programación/notas.txt'), '');
  const verdicts = (path) =>
    JSON.parse(runExe(['check', 'tesoros', path, '--json'], { cwd }).stdout).map((
      { file, status },
    ) => [file.split(/[\\/]/).pop(), status]);
  const expected = [['Álvaro.csv', 'ok'], ['李.csv', 'ok']];
  assert.deepEqual(verdicts(onWindows(deep)), expected);
  assert.deepEqual(
    JSON.parse(
      runExe(['check', 'tesoros', '*.csv', '--json'], { cwd: join(cwd, 'Curso de programación') }).stdout,
    ).map(({ file, status }) => [file, status]),
    expected,
  );
});

test('a save that is read-only or in another encoding is treated as elsewhere', () => {
  const cwd = scratch();
  const text = readFileSync(join(root, 'tests/saves/version-1/tesoros-finished.json'), 'utf8').replace(
    /"names": \[[^,]*,/,
    '"names": ["Ñusta",',
  );
  const marked = Buffer.from(`\uFEFF${text}`, 'utf16le');
  for (const bytes of [marked, Buffer.from(marked).swap16(), Buffer.from(text, 'latin1')]) {
    writeFileSync(join(cwd, 'game.json'), bytes);
    assert.match(runExe(['review', 'game.json'], { cwd }).stdout, /Ñusta/);
  }
  writeFileSync(join(cwd, 'log.csv'), 'mine');
  chmodSync(join(cwd, 'log.csv'), 0o444);
  assert.match(runExe(['export', 'game.json', 'log.csv'], { cwd }).stderr, /read-only/);
  assert.deepEqual(readdirSync(cwd), ['game.json', 'log.csv']);
});

test("the language is the system's, and what Windows lacks points to the page", () => {
  // Wine takes the system's language from a locale that exists.
  const LOCPATH = scratch();
  printed('localedef', '-i', 'es_EC', '-f', 'UTF-8', join(LOCPATH, 'es_EC.UTF-8'));
  assert.match(runExe(['--help'], { env: { LOCPATH, LANG: 'es_EC.UTF-8' } }).stdout, /^Uso:/);
  for (const line of ['play bola9 --ui window', 'simulate bola9 --games 10 --plot a.png', 'serve',
    'join 127.0.0.1:1/K7MW3D']) {
    const { status, stderr } = runExe(line.split(' '), { cwd: scratch() });
    assert.deepEqual([status, /On Windows.*(recreo.html|the page)/.test(stderr)], [2, true], stderr);
  }
});
