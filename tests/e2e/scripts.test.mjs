// How the scripts install things, against stand-ins for apt and Homebrew.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { output, root, run, scratch } from './support.mjs';

/** Gives a function that runs install_for, on a machine with only these programs and the few that lib.sh needs. */
function machineWith(programs) {
  const folder = scratch();
  const bin = join(folder, 'bin');
  mkdirSync(bin);
  cpSync(join(root, 'scripts/lib.sh'), join(folder, 'scripts/lib.sh'));
  for (const tool of ['bash', 'dirname', 'env', 'grep', 'mkdir', 'rm', 'tr']) symlinkSync(output(['-c', `command -v ${tool}`], { program: 'sh' }).trim(), join(bin, tool));
  for (const [name, script] of Object.entries({ sudo: '"$@"', ...programs })) writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return () => run(['--norc', '-euo', 'pipefail', '-c', 'source scripts/lib.sh; install_for play test; echo "${PKG_CONFIG_PATH:-}"'], { program: 'bash', cwd: folder, env: { PATH: bin, BASH_COMPAT: '3.2' } });
}

test('a package that the system lacks is named and left out, and the rest are installed', () => {
  const install = machineWith({
    'dpkg-query': 'case $3 in libclang-rt-dev) exit 1;; ninja-build) [ -e installed ] && echo ii;; *) echo ii;; esac',
    'apt-cache': '[ "$2" = libclang-rt-dev ] || echo "  Candidate: 1.0"',
    'apt-get': 'case "$*" in *libclang-rt-dev*) exit 100;; install*) echo "apt-get $*"; : > installed;; esac',
  });
  const { status, stderr } = install();
  assert.equal(status, 0, stderr);
  assert.match(stderr, /left out: libclang-rt-dev\napt-get install .* ninja-build\n$/);
  assert.equal(install().stderr, '');
});

test("with Homebrew its packages are named, and its libraries found; with neither, Debian's are", () => {
  const { stderr, stdout } = machineWith({ brew: 'echo /opt/homebrew' })();
  assert.match(stderr, /brew install cmake ninja .*jansson/);
  assert.match(stdout, /\/opt\/homebrew\/opt\/ncurses\/lib\/pkgconfig/);
  assert.match(machineWith({})().stderr, /equivalents of: gcc .*libjansson-dev/);
});

test('no script uses what bash 3.2 lacks', () => {
  const later = /\b(mapfile|readarray|coproc)\b|\b(declare|local) -[Anlu]|\$\{\w+(,|\^|@[A-Za-z])|&>>|\|&|;;&|\[-\d+\]\}|\[\[ -v |globstar|wait -n/;
  const scripts = [...readdirSync(join(root, 'scripts')).map((name) => `scripts/${name}`), '.ci/run', 'packaging/recreo.bash'].filter((name) => !name.endsWith('.mjs'));
  assert.deepEqual(scripts.filter((name) => later.test(readFileSync(join(root, name), 'utf8'))), []);
  assert.match('mapfile -t lines', later);
});
