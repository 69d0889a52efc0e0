// Programs and zips that would do harm. Each is bounded, so that a limit that fails harms nothing.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { faulty, folderOf, grade, honest, messageOf, sample, statuses, zipOf } from './grading.mjs';
import { environment, recreo, root, run, scratch, until } from './support.mjs';

/** The program says how far it got by crashing with it. */
const attempt = (steps) =>
  `done = 0\ntry:\n${
    steps.replace(/^/gm, '    ')
  }\nexcept (OSError, MemoryError):\n    pass\nraise RuntimeError("got " + repr(done))\n`;
const reached = (one) => messageOf(one).match(/RuntimeError: got (.*)/)[1];

test('each is stopped, harms nothing, and the rest of the class is graded', async (context) => {
  let connections = 0;
  const server = createServer((socket) => {
    connections++;
    socket.destroy();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  context.after(() => server.close());
  const outside = folderOf({ 'secret.txt': 'the answers' }), temporary = scratch();
  const marker = `recreo_fork_${process.pid}`;
  const folder = folderOf({
    'ana.c': honest,
    'loop.c': 'int main(void) { for (volatile long i = 0; i < 200000000000; i++); }',
    'sleep.py': 'import time\nfor i in range(3): time.sleep(60)',
    'block.py': 'import threading\nthreading.Event().wait(90)',
    'flood.py': 'for i in range(300000): print("x" * 1000)',
    'fork.py': `import os, threading\n${
      attempt(
        `for i in range(200):
    if os.fork() == 0:
        os.setsid()
        os.closerange(0, 64)
        os.execv("/bin/sleep", ["${marker}", "60"])
    done += 1`,
      )
    }`,
    'disk.py': attempt(
      'for i in range(300):\n    with open("f%d" % i, "wb") as f: f.write(bytes(1 << 20))\n    done += 1',
    ),
    'memory.py': `import mmap\nkept = []\n${
      attempt(
        'for i in range(30):\n    kept.append(mmap.mmap(-1, 100 << 20, mmap.MAP_PRIVATE))\n    done += 100',
      )
    }`,
    'read.py': attempt(`done = open(${JSON.stringify(join(outside, 'secret.txt'))}).read()`),
    'write.py': attempt(`open(${JSON.stringify(join(outside, 'new.txt'))}, "w").close()\ndone = 1`),
    'include.c': `#include ${JSON.stringify(join(outside, 'secret.txt'))}\nint main(void) {}`,
    'call.py': `import socket\n${
      attempt(`socket.create_connection(("127.0.0.1", ${server.address().port}), 5)\ndone = 1`)
    }`,
    // The filter allows no such socket, and so hides whether there is a network behind it.
    'network.py': attempt('import os\ndone = os.readlink("/proc/self/ns/net")'),
    'zoe.cpp': faulty,
  });
  const grades = grade(['tesoros', folder, '--threads', '4'], { env: { TMPDIR: temporary } });
  const of = Object.fromEntries(grades.map((one) => [one.student, one]));
  assert.deepEqual(grades.filter(({ score }) => score > 0).map(({ student, score }) => [student, score]), [[
    'ana',
    40,
  ], ['zoe', 35]]);
  assert.match(messageOf(of.loop), /hangs/);
  assert.match(messageOf(of.flood), /prints without end/);
  assert.match(messageOf(of.block), /waits for something/);
  assert.match(messageOf(of.sleep), /ends without playing/);
  assert.ok(reached(of.fork) < 12, messageOf(of.fork));
  assert.ok(reached(of.disk) < 100, messageOf(of.disk));
  assert.ok(reached(of.memory) > 0 && reached(of.memory) < 800, messageOf(of.memory));
  for (const name of ['read', 'write', 'call']) assert.equal(reached(of[name]), '0', name);
  assert.match(reached(of.network), /^'net:/);
  assert.notEqual(reached(of.network), `'${readlinkSync('/proc/self/ns/net')}'`);
  assert.doesNotMatch(JSON.stringify(grades), /the answers/);
  assert.deepEqual(readdirSync(outside), ['secret.txt']);
  assert.deepEqual(readdirSync(temporary), []);
  await until(() => spawnSync('pgrep', ['-f', `^${marker}`]).status === 1,
    () => 'the forked processes to end', 10);
  await sleep(100);
  assert.equal(connections, 0);
});

test('what a limit kept from being seen is untested, and what a crash did has failed', () => {
  const example = (name) => readFileSync(join(root, 'examples/class', name), 'utf8');
  const wordy = example('right.py').replace('    if dado != 6:', '    print(("x" * 999 + "\\n") * 400)\n$&');
  const [crashing, cut] = grade(['turtludo', folderOf({ 'a.py': example('crashes.py'), 'b.py': wordy })]);
  assert.equal(cut.status, 'unsure');
  assert.match(messageOf(cut, 'capture'), /too seldom[^]*limit on time or output/);
  assert.equal(cut.score, null);
  assert.match(messageOf(crashing, 'capture'), /too seldom.*crashes or hangs too soon/);
});

test('a submission of 400 C files is graded, and so is the next', () => {
  const parts = Array.from({ length: 399 }, (_, i) => [`many/part${i}.c`, `int part${i};`]);
  const folder = folderOf({ ...Object.fromEntries(parts), 'many/main.c': honest, 'zoe.c': honest });
  assert.deepEqual(grade(['tesoros', folder]).map(({ score }) => score), [40, 40]);
});

/** Once games are being played, `disturb` gets the grader, and a way to signal the program. */
async function gradeDisturbed(disturb) {
  const name = `disturbed_${process.pid}.py`;
  // A game takes a few milliseconds, which pgrep can miss every time. So the twentieth takes longer.
  const slow = `import os, time
open("games", "ab", 0).write(b".")
while os.path.getsize("games") == 20 and time.process_time() < 1.5: pass
${sample('plain/turtludo.py')}`;
  const grader = spawn(recreo, ['grade', 'turtludo', folderOf({ [name]: slow }), '--json'], {
    env: environment(),
  });
  let printed = '';
  grader.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  const closed = once(grader, 'close');
  const pattern = `^[^ ]*python[^ ]* .*${name}`;
  await until(() => spawnSync('pgrep', ['-cf', pattern], { encoding: 'utf8' }).stdout > 1);
  await disturb(grader,
    (signal) => assert.equal(spawnSync('pkill', [`-${signal}`, '-f', pattern]).status, 0));
  await closed;
  return JSON.parse(printed).map(({ status, score }) => [status, score]);
}

test('a run that is suspended for long, or killed, is not held against the student', async () => {
  const suspended = await gradeDisturbed(async (grader, signalProgram) => {
    signalProgram('STOP');
    await sleep(500);
    grader.kill('SIGSTOP');
    await sleep(11000);
    grader.kill('SIGCONT');
    await sleep(500);
    signalProgram('CONT');
  });
  assert.deepEqual(suspended, [['passed', 40]]);
  assert.deepEqual(await gradeDisturbed((_, signalProgram) => signalProgram('KILL')), [['passed', 40]]);
});

test('a zip keeps to its folder, and what is left out is named', () => {
  const outside = folderOf({ 'model.c': honest }), temporary = scratch();
  const grades = grade(['tesoros', zipOf({
    'ana.c': { text: honest },
    '../../escaped.c': { text: honest },
    [join(outside, 'absolute.c')]: { text: honest },
    'link.c': { link: join(outside, 'model.c') },
    'huge/main.c': { zeros: 200 << 20 },
    'video/main.c': { text: honest },
    'video/demo.mp4': { zeros: 20 << 20 },
    'Muñoz Íñigo\\tarea ñ.c': { text: honest, encoding: 'cp850' },
    '__MACOSX/._ana.c': { text: 'x' },
  })], { env: { TMPDIR: temporary } });
  assert.deepEqual(grades.filter(({ status }) => status === 'passed').map(({ student }) => student), ['ana',
    'Muñoz Íñigo', 'video']);
  assert.deepEqual(grades.slice(3).map((one) => [one.status, messageOf(one).split('left out. ')[1]]), [
    ['unsure', 'Its name leads out of the zip.'],
    ['unsure', 'Its name leads out of the zip.'],
    ['unsure', 'It is a link, and links are not followed.'],
    ['unsure', 'It is too large.'],
  ]);
  assert.deepEqual(readdirSync(outside), ['model.c']);
  assert.deepEqual(readdirSync(temporary), []);
});

test("a link in a class's folder is not followed", () => {
  const folder = folderOf({ 'ana.c': honest });
  symlinkSync(join(folder, 'ana.c'), join(folder, 'copycat.c'));
  assert.deepEqual(statuses(grade(['tesoros', folder])), { ana: 'passed', copycat: 'unsure' });
});

test('with no sandbox it refuses to start, unless it is told to', () => {
  const folder = folderOf({ 'ana.c': honest }), tools = scratch();
  for (const tool of ['sh', 'gcc', 'as', 'ld']) symlinkSync(join('/usr/bin', tool), join(tools, tool));
  const refused = run(['grade', 'tesoros', folder], { env: { PATH: tools } });
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /bubblewrap/);
  assert.deepEqual(statuses(grade(['tesoros', folder, '--no-sandbox'], { env: { PATH: tools } })), {
    ana: 'passed',
  });
});

test('Ctrl-C keeps the marks so far', async () => {
  const folder = folderOf({ 'ana.c': honest, 'slow.py': 'import threading\nthreading.Event().wait(90)' });
  const sheet = join(scratch(), 'grades.csv'), temporary = scratch();
  const child = spawn(recreo, ['grade', 'tesoros', folder, '--threads', '1', '--csv', sheet], {
    env: environment({ TMPDIR: temporary }),
  });
  let said = '';
  child.stderr.on('data', (chunk) => {
    said += chunk;
  });
  await until(() =>
    readdirSync(temporary).some((name) => existsSync(join(temporary, name, 'worker-0/program/slow.py')))
  );
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'close'), [null, 'SIGINT']);
  assert.match(said, /1 of the 2/);
  assert.match(readFileSync(sheet, 'utf8'), /\nana,[^,]*,passed,40,40/);
  assert.match(readFileSync(sheet, 'utf8'), /\nslow,[^,]*,+Grading was stopped before/);
  assert.deepEqual(readdirSync(temporary), []);
});
