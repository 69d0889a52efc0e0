// A fresh clone of the project as it stands, and a shell in it.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { output, root, scratch } from './support.mjs';

export const shell = (script, cwd, options = {}) =>
  output(['-euo', 'pipefail', '-c', script], { program: 'bash', cwd, timeout: 1_500_000, ...options });

/**
 * Changes not yet committed are in it too, and nothing that git ignores. It is set as on Windows, to turn
 * line endings into CRLF.
 */
export function clone() {
  const [origin, folder] = [join(scratch(), 'origin.git'), join(scratch(), 'my recreo')];
  const git = (...args) =>
    output(['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], { program: 'git',
      cwd: root });
  git('init', '--quiet', '--bare', origin);
  git('--git-dir', origin, '--work-tree', root, 'add', '--all');
  git('--git-dir', origin, '--work-tree', root, 'commit', '--quiet', '--message', 'The project');
  git('clone', '--quiet', '--config', 'core.autocrlf=true', pathToFileURL(origin).href, folder);
  return folder;
}
