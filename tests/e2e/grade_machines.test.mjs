// Grading on machines that are set up otherwise than this one. tests/ports/linux.test.mjs has the real
// releases.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { folderOf, grade, messageOf, sample, statuses } from './grading.mjs';
import { OVER_THE_LIMIT, hoarder, scanning, telling, told } from './sandbox.mjs';
import { build, onPath, recreo, root, run, scratch } from './support.mjs';

const right = sample('plain/turtludo.py');
const firstOnPath = (folder) => ({ PATH: `${folder}:${process.env.PATH}` });
const askPython = (code) => execFileSync('python3', ['-c', code], { encoding: 'utf8' }).trim();
const python = askPython('import sys; print(sys.executable)');

function scripts(files) {
  const folder = folderOf(files);
  for (const name of Object.keys(files)) chmodSync(join(folder, name), 0o755);
  return folder;
}

/** Gives its folder, and that of its packages. */
function virtualEnvironment(interpreter, ...flags) {
  const folder = join(scratch(), 'venv');
  execFileSync(interpreter, ['-m', 'venv', '--without-pip', ...flags, folder]);
  const version = askPython('import sys; print("python%d.%d" % sys.version_info[:2])');
  return { bin: join(folder, 'bin'), packages: join(folder, 'lib', version, 'site-packages') };
}

test("with a bubblewrap that has no --size, it grades, and the folder's size is still limited", () => {
  const env = firstOnPath(scripts({ bwrap: `#!/bin/sh
case " $* " in *" --size "*) echo "bwrap: Unknown option --size" >&2; exit 1 ;; esac
exec ${onPath('bwrap')} "$@"` }));
  const [ana, bea] = grade(['turtludo', folderOf({ 'ana.py': right, 'bea.py': hoarder })], { env });
  assert.equal(ana.status, 'passed');
  assert.match(messageOf(bea), OVER_THE_LIMIT);
});

test('where AppArmor forbids the sandbox, the refusal gives commands that allow it', () => {
  const tools = scripts({
    bwrap: '#!/bin/sh\nprintf "bwrap: " >&2; echo "setting up uid map: Permission denied" >&2; exit 1',
    sudo: '#!/bin/sh\necho "sudo $*"; [ "$1" != tee ] || cat',
  });
  // The grader is shown a setting of the test's own, as a user who is not root.
  const refusalWith = (setting) =>
    run(['--unshare-user', '--uid', '1000', '--dev-bind', '/', '/', '--ro-bind',
      folderOf({ apparmor_restrict_unprivileged_userns: setting }), '/proc/sys/kernel', recreo, 'grade',
      'turtludo', folderOf({ 'ana.py': right })], { program: onPath('bwrap'), env: firstOnPath(tools) });
  assert.doesNotMatch(refusalWith('0\n').stderr, /AppArmor/);
  const { status, stderr } = refusalWith('1\n');
  assert.equal(status, 2);
  assert.match(stderr, /AppArmor forbids it.*bwrap: setting up uid map/);
  assert.doesNotMatch(stderr, /no-sandbox/);
  const typed = run(['-c', stderr.match(/^ {2}.*/gm).join('\n')], { program: 'sh', env: firstOnPath(tools) });
  assert.deepEqual(typed.stdout.trim().split('\n'), [
    'sudo tee /etc/apparmor.d/recreo',
    `abi <abi/4.0>, profile recreo "${realpathSync(build)}/recreo-grader" flags=(unconfined) { userns, }`,
    'sudo apparmor_parser -r /etc/apparmor.d/recreo',
  ]);
});

test('the package puts its profile only where AppArmor can read it, and takes it away', () => {
  const profile = { 'usr/share/recreo/recreo.apparmor': 'the profile' };
  const older = folderOf({ ...profile, 'etc/apparmor.d/abi/3.0': '' });
  const newer = folderOf({ ...profile, 'etc/apparmor.d/abi/4.0': '' });
  const hasItAfter = (script, action, system) => {
    execFileSync(join(root, 'packaging/debian', script), [action], { env: { DPKG_ROOT: system } });
    return existsSync(join(system, 'etc/apparmor.d/recreo'));
  };
  assert.equal(hasItAfter('postinst', 'configure', older), false);
  assert.equal(hasItAfter('postinst', 'configure', newer), true);
  assert.equal(hasItAfter('postrm', 'upgrade', newer), true);
  assert.equal(hasItAfter('postrm', 'remove', newer), false);
});

for (const name of ['scanf', '__isoc99_scanf', '__isoc23_scanf']) {
  test(`${name} is known to want a number`, () => {
    const source = scanning.replace('<stdio.h>',
      `<stddef.h>\nint scanf(const char *, ...) __asm__("${name}");`);
    const cwd = folderOf({ 'a.c': source, commands: 'G 1 0 0 3000 0 0 0 0 0\n' });
    execFileSync('gcc', ['-w', 'a.c', join(root, 'src/grader/run/helpers/shim.c'), '-ldl'], { cwd });
    // The helper stops a game once its commands end, so they are held open until it has asked.
    const script = 'mkfifo held; (cat commands held) | ./a.out 3<&0 </dev/null | (head -n 2; : >held)';
    assert.match(run(['-c', script], { program: 'sh', cwd }).stdout, /QN\d/);
  });
}

test('python3 may be a link, or a virtual environment that was made from one', () => {
  const links = scratch();
  symlinkSync(python, join(links, 'python3'));
  const plain = folderOf({ 'ana.py': right });
  assert.deepEqual(statuses(grade(['turtludo', plain], { env: firstOnPath(links) })), { ana: 'passed' });
  for (const flag of ['--symlinks', '--copies']) {
    const { bin, packages } = virtualEnvironment(join(links, 'python3'), flag);
    writeFileSync(join(packages, 'colours.py'), 'RED = 31');
    const folder = folderOf({ 'ana.py': telling('from colours import RED as found') });
    assert.equal(told(grade(['turtludo', folder], { env: firstOnPath(bin) })[0]), 31, flag);
  }
});

test('a missing turtle is named once, and holds back only the programs that import it', () => {
  const turtle = askPython('import importlib.util; print(importlib.util.find_spec("turtle").origin)');
  const home = scratch(), library = join(home, 'lib', turtle.split('/').at(-2));
  // A Python of links to this one's library, but for that module.
  execFileSync('sh', ['-ec',
    'mkdir -p "$0" "$1/bin"; ln -s "${2%/*}"/* "$0"; rm "$0/turtle.py"; cp "$3" "$1/bin/python3"', library,
    home, turtle, python]);
  const drawing = `import turtle\n${right}`;
  const folder = folderOf({ 'ana.py': drawing, 'bea.py': drawing, 'eva.py': `# no turtle here\n${right}` });
  const gradeAs = (game, env) => run(['grade', game, folder, '--json', '--no-sandbox'], { env });
  const { stdout, stderr } = gradeAs('turtludo', firstOnPath(join(home, 'bin')));
  assert.equal(stderr.match(/has no turtle.*python3-tk/g)?.length, 1, stderr);
  assert.deepEqual(statuses(JSON.parse(stdout)), { ana: 'unsure', bea: 'unsure', eva: 'passed' });
  assert.match(messageOf(JSON.parse(stdout)[0]), /not here[^]*No module named 'turtle'/);
  assert.equal(gradeAs('turtludo').stderr, '');
});
