// A fresh clone of the project as it stands, and a shell in it.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { build, output, root, scratch } from './support.mjs';

/**
 * Every clone is made here, because ccache knows a source by its path. So there is one at a time:
 * cmake/schedule.cmake keeps apart the tests that make them.
 */
export const checkout = join(build, 'clones/my recreo');

/**
 * The variables for a build in it. All have the same flags, so each source is compiled only once by each
 * compiler, and any warning fails.
 */
export const building = { CC: 'gcc', CFLAGS: '-Werror', CMAKE_C_COMPILER_LAUNCHER: 'ccache',
  CCACHE_DIR: join(build, 'clones/cache'), CCACHE_DEPEND: '1', GLIBC_TUNABLES: process.env.GLIBC_TUNABLES };

export const BUILD_MS = 1_500_000;

export const shell = (script, cwd, { env } = {}) =>
  output(['-euo', 'pipefail', '-c', script], { program: 'bash', cwd, timeout: BUILD_MS,
    env: { ...building, ...env } });

export const removeCheckout = () => rmSync(checkout, { recursive: true, force: true });
process.on('exit', removeCheckout);

/**
 * Changes not yet committed are in it too, and nothing that git ignores. It is set as on Windows, to turn
 * line endings into CRLF.
 */
export function cloneAfresh() {
  const origin = join(scratch(), 'origin.git');
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'core.compression=0'];
  const git = (...args) =>
    output([...settings.flatMap((setting) => ['-c', setting]), ...args], { program: 'git', cwd: root });
  removeCheckout();
  git('init', '--quiet', '--bare', origin);
  git('--git-dir', origin, '--work-tree', root, 'add', '--all');
  git('--git-dir', origin, '--work-tree', root, 'commit', '--quiet', '--message', 'The project');
  git('clone', '--quiet', '--config', 'core.autocrlf=true', pathToFileURL(origin).href, checkout);
}
