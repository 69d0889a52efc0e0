// The project's own checks can fail.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import test from 'node:test';

import { root, run, scratch } from './support.mjs';

const includes = [
  ['engine/a.c', '"text/text.h"', 0],
  ['engine/a.c', '"play/session.h"', /goes up a floor/],
  ['engine/a.c', '"../play/session.h"', /name the header/],
  ['play/a.c', '<time.h>', /no clock/],
  ['ui/terminal/a.c', '"games/bola9/bola9.h"', /reaches into one game/],
  ['games/tesoros/a.c', '"games/bola9/bola9.h"', /reaches into one game/],
];

for (const [file, header, complaint] of includes) {
  test(`${file} including ${header}`, () => {
    const source = scratch();
    mkdirSync(dirname(join(source, file)), { recursive: true });
    writeFileSync(join(source, file), `#include ${header}\n`);
    const { status, stdout } = run([source], { program: join(root, 'scripts/floors') });
    assert.equal(status !== 0, complaint !== 0);
    if (complaint) assert.match(stdout, complaint);
  });
}
