// How the scripts install and build, on machines that have only some tools. apt, sudo and Homebrew are
// stand-ins.
import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { output, root, run, scratch } from './support.mjs';

const SHELL_TOOLS = ['bash', 'dirname', 'env', 'getconf', 'grep', 'mkdir', 'rm', 'tr', 'uname'];
const COMPILER = ['cc', 'as', 'ld'];

/** A copy of the scripts and the solutions, for a user who is not root and has nothing but a shell. */
class Machine {
  constructor() {
    this.folder = scratch();
    this.bin = scratch();
    for (const path of ['scripts', 'examples', 'CMakePresets.json', 'cmake/page.cmake']) {
      fs.cpSync(join(root, path), join(this.folder, path), { recursive: true });
    }
    this.install(...SHELL_TOOLS);
    this.pretend({ id: 'echo 1000' });
  }

  /** Gives it these real programs. */
  install(...tools) {
    for (const tool of tools) {
      fs.symlinkSync(output(['-c', `command -v ${tool}`], { program: 'sh' }).trim(), join(this.bin, tool));
    }
    return this;
  }

  /** Gives it stand-ins, each a line of shell. */
  pretend(programs) {
    for (const [name, script] of Object.entries(programs)) {
      fs.writeFileSync(join(this.bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    }
    return this;
  }

  type(line) {
    const env = { PATH: this.bin, BASH_COMPAT: '3.2' };
    return run(['--norc', '-euo', 'pipefail', '-c', line], { program: 'bash', cwd: this.folder, env });
  }

  installPackages() {
    return this.type('source scripts/lib.sh; install_for play test; echo "${PKG_CONFIG_PATH:-}"');
  }
}

/** It lacks ninja-build, which it can install, and libclang-rt-dev, which it cannot. */
const DEBIAN = {
  'dpkg-query': `shift 2; for name; do case $name in
    libclang-rt-dev) ;;
    ninja-build) [ -e installed ] && echo "ii $name;" || echo "rc $name;";;
    *) echo "ii $name;";;
    esac; done; exit 1`,
  'apt-cache': '[ "$2" = libclang-rt-dev ] || echo "  Candidate: 1.0"',
  'apt-get': 'case "$*" in *libclang-rt-dev*) exit 100;; install*) echo "apt-get $*"; : > installed;; esac',
};
const SUDO = { sudo: 'echo "sudo ran" >&2; "$@"' };

test('a package that the system lacks is named and left out, and the rest are installed', () => {
  const machine = new Machine().pretend({ ...DEBIAN, ...SUDO });
  const { status, stderr } = machine.installPackages();
  assert.equal(status, 0, stderr);
  assert.match(stderr, /left out: libclang-rt-dev\nsudo ran\napt-get install .* ninja-build\n$/);
  assert.equal(machine.installPackages().stderr, '');
});

test('sudo is announced before it is used, and root does without it', () => {
  const { stderr } = new Machine().pretend({ ...DEBIAN, ...SUDO }).installPackages();
  assert.match(stderr, /^Recreo will now use sudo, .* install: ninja-build libclang-rt-dev\nsudo ran\n/);
  const asRoot = new Machine().pretend({ ...DEBIAN, ...SUDO, id: 'echo 0' }).installPackages();
  assert.match(asRoot.stderr, /apt-get install/);
  assert.doesNotMatch(asRoot.stderr, /sudo/);
});

test('somebody whom sudo refuses is asked once, and told what is missing', () => {
  const machine = new Machine().pretend({ ...DEBIAN, sudo: 'echo "sudo refused" >&2; exit 1' });
  const first = machine.installPackages();
  assert.equal(first.status, 0);
  assert.equal(first.stderr.match(/sudo refused/g).length, 1);
  const second = machine.installPackages().stderr;
  assert.match(second, /^Without sudo .*: ninja-build libclang-rt-dev\nTo try sudo again, delete .*\n$/);

  fs.rmSync(second.match(/delete (.*)/)[1]);
  assert.match(machine.pretend(SUDO).installPackages().stderr, /apt-get install/);
});

test("with Homebrew its packages are named, and its libraries found; with neither, Debian's are", () => {
  const { stderr, stdout } = new Machine().pretend({ brew: 'echo /opt/homebrew' }).installPackages();
  assert.match(stderr, /brew install cmake ninja .*jansson/);
  assert.match(stdout, /\/opt\/homebrew\/opt\/ncurses\/lib\/pkgconfig/);
  assert.match(new Machine().installPackages().stderr, /equivalents of: gcc .*libjansson-dev/);
});

for (const [name, programs] of [['no apt', {}], ['apt but no sudo', DEBIAN]]) {
  test(`with only cc and ${name}, scripts/play builds the three solutions and says what is missing`, () => {
    const machine = new Machine().install(...COMPILER).pretend(programs);
    const { status, stdout, stderr } = machine.type('scripts/play');
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /This machine lacks: cmake pkg-config msgfmt make\n/);
    assert.doesNotMatch(stderr, /not found/);
    const commands = stderr.match(/(?<=you can play it: ).*/g);
    assert.equal(commands.length, 3);
    for (const command of commands) assert.match(machine.type(command).stdout, /La entrada terminó/);
  });
}

test('a missing compiler or library is named, and no solution is offered that was not built', () => {
  const tools = { cmake: '', make: '', msgfmt: '', 'pkg-config': '[ "$2" != jansson ]' };
  const { status, stderr } = new Machine().pretend(tools).type('scripts/play');
  assert.equal(status, 2);
  assert.match(stderr, /This machine lacks: cc jansson\n$/);
});

// Only the real cmake/page.cmake, which looks on the PATH alone. Its inner build writes the page at once.
const PAGE_PROJECT = `cmake_minimum_required(VERSION 3.21)
project(page NONE)
if(RECREO_PAGE)
  file(WRITE \${RECREO_PAGE} "the page")
  return()
endif()
set(RECREO_WEB ON)
set(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)
set(CMAKE_INSTALL_DATADIR share)
include(cmake/page.cmake)
`;

for (const builder of ['ninja', 'make']) {
  test(`with ${builder}, scripts/web finds a clang that was installed after the first build`, () => {
    const machine = new Machine().install('cmake', builder).pretend({ 'wasm-ld': '', esbuild: '' });
    fs.writeFileSync(join(machine.folder, 'CMakeLists.txt'), PAGE_PROJECT);
    fs.writeFileSync(join(machine.folder, 'cmake/wasi.cmake'), '');
    const before = machine.type('scripts/web');
    assert.equal(before.status, 1);
    assert.match(before.stderr, /^The page cannot be built without: clang$/m);

    const after = machine.pretend({ clang: '' }).type('scripts/web');
    assert.equal(after.status, 0, after.stderr);
    assert.equal(fs.readFileSync(after.stdout.trim(), 'utf8'), 'the page');
  });
}

test('no script uses what bash 3.2 lacks', () => {
  const later = [
    /\b(mapfile|readarray|coproc)\b/,
    /\b(declare|local) -[Anlu]/,
    /\$\{\w+(,|\^|@[A-Za-z])/,
    /&>>|\|&|;;&/,
    /\[-\d+\]\}/,
    /\[\[ -v /,
    /globstar/,
    /wait -n/,
  ];
  const usesLater = (text) => later.some((feature) => feature.test(text));
  const scripts = fs.readdirSync(join(root, 'scripts')).filter((name) => !name.endsWith('.mjs'));
  const paths = [...scripts.map((name) => `scripts/${name}`), '.ci/run', 'packaging/recreo.bash'];
  assert.deepEqual(paths.filter((path) => usesLater(fs.readFileSync(join(root, path), 'utf8'))), []);
  assert.ok(usesLater('mapfile -t lines'));
});
