// Programs that Debian lacks.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { root } from '../e2e/support.mjs';

/**
 * A folder under build/ that holds these packages of conda-forge's. With no `platform` they are this
 * machine's.
 */
export function condaFolder(name, packages, platform) {
  const folder = join(root, 'build/conda', name), receipt = join(folder, 'receipt');
  const wanted = [...(platform ? ['--platform', platform] : []), ...packages];
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === wanted.join(' ')) return folder;
  rmSync(folder, { recursive: true, force: true });
  execFileSync('micromamba', ['create', '--yes', '--quiet', '--prefix', folder, '--override-channels', '-c',
    'conda-forge', ...wanted]);
  writeFileSync(receipt, wanted.join(' '));
  return folder;
}
