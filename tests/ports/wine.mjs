// recreo.exe, built and run under Wine, in a prefix of the tests' own.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';

import { root, run } from '../e2e/support.mjs';

execFileSync(join(root, 'scripts/windows'), { stdio: ['ignore', 'ignore', 'inherit'] });

export const folder = join(root, 'build/windows');
export const exe = join(folder, 'recreo.exe');
export const wineVariables = { WINEPREFIX: join(root, 'build/wine'), WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=' };

// Its services are started apart, or they would hold the first program's pipes open.
const quietly = { env: { ...process.env, ...wineVariables }, stdio: 'ignore' };
mkdirSync(wineVariables.WINEPREFIX, { recursive: true });
spawnSync('wineserver', ['--persistent'], quietly);
execFileSync('wine', ['wineboot'], quietly);
after(() => spawnSync('wineserver', ['--kill'], quietly));

/** With random addresses, one start in some hundreds finds Wine's own fixed place taken. */
const underWine = (program) => ['--addr-no-randomize', 'wine', program];
export const wine = underWine(exe);

/** As `run`. */
export const runExe = (args, { env, program = exe, ...options } = {}) =>
  run([...underWine(program), ...args], { program: 'setarch', env: { ...wineVariables, ...env },
    timeout: 1_500_000, ...options });

export const onWindows = (path) => `Z:${path.replaceAll('/', '\\')}`;
