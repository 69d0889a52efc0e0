// What a stranger does with the project: clone it, build it, install it, package it.
import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { BUILD_MS, building, checkout, cloneAfresh, removeCheckout, shell } from './checkout.mjs';
import { openDesk } from './desk.mjs';
import { moodleName } from './grade_sheets.mjs';
import { sample, zipOf } from './grading.mjs';
import { Server } from './server.mjs';
import { commandsIn, output, pages, readJson, run, scratch } from './support.mjs';

const home = scratch();
const unpacked = scratch();
const watch = ['play', 'turtludo', '--seats', 'cpu,cpu', '--seed', '1', '--save', 'game.json'];

/** The pages for somebody who has only just cloned it. */
const FIRST_PAGES = ['README.md', 'README.es.md', 'docs/students.md', 'docs/students.es.md'];

async function expectToServe(context, program) {
  const server = await Server.open(context, { program });
  assert.match((await server.ask('')).text, /connect-src 'self'/);
  const args = ['play', 'turtludo', '--seats', 'human,cpu', '--server', server.address];
  assert.match(output(args, { program, cwd: scratch(), input: 'l\n'.repeat(1000) }), /wins!\n$/);
  await server.stop();
}

/** Makes a folder in which pkg-config finds only the libraries that Recreo cannot do without. */
function copyEssentialLibraries(folder) {
  for (const name of ['ncursesw', 'jansson']) {
    shell(`cp "$(pkg-config --variable=pcfiledir ${name})/${name}.pc" .`, folder);
  }
}

test('in a lab with make, but no ninja, apt or optional library, it builds, and says what it lacks', () => {
  const bin = scratch();
  const libraries = scratch();
  for (const name of readdirSync('/usr/bin').filter((tool) => !/^(ninja|sudo|apt|dpkg)/.test(tool))) {
    symlinkSync(join('/usr/bin', name), join(bin, name));
  }
  copyEssentialLibraries(libraries);
  cloneAfresh();
  const env = { ...building, PATH: bin, PKG_CONFIG_LIBDIR: libraries };
  const options = { program: join(checkout, 'scripts/play'), cwd: scratch(), env, timeout: BUILD_MS };
  const { stdout, stderr } = run(watch, options);
  assert.match(stdout, /wins!\n$/, stderr);
  assert.match(stderr, /no online play.*no window.*no grader/s);
  assert.ok(existsSync(join(checkout, 'build/Makefile')));
  assert.deepEqual(readdirSync(join(checkout, 'build/solutions')), ['acumula_tesoros', 'bola9', 'turtludo']);
  assert.equal(run(['rules'], options).stderr, '');
});

test('a clone builds and plays, from any folder, with only the game on its output', () => {
  cloneAfresh();
  const cwd = scratch();
  const program = join(checkout, 'scripts/play');
  const played = output(watch, { program, cwd, env: building, timeout: BUILD_MS });
  assert.match(played, /^TurtLudo\. Seed 1\..*wins!\n$/s);
  assert.ok(existsSync(join(cwd, 'game.json')));
});

test('it grades a class and serves a table too', async (context) => {
  const program = join(checkout, 'scripts/play');
  const graded = run(['grade', 'turtludo', join(checkout, 'examples/class')], { program, cwd: scratch() });
  assert.match(graded.stdout, /right: passed/);
  output(['serve', '--help'], { program, env: building }); // which builds the page
  await expectToServe(context, program);
});

/** A page's commands, in its blocks and in its sentences. */
function commandsToType(page) {
  const prose = readFileSync(join(checkout, page), 'utf8').replaceAll(/^```.*?^```/gms, '');
  const spans = [...prose.matchAll(/`([^`]+)`/g)].map((found) => found[1]);
  const inline = spans.filter((span) => /^(scripts\/|build\/|\.\/|cc |recreo |man )/.test(span));
  const lines = `${commandsIn(page, 'bash')}${commandsIn(page, 'sh')}`.split('\n').filter(Boolean);
  return [...new Set([...lines, ...inline])];
}

/** What a command must do: [exit status, what it prints]. */
function outcomeOf(command) {
  if (command.includes('./a.out')) return [1, /La entrada terminó/];
  if (command.includes('--show')) return [0, /«/];
  if (command.includes('examples/class')) return [1, /--show \d+/];
  if (command.includes(' grade ')) return [0, /\b40 (of|de) 40/];
  if (command.includes('--out')) return [0, /^$/];
  return [0, /./];
}

for (const page of FIRST_PAGES) {
  test(`every command of ${page} works as typed`, () => {
    // The first is running now, and tests/ports/windows_build.test.mjs runs the second.
    const runElsewhere = ['scripts/test', 'scripts/windows'];
    const commands = commandsToType(page).filter((line) => !runElsewhere.includes(line));
    assert.ok(commands.length > 4);
    for (const command of commands) {
      // Only join.test.mjs lets a server listen beyond this machine, in a network of its own.
      // The desk would wait for a browser; docs.test.mjs marks the same class.
      const line = /--lan\b| marks /.test(command) ? `${command} --help` : command;
      const options = { program: 'bash', cwd: checkout, input: 'q\n', env: building, timeout: BUILD_MS };
      const { status, stdout, stderr } = run(['-c', line], options);
      const [expected, printed] = outcomeOf(command);
      assert.equal(status, expected, `${command}\n${stdout}${stderr}`);
      assert.match(stdout + stderr, printed, command);
    }
  });
}

test('the commands that the other docs give for a checkout run', () => {
  const others = pages().filter((page) => !FIRST_PAGES.includes(page));
  const commands = others.map((page) => commandsIn(page, 'bash')).join('\n');
  // All but the one that is running now.
  const script = commands.replaceAll(/^scripts\/test.*/gm, '');
  shell(`exec < <(yes n | sed '1~400s/n/q/')\n${script}`, checkout, { env: { HOME: home } });
  const deb = readdirSync(join(checkout, 'build/package')).find((name) => name.endsWith('.deb'));
  copyFileSync(join(checkout, 'build/package', deb), join(unpacked, 'recreo.deb'));
});

for (const compiler of ['gcc', 'clang']) {
  test(`${compiler} builds it optimised with no warning`, () => {
    shell(`CC=${compiler} cmake -G Ninja -B build/${compiler} -DRECREO_WEB=OFF
      cmake --build build/${compiler}`, checkout);
    const commands = readJson(join(checkout, 'build', compiler, 'compile_commands.json'));
    assert.match(commands[0].command, new RegExp(`^\\S*${compiler} .* -Werror .*-O2 .* -Wall `));
    const program = join(checkout, 'build', compiler, 'recreo');
    assert.equal(output(watch, { program, cwd: scratch() }), output(watch, { cwd: scratch() }));
  });
}

test('without the graphics libraries it builds clean, plays, and says what it lacks', () => {
  const libraries = scratch();
  const cwd = scratch();
  const program = join(checkout, 'build/bare/recreo');
  copyEssentialLibraries(libraries);
  shell(`cmake -G Ninja -B build/bare -DRECREO_WEB=OFF
    cmake --build build/bare`, checkout, { env: { PKG_CONFIG_LIBDIR: libraries } });
  output(watch, { program, cwd });
  output(['export', 'game.json', 'game.csv'], { program, cwd });
  for (const args of [['--ui', 'window'], ['export', 'game.json', 'game.png'], ['serve']]) {
    const { status, stderr } = run(args, { program, cwd });
    assert.equal(status, 2);
    assert.match(stderr, args[0] === 'serve' ? /built without online play/ : /built without the window/);
  }
});

test('the package names the libraries that it needs', () => {
  const needs = shell('dpkg-deb --extract recreo.deb .; dpkg-deb --field recreo.deb Depends', unpacked);
  const libraries = ['libc6', 'libncursesw6', 'libjansson4', 'libsdl2', 'libcairo2', 'libpangocairo',
    'libevent', 'libcurl', 'libqrcodegen', 'libarchive', 'libseccomp'];
  for (const name of libraries) assert.ok(needs.includes(name), name);
  assert.doesNotMatch(needs, /-dev/);
});

/** A student's program links with the library, which exports just what its header declares. */
function expectLibrary(prefix) {
  const cwd = scratch();
  const library = shell(`dirname "$(find "${prefix}" -name librecreo.so)"`, cwd).trim();
  const env = { PKG_CONFIG_PATH: join(library, 'pkgconfig'), LD_LIBRARY_PATH: library };
  for (const example of ['acumula_tesoros.c', 'library/acumula_tesoros.c']) {
    const source = join(prefix, 'share/doc/recreo/examples', example);
    const played = shell(`cc -std=c11 -Wall -Werror "${source}" $(pkg-config --cflags --libs recreo)
      ./a.out 1 < <(yes n)`, cwd, { env });
    assert.match(played, /Riqueza del jugador 2/);
  }
  const header = readFileSync(join(prefix, 'include/recreo/acumula_tesoros.h'), 'utf8');
  const declared = header.match(/(?<=^\w+ )\w+(?=\()/gm).sort();
  const symbols = (options, folder) => shell(`nm --dynamic --just-symbols ${options}`, folder).split('\n');
  assert.deepEqual(symbols('--defined-only librecreo.so', library).filter(Boolean).sort(), declared);
  const used = symbols('--undefined-only a.out', cwd);
  assert.deepEqual(declared.filter((name) => !used.includes(name)), []);
}

/** Moodle's zip, with programs that print no rows, is graded into a report, and the desk shows it. */
async function expectToMarkAClass(context, program) {
  const cwd = scratch();
  const [right, wrong] = ['s04.py', 'h02.c'].map((name) => sample(`handed_in/tesoros/${name}`));
  assert.doesNotMatch(right + wrong, /@recreo/);
  const zip = zipOf({
    [`${moodleName('Ana Paz_11')}/tarea.py`]: { text: right },
    [`${moodleName('Beto Muñoz_12')}/tarea.c`]: { text: wrong },
  });
  const { status, stderr } = run(['grade', 'tesoros', zip, '--report', 'r'], { program, cwd });
  assert.equal(status, 1, stderr);
  assert.match(readFileSync(join(cwd, 'r/index.html'), 'utf8'), /Ana Paz.*Beto Muñoz/s);

  const desk = await openDesk(cwd, { program });
  context.after(() => desk.stop());
  async function served(path) {
    const response = await fetch(new URL(path, desk.link));
    assert.equal(response.status, 200, path);
    return response.text();
  }
  const [, script] = (await served('')).match(/<script type="module" src="(.*?)"/);
  assert.match(await served(script), /^import /m);
  const { criteria, students } = JSON.parse(await served('class'));
  const failed = ({ marks }) => criteria.filter((_, i) => marks[i].status === 'failed').map(({ id }) => id);
  assert.deepEqual(students.map((one) => [one.name, one.status, failed(one)]), [
    ['Ana Paz', 'passed', []],
    ['Beto Muñoz', 'failed', ['chance']],
  ]);
}

const trees = { 'the installed tree': join(home, '.local'), 'the unpacked package': join(unpacked, 'usr') };

for (const [name, prefix] of Object.entries(trees)) {
  test(`${name} is whole, and works with the checkout gone`, async (context) => {
    removeCheckout();
    const cwd = scratch();
    const program = join(prefix, 'bin/recreo');
    assert.match(output([...watch, '--lang', 'es'], { program, cwd }), /gana!\n$/);
    const examples = join(prefix, 'share/doc/recreo/examples/class');
    const graded = run(['grade', 'turtludo', examples], { program, cwd });
    assert.match(graded.stdout, /right: passed, 40 of 40/);
    await expectToMarkAClass(context, program);
    await expectToServe(context, program);
    output(['export', 'game.json', 'board.png'], { program, cwd });
    assert.equal(readFileSync(join(cwd, 'board.png')).readUInt32BE(16), 620);

    const shared = ['recreo/recreo.html', 'bash-completion/completions/recreo',
      'icons/hicolor/scalable/apps/recreo.svg'];
    for (const file of shared) assert.ok(existsSync(join(prefix, 'share', file)), file);
    assert.equal(shell('desktop-file-validate share/applications/recreo.desktop', prefix), '');
    const manuals = shell('man -l share/man/man6/recreo.6; man -l share/man/es/man6/recreo.6', prefix);
    assert.match(manuals, /EXIT STATUS.*ESTADO DE SALIDA/s);
    expectLibrary(prefix);
  });
}
