// The docs tell the truth: their commands run, their links lead somewhere, and they name every command and option.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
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

for (const [page, sheet] of [['docs/teachers.md', 'grades.csv'], ['docs/teachers.es.md', 'notas.csv']]) {
  test(`${page}: its commands grade the examples, and find the fault that it shows`, () => {
    const cwd = scratch();
    cpSync(join(root, 'examples'), join(cwd, 'examples'), { recursive: true });
    const printed = output(['-ec', commandsIn(page, 'sh')], { program: 'bash', cwd, env: { PATH: `${build}:${process.env.PATH}` } });
    const heading = read(page).match(/^```text\n( {2}\S.*\n)/m)[1];
    assert.ok(printed.match(/^no_bounce: .*\n(?: .*\n)+/m)[0].includes(heading), printed);
    assert.match(readFileSync(join(cwd, sheet), 'utf8'), /^no_bounce,[^,]*,failed,/m);
  });
}

test("the reference's script for VPL grades the files that VPL names", () => {
  const cwd = scratch();
  cpSync(join(root, 'examples/class/no_bounce.py'), join(cwd, 'mi tarea.py'));
  writeFileSync(join(cwd, 'vpl_environment.sh'), "export VPL_SUBFILE0='mi tarea.py' VPL_SUBFILES='mi tarea.py'\n");
  const script = read('docs/grading.md').match(/^cat > vpl_execution.*?^chmod.*?$/ms)[0];
  const printed = output(['-ec', `${script}\n./vpl_execution`], { program: 'bash', cwd, env: { PATH: `${build}:${process.env.PATH}` } });
  assert.match(printed, /^Grade :=>> \d+$/m);
});

test('the reference and both manual pages name every command and option', () => {
  const commands = [...output(['--help']).matchAll(/^ {2}([a-z]+) +[[A-Z]/gm)].map((found) => found[1]);
  const options = commands.flatMap((command) => output([command, '--help']).match(/(?<=^ {2})--[a-z-]+/gm));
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
  assert.equal(complete('recreo play bola9 --rule b'), 'bounces= boost=');
  assert.equal(complete('recreo se'), 'serve');
  assert.equal(complete('recreo grade bola9 --n'), '--no-sandbox');
  assert.equal(complete("recreo grade bola9 --format ''"), 'vpl gradescope');
  assert.equal(complete("recreo resume ''"), '');
});
