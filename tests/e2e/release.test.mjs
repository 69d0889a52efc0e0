// What a stranger does with the project: clone it, build it, install it, package it.
import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { clone, shell } from './checkout.mjs';
import { Server } from './server.mjs';
import { commandsIn, output, pages, run, scratch } from './support.mjs';

const checkout = clone();
const [home, unpacked] = [scratch(), scratch()];
const watch = ['play', 'turtludo', '--seats', 'cpu,cpu', '--seed', '1', '--save', 'game.json'];

async function expectToServe(context, program) {
  const server = await Server.open(context, { program });
  assert.match((await server.ask('')).text, /connect-src 'self'/);
  const played = output(['play', 'turtludo', '--seats', 'human,cpu', '--server', server.address], { program, cwd: scratch(), input: 'l\n'.repeat(1000) });
  assert.match(played, /wins!\n$/);
  await server.stop();
}

test('a clone builds and plays, from any folder, with only the game on its output', () => {
  const cwd = scratch();
  assert.match(output(watch, { program: join(checkout, 'scripts/play'), cwd, timeout: 1_500_000 }), /^TurtLudo\. Seed 1\..*wins!\n$/s);
  assert.ok(existsSync(join(cwd, 'game.json')));
});

test('it grades a class and serves a table too', async (context) => {
  const program = join(checkout, 'scripts/play');
  assert.match(run(['grade', 'turtludo', join(checkout, 'examples/class')], { program, cwd: scratch() }).stdout, /right: passed/);
  output(['serve', '--help'], { program }); // which builds the page
  await expectToServe(context, program);
});

test('the commands that the docs give for a checkout run', () => {
  // All but the one that is running now.
  const script = pages().map((page) => commandsIn(page, 'bash')).join('\n').replaceAll(/^scripts\/test.*/gm, '');
  shell(`exec < <(yes n | sed '1~400s/n/q/')\n${script}`, checkout, { env: { HOME: home } });
  const deb = readdirSync(join(checkout, 'build/package')).find((name) => name.endsWith('.deb'));
  copyFileSync(join(checkout, 'build/package', deb), join(unpacked, 'recreo.deb'));
});

for (const compiler of ['gcc', 'clang']) {
  test(`${compiler} builds it optimised with no warning`, () => {
    shell(`CC=${compiler} cmake -G Ninja -B build/${compiler} -DRECREO_STRICT=ON -DRECREO_WEB=OFF; cmake --build build/${compiler}`, checkout);
    assert.equal(output(watch, { program: join(checkout, 'build', compiler, 'recreo'), cwd: scratch() }), output(watch, { cwd: scratch() }));
  });
}

test('without the graphics libraries it builds clean, plays, and says what it lacks', () => {
  const [libraries, cwd, program] = [scratch(), scratch(), join(checkout, 'build/bare/recreo')];
  shell(`for name in ncursesw jansson; do cp "$(pkg-config --variable=pcfiledir $name)/$name.pc" "${libraries}"; done
    PKG_CONFIG_LIBDIR="${libraries}" cmake -G Ninja -B build/bare -DRECREO_STRICT=ON -DRECREO_WEB=OFF; cmake --build build/bare`, checkout);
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
  for (const name of ['libc6', 'libncursesw6', 'libjansson4', 'libsdl2', 'libcairo2', 'libpangocairo', 'libevent', 'libcurl', 'libqrcodegen', 'libarchive']) assert.ok(needs.includes(name), name);
  assert.doesNotMatch(needs, /-dev/);
});

for (const [name, prefix] of [['the installed tree', join(home, '.local')], ['the unpacked package', join(unpacked, 'usr')]]) {
  test(`${name} is whole, and works with the checkout gone`, async (context) => {
    rmSync(checkout, { recursive: true, force: true });
    const [cwd, program] = [scratch(), join(prefix, 'bin/recreo')];
    assert.match(output([...watch, '--lang', 'es'], { program, cwd }), /gana!\n$/);
    assert.match(run(['grade', 'turtludo', join(prefix, 'share/doc/recreo/examples/class')], { program, cwd }).stdout, /right: passed, 40 of 40/);
    await expectToServe(context, program);
    output(['export', 'game.json', 'board.png'], { program, cwd });
    assert.equal(readFileSync(join(cwd, 'board.png')).readUInt32BE(16), 620);

    for (const file of ['recreo/recreo.html', 'bash-completion/completions/recreo', 'icons/hicolor/scalable/apps/recreo.svg']) {
      assert.ok(existsSync(join(prefix, 'share', file)), file);
    }
    assert.equal(shell('desktop-file-validate share/applications/recreo.desktop', prefix), '');
    assert.match(shell('man -l share/man/man6/recreo.6; man -l share/man/es/man6/recreo.6', prefix), /EXIT STATUS.*ESTADO DE SALIDA/s);

    const library = shell(`dirname "$(find "${prefix}" -name librecreo.so)"`, cwd).trim();
    assert.match(shell(`cc -std=c11 -Wall -Werror "${prefix}/share/doc/recreo/examples/acumula_tesoros.c" $(pkg-config --cflags --libs recreo)
      ./a.out 1 < <(yes n)`, cwd, { env: { PKG_CONFIG_PATH: join(library, 'pkgconfig'), LD_LIBRARY_PATH: library } }), /Riqueza del jugador 2/);
    const declared = readFileSync(join(prefix, 'include/recreo/acumula_tesoros.h'), 'utf8').match(/(?<=^\w+ )\w+(?=\()/gm);
    assert.deepEqual(shell('nm --dynamic --defined-only --just-symbols librecreo.so', library).trim().split('\n').sort(), declared.sort());
  });
}
