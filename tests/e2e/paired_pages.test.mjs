// scripts/paired-pages notices when a page changes without its translation. Each test has a copy of the
// pages, with no git history.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { root, run, scratch } from './support.mjs';

function copyOfPages() {
  const folder = scratch();
  for (const path of ['README.md', 'README.es.md', 'docs', 'packaging', 'po', 'scripts/paired-pages']) {
    cpSync(join(root, path), join(folder, path), { recursive: true });
  }
  const check = (...args) => run(args, { program: join(folder, 'scripts/paired-pages') });
  return {
    path: (page) => join(folder, page),
    change: (page) => appendFileSync(join(folder, page), 'One more line.\n'),
    expectPass(...args) {
      const { status, stdout, stderr } = check(...args);
      assert.deepEqual({ status, stdout, stderr }, { status: 0, stdout: '', stderr: '' });
    },
    expectComplaint(words, ...args) {
      const { status, stdout } = check(...args);
      assert.equal(status, 1);
      assert.ok(stdout.includes(words), stdout);
    },
  };
}

for (const [changed, other] of [
  ['docs/playing.md', 'docs/playing.es.md'],
  ['README.es.md', 'README.md'],
  ['packaging/recreo.en.scd', 'packaging/recreo.es.scd'],
  ['packaging/windows/LEEME.txt', 'packaging/windows/README.txt'],
]) {
  test(`a change to ${changed} fails until ${other} changes, and both are recorded`, () => {
    const pages = copyOfPages();
    pages.change(changed);
    pages.expectComplaint(`${changed} has changed, and ${other} has not`);
    pages.expectComplaint(`${changed} has changed, and ${other} has not`, '--record');
    pages.change(other);
    pages.expectComplaint('have both changed');
    pages.expectPass('--record');
    pages.expectPass();
  });
}

test('a page that is named may change alone, and that excuses no other', () => {
  const pages = copyOfPages();
  pages.change('docs/desk.md');
  pages.change('docs/online.md');
  pages.expectComplaint('docs/online.md has changed', '--record', 'docs/desk.md');
  pages.expectPass('--record', 'docs/desk.md', 'docs/online.md');
  pages.expectPass();
});

test('a translation that is new, or gone, is noticed', () => {
  const pages = copyOfPages();
  pages.change('docs/logs.es.md');
  pages.expectComplaint('docs/logs.md and docs/logs.es.md have both changed');
  pages.expectPass('--record');
  rmSync(pages.path('docs/logs.es.md'));
  pages.expectComplaint('docs/logs.es.md is gone');
});

test("Windows' line endings, and a change to a page with no translation, pass", () => {
  const pages = copyOfPages();
  for (const path of ['docs/playing.md', 'po/pages.txt'].map(pages.path)) {
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll('\n', '\r\n'));
  }
  pages.change('docs/formats.md');
  pages.expectPass();
});
