// The project's own checks can fail.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import test from 'node:test';

import { root, run, scratch } from './support.mjs';

const includes = [
  ['engine/a.c', '"base/text/text.h"', 0],
  ['base/text/a.c', '"base/draw/scene.h"', /goes up a floor/],
  ['base/a.c', '"base/text/text.h"', /goes up a floor/],
  ['engine/a.c', '"engine/view/frame.h"', /goes up a floor/],
  ['store/a.c', '<archive.h>', /system header/],
  ['engine/a.c', '"play/session/session.h"', /goes up a floor/],
  ['engine/a.c', '"../play/session/session.h"', /name the header/],
  ['play/session/a.c', '<time.h>', /system header/],
  ['play/session/a.c', '"os/time.h"', /goes up a floor/],
  ['judge/log/a.c', '"judge/referee/referee.h"', /goes up a floor/],
  ['cli/a.c', '<unistd.h>', /system header/],
  ['cli/a.c', '<curses.h>', /system header/],
  ['ui/terminal/a.c', '<curses.h>', 0],
  ['os/posix/a.c', '<unistd.h>', 0],
  ['store/a.c', '"os/posix/failure.h"', /one system/],
  ['store/a.c', '<stdio.h>\n#ifdef _WIN32', /which system/],
  ['store/a.c', '<stdlib.h>\nchar *home = getenv("HOME");', /call the system/],
  ['grader/exam/a.c', '"grader/run/program.h"', 0],
  ['grader/intake/a.c', '"grader/run/program.h"', /goes up a floor/],
  ['grader/run/a.c', '"grader/intake/files.h"', /no business/],
  ['grader/run/a.c', '"engine/rubric.h"', /no business/],
  ['record/a.c', '"base/text/text.h"', /no floor/],
  ['ui/terminal/a.c', '"games/bola9/bola9.h"', /reaches into one game/],
  ['games/tesoros/a.c', '"games/bola9/bola9.h"', /reaches into one game/],
];

/** Runs scripts/floors on a tree of these files. It must print the complaint, or pass if that is 0. */
function expectFloors(files, complaint) {
  const source = scratch();
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(source, file)), { recursive: true });
    writeFileSync(join(source, file), text);
  }
  const { status, stdout } = run([source], { program: join(root, 'scripts/floors') });
  assert.equal(status !== 0, complaint !== 0, stdout);
  if (complaint) assert.match(stdout, complaint);
}

for (const [file, header, complaint] of includes) {
  test(`${file} including ${header}`, () => expectFloors({ [file]: `#include ${header}\n` }, complaint));
}

const including = (name) => `#include "save/${name}.h"\n`;
const defining = (name, body = '') => `void ${name}(void) {\n    ${body}\n}\n`;

test('files that include each other are a circle, whether from the .c or from the .h', () => {
  expectFloors({ 'save/a.c': including('a') + including('b'), 'save/b.c': including('b') }, 0);
  expectFloors({ 'save/a.c': including('b'), 'save/b.h': including('a') }, /circle:(\s+save\/[ab]){2}/);
  const three = { 'save/a.h': including('b'), 'save/b.c': including('c'), 'save/c.c': including('a') };
  expectFloors(three, /circle:(\s+save\/[abc]){3}/);
});

test('so are files that call each other, though one header declares both', () => {
  const caller = { 'save/a.c': defining('first', 'second();') };
  expectFloors({ ...caller, 'save/b.c': defining('second', 'first();') }, /circle:(\s+save\/[ab]){2}/);
  for (const noCall of ['/* first() */', 'table->first();', 'say("first()");', 'keep(first);']) {
    expectFloors({ ...caller, 'save/b.c': defining('second', noCall) }, 0);
  }
  const ownCopy = `static ${defining('first')}${defining('second', 'first();')}`;
  expectFloors({ ...caller, 'save/b.c': ownCopy }, 0);
});

test('a translation that is missing, empty or unused is found, in C or in the page', () => {
  const catalogue = readFileSync(join(root, 'po/es.po'), 'utf8');
  const passes = (text) => {
    const path = join(scratch(), 'es.po');
    writeFileSync(path, text);
    return run([path], { program: join(root, 'scripts/translated') }).status === 0;
  };
  assert.ok(passes(catalogue));
  for (const english of ['Roll', 'New game', 'Copied.']) {
    assert.ok(!passes(catalogue.replace(new RegExp(`msgid "${english}"\n.*`), '')), english);
  }
  assert.ok(!passes(catalogue.replace('msgstr "Lanzar"', 'msgstr ""')));
  assert.ok(!passes(`${catalogue}\nmsgid "Nothing says this"\nmsgstr "Nada"\n`));
});
