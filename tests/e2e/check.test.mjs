// recreo check: files, folders and the gradebook.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { output, recreo, root, run, scratch } from './support.mjs';

const logs = join(root, 'tests/logs');
const clean = join(logs, 'turtludo-clean.csv');
const exits = { ok: 0, unfinished: 1, illegal: 1, unreadable: 2 };
const rows = (path) => readFileSync(path, 'utf8').trim().split(/\r?\n/).slice(1).map((row) => row.split(','));
const verdicts = (args, options) => JSON.parse(run(['check', ...args, '--json'], options).stdout);

/** A folder that holds `logs/`, with a copy of an example under each name. */
function classroom(files) {
  const cwd = scratch();
  mkdirSync(join(cwd, 'logs'));
  for (const [name, example] of Object.entries(files)) {
    copyFileSync(join(logs, example), join(cwd, 'logs', name));
  }
  return cwd;
}

test('every example gets its expected verdict, the same in both languages', () => {
  const expected = rows(join(logs, 'expected.csv'));
  assert.equal(expected.length, readdirSync(logs).filter((name) => name.includes('-')).length);
  for (const [file, game, status, winner, line, legalWith] of expected) {
    const [english, spanish] = ['en', 'es'].map((lang) => {
      const result = run(['check', game, file, '--json', '--lang', lang], { cwd: logs });
      assert.equal(result.status, exits[status], file);
      return JSON.parse(result.stdout)[0];
    });
    assert.deepEqual(
      [english.file, english.status, `${english.winner ?? ''}`, `${english.line ?? ''}`,
        english.legal_with.join(' ')],
      [file, status, winner, line, legalWith],
    );
    assert.notEqual(spanish.message, english.message);
    assert.deepEqual({ ...spanish, message: '' }, { ...english, message: '' });
  }
});

test('a log of one game is unreadable as another', () => {
  for (const game of ['turtludo', 'tesoros', 'bola9']) {
    for (const { file, status } of verdicts([game, '.'], { cwd: logs })) {
      if (!file.includes(game)) assert.equal(status, 'unreadable', `${file} as ${game}`);
    }
  }
});

test('a wrong row is named by file and line, with what the rules give', () => {
  const { stdout } = run(['check', 'turtludo', 'turtludo-overshoot-stay.csv'], { cwd: logs });
  assert.match(stdout, /^turtludo-overshoot-stay.csv:39: illegal: .*\n$/);
  assert.match(stdout, /: illegal: .*rolls a 6.*bounces back to 58.*says 60.*may follow.*=stay\.\n$/);
});

test('--rule and --players are honoured', () => {
  output(['check', 'turtludo', join(logs, 'turtludo-six-pass.csv'), '--rule', 'six=pass']);
  output(['check', 'turtludo', clean, '--players', '4']);
  assert.equal(verdicts(['turtludo', clean, '--players', '2'])[0].line, 5);
});

test('a folder is checked by name, past any trouble, and ends with the counts', () => {
  const cwd = classroom({
    'c.csv': 'turtludo-clean.csv',
    'a.csv': 'turtludo-wrong-cell.csv',
    'b.csv': 'turtludo-unfinished.csv',
    '.hidden': 'expected.csv',
  });
  mkdirSync(join(cwd, 'logs/inner'));
  execFileSync('mkfifo', [join(cwd, 'logs/pipe')]);
  const { status, stdout, stderr } = run(['check', 'turtludo', 'absent', 'logs/', '-'], { cwd,
    input: readFileSync(clean) });
  assert.equal(status, 2);
  assert.deepEqual(stdout.match(/^\S+: \w+/gm), ['absent: unreadable', 'logs/a.csv:11: illegal',
    'logs/b.csv: unfinished', 'logs/c.csv: ok', '-: ok']);
  assert.match(stdout, /\n5 logs: 2 ok, 1 unfinished, 1 illegal, 1 unreadable\.\n$/);
  assert.match(stderr, /'logs\/inner' was not checked.*--recursive/);
  assert.match(verdicts(['turtludo', 'logs/inner'], { cwd })[0].message, /no logs/);
});

test('a log past the limit is refused', () => {
  assert.match(verdicts(['turtludo', '-'], { input: Buffer.alloc((8 << 20) + 1, 'a') })[0].message, /8 MiB/);
});

test('control characters and broken bytes are never echoed', () => {
  const cwd = scratch();
  writeFileSync(Buffer.concat([Buffer.from(`${cwd}/a\x1b[2J\n`), Buffer.from([0xff])]),
    '@recreo 1 \u202e\u009bx 3\n');
  assert.match(run(['check', 'turtludo', '.'], { cwd }).stdout,
    /^\.\/a\?\[2J\?\ufffd:1: illegal: The log says '\?\?x'/);
  assert.equal(verdicts(['turtludo', '.'], { cwd })[0].file, './a?[2J?\ufffd');
});

test('the gradebook has a row a file, and no formula', () => {
  const cwd = classroom({ '=1+1': 'turtludo-clean.csv', 'a;@b,"c"': 'turtludo-six-pass.csv' });
  run(['check', 'turtludo', '=1+1', 'a;@b,"c"', '--csv', '../grades.csv'], { cwd: join(cwd, 'logs') });
  const lines = readFileSync(join(cwd, 'grades.csv'), 'utf8').split('\n');
  assert.equal(lines[0], 'file,status,moves,winner,line,legal_with,message,game');
  assert.match(lines[1], /^'=1\+1,ok,47,2,,,47 legal moves.*,turtludo$/);
  assert.match(lines[2], /^"a;'@b,""c""",illegal,24,,26,six=pass,"/);
});

test('a gradebook among the logs is not checked on the next run', () => {
  const cwd = classroom({ 'ñ.csv': 'turtludo-clean.csv' });
  const first = output(['check', 'turtludo', 'logs', '--csv', 'logs/grades.csv'], { cwd });
  assert.match(readFileSync(join(cwd, 'logs/grades.csv'), 'utf8'), /^\ufefffile,/);
  assert.equal(output(['check', 'turtludo', 'logs', '--csv', 'logs/grades.csv'], { cwd }), first);
  assert.equal(output(['check', 'turtludo', 'logs'], { cwd }), first);
  assert.equal(
    output(['check', 'turtludo', 'logs/grades.csv', 'logs/ñ.csv', '--csv', 'logs/grades.csv'], { cwd }),
    first,
  );
});

test('the gradebook never replaces a log', () => {
  const cwd = classroom({ 'a.csv': 'turtludo-clean.csv', 'b.csv': 'turtludo-clean.csv' });
  writeFileSync(join(cwd, 'logs/silent.txt'), 'no moves');
  symlinkSync('logs/silent.txt', join(cwd, 'link'));
  for (const [log, sheet] of [
    ['logs/a.csv', './logs/a.csv'],
    ['logs', 'link'],
    ['logs/b.csv', 'logs/a.csv'],
  ]) {
    const before = readFileSync(join(cwd, sheet));
    const { status, stderr } = run(['check', 'turtludo', log, '--csv', sheet], { cwd });
    assert.equal(status, 2);
    assert.match(stderr, /would write over/);
    assert.deepEqual(readFileSync(join(cwd, sheet)), before);
  }
});

test('a gradebook that cannot be written is trouble', () => {
  const { status, stderr } = run(['check', 'turtludo', clean, '--csv', join(scratch(), 'absent/grades.csv')]);
  assert.equal(status, 2);
  assert.match(stderr, /Cannot write the gradebook/);
});

test('a summary below a finished game is no move, and one more move is', () => {
  const status = (game, extra) => {
    const input = readFileSync(join(root, `tests/logs/${game}-clean.csv`), 'utf8') + extra;
    return JSON.parse(run(['check', game, '-', '--json'], { input }).stdout)[0].status;
  };
  assert.equal(status('tesoros', '\nJugador,Riqueza\n1,250\n2,300\n'), 'ok');
  for (const footer of ['Jugador 1, felicidades!', 'rojo, gana', 'Promedio,4,31']) {
    assert.equal(status('turtludo', footer), 'ok');
  }
  assert.equal(status('turtludo', '3,1,9\n'), 'illegal');
  assert.equal(status('tesoros', '1,6,27,,,0,100.5\n'), 'illegal');
});

test("--csv spares a file that is no gradebook, and adds to the program's own output", () => {
  const [log, path] = [join(root, 'tests/logs/tesoros-clean.csv'), join(scratch(), 'ana.txt')];
  writeFileSync(path, 'Traceback\n');
  assert.match(run(['check', 'tesoros', '--csv', path, log]).stderr, /would write over/);
  assert.equal(
    run(['-c', '"$0" check tesoros "$1" --csv /dev/stdout >> "$2"', recreo, log, path], { program: 'bash' })
      .status,
    0,
  );
  assert.match(readFileSync(path, 'utf8'), /^Traceback\n.*: ok: .*file,status/s);
});

test('logs under a long path keep their whole names', () => {
  const folder = join(scratch(), ...Array(6).fill('x'.repeat(200)));
  mkdirSync(folder, { recursive: true });
  const files = ['a.txt', 'b.txt'].map((name) => join(folder, name));
  for (const file of files) writeFileSync(file, '@recreo 1 3 3\n');
  assert.deepEqual(JSON.parse(run(['check', 'turtludo', folder, '--json']).stdout).map(({ file }) => file),
    files);
  assert.ok(run(['check', 'turtludo', folder]).stdout.includes(`${files[1]}: unfinished`));
});

test('every honest log gets its verdict, and one that cannot be read says what it is', () => {
  const cwd = join(root, 'tests/honest-logs');
  for (const [file, game, allowed] of rows(join(cwd, 'expected.csv'))) {
    const [{ status, message }] = verdicts([game, file], { cwd });
    assert.ok(allowed.split(' or ').includes(status), `${file}: ${message}`);
    if (status === 'unreadable') assert.match(message, /^It is (a|rich) /);
  }
});

test('a file of another kind is named, with what to do', () => {
  const cwd = scratch();
  const wrong = '@recreo 1 3 4\n';
  const kinds = {
    'a.zip': [`PK\x03\x04${wrong}`, /zip.*Extract/],
    'b.xlsx': [`PK\x03\x04xl/workbook.xml${wrong}`, /spreadsheet.*CSV/],
    'c.pdf': [`%PDF-1.4\n${wrong}`, /PDF/],
    'd.png': [`\x89PNG\r\n${wrong}`, /picture/],
    'e.py': [`import random\n"""\n${wrong}"""`, /program.*Run it/],
    'f.ipynb': [`{"cells": ["${wrong}"], "nbformat": 4}`, /notebook/],
    'g.html': [`<html>\n${wrong}</html>`, /web page/],
    'h.txt': [readFileSync(join(root, 'examples/class/right.py'), 'latin1'), /program/],
    'i': [`\x7fELF${wrong}`, /program/],
  };
  for (const [name, [text]] of Object.entries(kinds)) writeFileSync(join(cwd, name), text, 'latin1');
  const found = verdicts(['turtludo', ...Object.keys(kinds)], { cwd });
  assert.equal(found.length, 9);
  for (const { file, status, message } of found) {
    assert.equal(status, 'unreadable', file);
    assert.match(message, kinds[file][1]);
  }
});

test('--recursive finds every student, in the order of a class list, and no clutter', () => {
  const cwd = scratch();
  for (const folder of ['alumno10', 'alumno2', 'zoe', 'Álvaro', '__MACOSX', 'empty']) {
    mkdirSync(join(cwd, folder));
  }
  for (const file of ['alumno10/a', 'alumno2/a', 'zoe/a', 'Álvaro/a', '__MACOSX/a', 'zoe/desktop.ini',
    'Thumbs.db', 'zoe/a:Zone.Identifier']) {
    copyFileSync(clean, join(cwd, file));
  }
  symlinkSync('..', join(cwd, 'zoe/loop'));
  assert.deepEqual(
    verdicts(['turtludo', '.', '--recursive'], { cwd }).map(({ file, status }) => `${file} ${status}`),
    ['./alumno2/a ok', './alumno10/a ok', './Álvaro/a ok', './empty unreadable', './zoe/a ok'],
  );
});

test('--separator parts the gradebook, which is still known as one', () => {
  const cwd = classroom({ 'a,=b': 'turtludo-clean.csv' });
  for (let again = 0; again < 2; again++) {
    output(['check', 'turtludo', 'logs', '--csv', 'logs/g.csv', '--separator', ';'], { cwd });
  }
  assert.match(readFileSync(join(cwd, 'logs/g.csv'), 'utf8'),
    /^file;status;.*\n"logs\/a,'=b";ok;47;2;;;.*\n$/);
  assert.match(run(['check', 'turtludo', 'logs', '--csv', 'g.csv', '--separator', 'x'], { cwd }).stderr,
    /';' or tab/);
});
