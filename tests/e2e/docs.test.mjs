// The docs tell the truth: their commands run, their links lead somewhere, and they name every command and
// option. The commands that need a checkout are run by release.test.mjs.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import test from 'node:test';

import { build, commandsIn, output, pages, root, scratch } from './support.mjs';

const read = (path) => readFileSync(join(root, path), 'utf8');

/** Runs a script as somebody who has installed Recreo, and gives its output. */
function asInstalled(script, cwd, env = {}) {
  const PATH = `${build}:${process.env.PATH}`;
  return output(['-ec', script], { program: 'bash', cwd, env: { PATH, ...env } });
}

/** What a page's headings are called in links, by GitHub's rule. */
function anchorsIn(page) {
  const headings = read(page).replaceAll(/^```.*?^```/gms, '').match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading.toLowerCase().replaceAll(/[^\p{L}\d -]/gu, '').replaceAll(' ', '-')
  );
}

const oneLine = (text) => text.replaceAll(/\s+/g, ' ').trim();

for (const page of [...pages(), 'CHANGELOG.md']) {
  test(`${page}: its commands run and its links lead somewhere`, () => {
    const cwd = scratch();
    cpSync(join(root, 'examples'), join(cwd, 'examples'), { recursive: true });
    // A game that waits for a person is quit.
    asInstalled(`exec < <(yes q)\n${commandsIn(page, 'sh')}`, cwd);
    for (const [link, file, anchor] of read(page).matchAll(/(?:\]\(|src=")([^)"#]*)#?([^)"]*)/g)) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(join(root, target)), link);
      if (anchor) assert.ok(anchorsIn(target).includes(anchor), link);
    }
  });
}

for (const [language, sheet] of [['', 'grades.csv'], ['.es', 'notas.csv']]) {
  const page = `docs/teachers${language}.md`;
  test(`${page}: its commands grade the examples, and print the fault that it and the students' show`, () => {
    const cwd = scratch();
    cpSync(join(root, 'examples'), join(cwd, 'examples'), { recursive: true });
    const printed = asInstalled(commandsIn(page, 'sh'), cwd);
    const feedback = oneLine(printed.match(/^no_bounce: .*\n(?: .*\n)+/m)[0]);
    const [, fault, game] = read(page).match(/^```text\n( {2}\S[^`]*?recreo grade).* (--show \d+)/m);
    const studentsPage = read(`docs/students${language}.md`);
    const quoted = studentsPage.match(/(?<=^> ).*/gm).join(' ');
    for (const example of [fault, game, quoted, studentsPage.match(/--show \d+/)[0]]) {
      assert.ok(feedback.includes(oneLine(example)), `${example}\nis not in\n${feedback}`);
    }
    assert.match(readFileSync(join(cwd, sheet), 'utf8'), /^no_bounce,[^,]*,5\.4,35\.1,45,/m);
  });
}

test("docs/logs.md shows the referee's own words", () => {
  const shown = read('docs/logs.md').match(/^```text\n(.*?)^```/ms)[1];
  assert.equal(oneLine(asInstalled(commandsIn('docs/logs.md', 'sh'), scratch())), oneLine(shown));
});

const GAMES = ['turtludo', 'tesoros', 'bola9'];

for (const [page, lang] of [['docs/rules.md', 'en'], ['docs/rules.es.md', 'es']]) {
  test(`${page} has the rules that the program prints; UPDATE=1 rewrites it`, () => {
    const printed = GAMES.map((game) => output(['rules', game, '--lang', lang]).replace(/^.*\n\n/, ''));
    const text = read(page).replaceAll(/(?<=^```text\n).*?(?=^```$)/gms, () => printed.shift());
    assert.deepEqual(printed, []);
    if (process.env.UPDATE) writeFileSync(join(root, page), text);
    assert.equal(read(page), text);
  });
}

for (const [page, lang] of [['docs/students.md', 'en'], ['docs/students.es.md', 'es']]) {
  test(`${page}: the lines that it says to print are those of the rules, in C and in Python`, () => {
    for (const game of GAMES) {
      const rules = output(['rules', game, '--lang', lang]).replaceAll(/\s+/g, ' ');
      const row = read(page).split('\n').find((line) => line.startsWith(`| \`${game}\` |`));
      const lines = row.match(/(?<=`)print[^`]*/g);
      assert.equal(lines.length, 2);
      for (const line of lines) assert.ok(rules.includes(line), line);
    }
  });
}

test("the rules name the header's seven functions, and lead to the grader unless they are lively", () => {
  const declared = read('include/recreo/acumula_tesoros.h').match(/(?<=^\w+ )\w+(?=\()/gm);
  const listed = output(['rules', 'tesoros']).match(/(?<=^ {2})\w+[A-Z]\w+(?= )/gm);
  assert.deepEqual(listed, declared.filter((name) => name !== 'sembrarAzar'));
  assert.match(output(['rules']), /Java or Python: recreo grade/);
  const changed = output(['rules', 'turtludo', '--rule', 'six=pass']);
  assert.match(changed, /^ {2}recreo grade turtludo my_file.c --rule six=pass$/m);
  assert.doesNotMatch(output(['rules', 'turtludo', '--rule', 'roll=two']), /recreo grade/);
});

test("the reference's script for VPL grades the files that VPL names", () => {
  const cwd = scratch();
  cpSync(join(root, 'examples/class/no_bounce.py'), join(cwd, 'mi tarea.py'));
  const variables = "export VPL_SUBFILE0='mi tarea.py' VPL_SUBFILES='mi tarea.py'\n";
  writeFileSync(join(cwd, 'vpl_environment.sh'), variables);
  const script = read('docs/grading.md').match(/^cat > vpl_execution.*?^chmod.*?$/ms)[0];
  const printed = asInstalled(`${script}\n./vpl_execution`, cwd);
  assert.match(printed, /^Grade :=>> \d+$/m);
});

test('the reference and both manual pages name every command and option', () => {
  const commands = [...output(['--help']).matchAll(/^ {2}([a-z]+) +[[A-Z]/gm)].map((found) => found[1]);
  const options = commands.flatMap((name) => output([name, '--help']).match(/(?<=^ {2})--[a-z-]+/gm));
  assert.ok(options.includes('--skip'));
  for (const path of ['docs/commands.md', 'packaging/recreo.en.scd', 'packaging/recreo.es.scd']) {
    const isNamed = (word) => new RegExp(`[\`* ]${word}\\b`).test(read(path));
    assert.deepEqual([...commands, ...options].filter((word) => !isNamed(word)), [], path);
  }
});

test("the grader's and the desk's own pages explain each of their options", () => {
  const common = ['--lang', '--ascii', '--help', '--version', '--lively'];
  for (const [command, page] of [['grade', 'grading'], ['marks', 'desk'], ['marks', 'desk.es']]) {
    const rows = read(`docs/${page}.md`).match(/^\|.*/gm).join('\n');
    const options = output([command, '--help']).match(/(?<=^ {2})--[a-z-]+/gm);
    const missing = options.filter((option) => !common.includes(option) && !rows.includes(`\`${option}`));
    assert.deepEqual(missing, [], page);
  }
});

test('completion offers commands, games, options and rules', () => {
  const complete = (line) =>
    asInstalled(`source packaging/recreo.bash
    set +e
    COMP_WORDS=(${line})
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
    _recreo
    echo "\${COMPREPLY[*]}"`, root, { LANG: 'es' }).trim();
  assert.equal(complete('recreo re'), 'resume replay review');
  assert.equal(complete("recreo play ''"), 'turtludo tesoros bola9');
  assert.equal(complete('recreo simulate bola9 --s'), '--seats --seed --skip');
  assert.equal(complete('recreo play bola9 --rule b'), 'bounces= boost=');
  assert.equal(complete('recreo se'), 'serve');
  assert.equal(complete('recreo grade bola9 --n'), '--no-sandbox');
  assert.equal(complete("recreo grade bola9 --format ''"), 'vpl gradescope');
  assert.equal(complete('recreo m'), 'marks');
  assert.equal(complete('recreo marks reports --s'), '--separator --student --set --scale');
  assert.equal(complete('recreo marks reports --separator s'), 'semicolon');
  assert.equal(complete('recreo marks reports --scale 1'), '1-7');
  assert.equal(complete("recreo marks ''"), '');
  assert.equal(complete('recreo grade bola9 --a'), '--again --ascii');
  assert.equal(complete('recreo serve --c'), '--codes');
  assert.equal(complete('recreo --o'), '--online');
  assert.equal(complete("recreo resume ''"), '');
});
