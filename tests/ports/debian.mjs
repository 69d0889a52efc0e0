// Packages of other releases of Debian. They are unpacked under build/, and nothing is installed.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, symlinkSync,
  writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';

import { root } from '../e2e/support.mjs';

const KEYS = '/usr/share/keyrings/debian-archive-keyring.gpg';

/** A root file system with these packages, and all that they depend on. */
export function debianRoot(release, packages) {
  const folder = join(root, 'build/debian', release), receipt = join(folder, 'receipt');
  const tree = join(folder, 'root'), archives = join(folder, 'cache/archives');
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === packages.join(' ')) return tree;
  rmSync(folder, { recursive: true, force: true });
  for (const part of ['lists/partial', 'cache/archives/partial', 'parts', 'root/usr']) {
    mkdirSync(join(folder, part), { recursive: true });
  }
  writeFileSync(join(folder, 'status'), '');
  writeFileSync(join(folder, 'list'),
    `deb [signed-by=${KEYS}] http://deb.debian.org/debian ${release} main\n`);
  const places = { 'Etc::SourceList': 'list', 'Etc::SourceParts': 'parts', 'State::Lists': 'lists',
    'State::status': 'status', Cache: 'cache' };
  const options = Object.entries(places).map(([name, part]) => `-oDir::${name}=${join(folder, part)}`);
  const apt = (...args) =>
    execFileSync('apt-get', [...options, `-oAPT::Sandbox::User=${userInfo().username}`, '-qq', ...args]);
  apt('update');
  apt('install', '--download-only', '--no-install-recommends', ...packages);
  for (const name of readdirSync(archives).filter((file) => file.endsWith('.deb'))) {
    execFileSync('dpkg-deb', ['--extract', join(archives, name), tree]);
  }
  for (const name of ['bin', 'lib', 'lib64']) {
    if (!existsSync(join(tree, name))) symlinkSync(`usr/${name}`, join(tree, name));
  }
  writeFileSync(receipt, packages.join(' '));
  return tree;
}
