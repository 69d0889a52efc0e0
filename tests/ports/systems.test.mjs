// All but the window compiles for macOS and FreeBSD, with their own headers and no warning. Nothing is linked
// or run.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { root } from '../e2e/support.mjs';
import { condaFolder } from './conda.mjs';

const zig = join(condaFolder('zig', ['zig=0.15']), 'bin/zig');

// The libraries' headers are Debian's, set apart from the rest of Linux's.
const LIBRARIES = {
  jansson: 'jansson*.h',
  ncursesw: 'curses.h term.h termcap.h unctrl.h ncurses_dll.h',
  libarchive: 'archive*.h',
  vterm: 'vterm*.h',
  libevent: 'event2',
  libcurl: '*/curl',
  qrcodegen: 'qrcodegen/*.h',
};

for (const [system, target] of [['Darwin', 'aarch64-macos'], ['FreeBSD', 'x86_64-freebsd']]) {
  test(`it compiles for ${target}`, () => {
    const folder = join(root, 'build', target);
    const headers = join(folder, 'headers');
    mkdirSync(headers, { recursive: true });
    for (const [name, patterns] of Object.entries(LIBRARIES)) {
      execFileSync('sh', ['-c', `cp -R -p ${patterns} "$0"`, headers], { cwd: '/usr/include' });
      writeFileSync(join(headers, `${name}.pc`),
        `Name: ${name}\nDescription: headers\nVersion: 99\nCflags: -I\${pcfiledir}\n`);
    }
    const env = { ...process.env, PKG_CONFIG_LIBDIR: headers,
      ZIG_GLOBAL_CACHE_DIR: join(root, 'build/zig-cache') };
    const cmake = (...args) => {
      const { status, stdout, stderr } = spawnSync('cmake', args, { cwd: root, env, encoding: 'utf8' });
      assert.equal(status, 0, stdout.slice(-3000) + stderr);
      return stdout;
    };
    cmake('-B', folder, '-G', 'Ninja', `-DCMAKE_SYSTEM_NAME=${system}`,
      `-DCMAKE_C_COMPILER=${zig};cc;-target;${target}`, '-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY',
      '-DCMAKE_INSTALL_NAME_TOOL=true', '-DCMAKE_C_FLAGS=-UNDEBUG', '-DIconv_IS_BUILT_IN=ON',
      '-DRECREO_STRICT=ON', '-DRECREO_WEB=OFF', '-DRECREO_GRAPHICS=OFF');
    const objects = execFileSync('ninja', ['-C', folder, '-t', 'targets', 'all'], { encoding: 'utf8' }).match(
      /^CMakeFiles\/(core|native|grader|online)\.dir\/\S+\.c\.o(?=:)/gm,
    );
    assert.ok(
      ['os/posix/child', 'os/bsd/sandbox', 'server/http', 'client/transport', 'intake/unpack',
        'curses/device'].every((part) => objects.some((object) => object.includes(part))),
    );
    cmake('--build', folder, '--target', ...objects);
  });
}
