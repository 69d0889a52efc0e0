// The docs tell the truth: their commands run, their links lead somewhere, and they name every command and option.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import test from 'node:test';

import { build, commandsIn, output, pages, root, scratch } from './support.mjs';

const read = (path) => readFileSync(join(root, path), 'utf8');

for (const page of pages()) {
  test(`${page}: its commands run and its links lead somewhere`, () => {
    const cwd = scratch();
    cpSync(join(root, 'examples'), join(cwd, 'examples'), { recursive: true });
    // A game that waits for a person is quit.
    output(['-ec', `exec < <(yes q)\n${commandsIn(page, 'sh')}`], { program: 'bash', cwd, env: { PATH: `${build}:${process.env.PATH}` } });
    for (const [, target] of read(page).matchAll(/(?:\]\(|src=")([^)"#]+)/g)) {
      assert.ok(existsSync(join(root, dirname(page), target)), target);
    }
  });
}

test('the reference and both manual pages name every command and option', () => {
  const commands = [...output(['--help']).matchAll(/^ {2}([a-z]+) [[A-Z]/gm)].map((found) => found[1]);
  const options = commands.flatMap((command) => output([command, '--help']).match(/(?<=^ {2})--[a-z]+/gm));
  assert.ok(options.includes('--skip'));
  for (const path of ['docs/commands.md', 'packaging/recreo.en.scd', 'packaging/recreo.es.scd']) {
    assert.deepEqual([...commands, ...options].filter((word) => !new RegExp(`[\`* ]${word}\\b`).test(read(path))), [], path);
  }
});

test('completion offers commands, games, options and rules', () => {
  const complete = (line) => output(['-c', `source "$0"; COMP_WORDS=(${line}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _recreo; echo "\${COMPREPLY[*]}"`,
    join(root, 'packaging/recreo.bash')], { program: 'bash', env: { PATH: `${build}:${process.env.PATH}`, LANG: 'es' } }).trim();
  assert.equal(complete('recreo re'), 'resume replay review');
  assert.equal(complete("recreo play ''"), 'turtludo tesoros bola9');
  assert.equal(complete('recreo simulate bola9 --s'), '--seats --seed --skip');
  assert.equal(complete('recreo play bola9 --rule b'), 'bounces=');
  assert.equal(complete("recreo resume ''"), '');
});
