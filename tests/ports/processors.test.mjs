// The same games on other processors, under qemu: 64-bit ARM, and 32-bit ARM, whose files need wide offsets.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { root, run, scratch } from '../e2e/support.mjs';
import { testSameResults } from './results.mjs';

// The C library comes too, for iconv's modules.
const LIBRARIES = ['libjansson-dev', 'libncurses-dev', 'libc6'];

/** Gives the arguments with which qemu runs it. */
function buildFor(architecture, triplet, processor) {
  const folder = join(root, 'build', architecture);
  const libraries = join(folder, 'libraries');
  const tool = (program, ...args) =>
    execFileSync(program, args, { cwd: root, encoding: 'utf8',
      env: { ...process.env, PKG_CONFIG_LIBDIR: `${libraries}/usr/lib/${triplet}/pkgconfig`,
        PKG_CONFIG_SYSROOT_DIR: libraries } });
  if (!existsSync(libraries)) {
    tool('bash', '-ec', 'source scripts/lib.sh; fetch_foreign "$@"', 'fetch', architecture, libraries,
      ...LIBRARIES);
  }
  // Without the shared library, the static one is linked.
  rmSync(`${libraries}/usr/lib/${triplet}/libncursesw.so`, { force: true });
  tool('cmake', '-B', folder, '-G', 'Ninja', '-DCMAKE_SYSTEM_NAME=Linux',
    `-DCMAKE_SYSTEM_PROCESSOR=${processor}`, `-DCMAKE_C_COMPILER=${triplet}-gcc`, '-DRECREO_STRICT=ON',
    '-DRECREO_WEB=OFF');
  tool('cmake', '--build', folder, '--target', 'recreo');
  return ['-L', libraries, join(folder, 'recreo')];
}

for (const [architecture, triplet, processor] of [
  ['arm64', 'aarch64-linux-gnu', 'aarch64'],
  ['armhf', 'arm-linux-gnueabihf', 'arm'],
]) {
  describe(processor, () => {
    const command = buildFor(architecture, triplet, processor);
    const runThere = (args, options) =>
      run([...command, ...args], { program: `qemu-${processor}`, ...options });
    testSameResults(runThere);

    test('a file of 5 GiB is seen, and refused for its size', () => {
      const path = join(scratch(), 'huge.json');
      writeFileSync(path, '');
      truncateSync(path, 5 * 2 ** 30);
      assert.match(runThere(['review', path]).stderr, /larger than the limit/);
    });
  });
}
