// The filter of system calls, the limit on memory as a whole, and what a killed grader leaves. Each program
// is bounded, so that a guard that fails harms nothing.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { folderOf, grade, messageOf } from './grading.mjs';
import { OVER_THE_LIMIT, greedy, telling, told } from './sandbox.mjs';
import { environment, recreo, scratch, until } from './support.mjs';

const gradeOne = (source, ...flags) => grade(['tesoros', folderOf({ 'a.py': source }), ...flags])[0];

test('system calls that no game needs are refused', () => {
  // With these arguments, each would fail or change nothing.
  const calls = {
    unshare: '0',
    setns: '-1, 0',
    clone: 'c.getpid, ctypes.create_string_buffer(64), 0x10000200, None',
    mount: 'None, None, None, 0, None',
    ptrace: '2, 0, None, None',
    process_vm_readv: '0, None, 0, None, 0, 0',
    shmget: '0, 0, 0',
    msgget: '0x7ec7e0, 0',
    memfd_create: 'None, 0',
    socket: '2, -1, 0',
    mmap: 'None, 0, 0, 0x21, -1, 0',
  };
  const program = telling(`import ctypes, errno
c = ctypes.CDLL(None, use_errno=True)
found = []
${
  Object.entries(calls).map(([name, values]) =>
    `ctypes.set_errno(0)\nc.${name}(${values})\nfound += ["${name}"] * (ctypes.get_errno() == errno.ENOSYS)`
  ).join('\n')
}`);
  assert.deepEqual(told(gradeOne(program)), Object.keys(calls));
  assert.deepEqual(told(gradeOne(program, '--no-sandbox')), []);
});

test('threads and local sockets work, /dev/zero is only read, and a refused call is no failure', () => {
  assert.deepEqual(told(gradeOne(telling(`import mmap, socket, threading
ours, theirs = socket.socketpair()
threading.Thread(target=theirs.send, args=[b"hi"]).start()
zero = open("/dev/zero", "r+b")
found = [ours.recv(2).decode(), list(zero.read(2))]
try: mmap.mmap(zero.fileno(), 4096)
except OSError: found.append("not mapped")`))), ['hi', [0, 0], 'not mapped']);
  assert.equal(gradeOne('import socket\nsocket.socket()').status, 'unsure');
});

test("a submission's processes share one limit on memory, even if they hide their maps", () => {
  const folder = folderOf({ 'plain.py': greedy(), 'hidden.py': greedy('ctypes.CDLL(None).prctl(4, 0)') });
  const grades = grade(['tesoros', folder, '--threads', '1']);
  assert.deepEqual(grades.map(({ status }) => status), ['unsure', 'unsure']);
  for (const one of grades) assert.match(messageOf(one), OVER_THE_LIMIT);
});

test('memory that forks share is counted once', () => {
  assert.equal(told(gradeOne(telling(`import os, threading
found = 0
if not os.path.exists("once"):
    open("once", "w").close()
    kept = b"x" * (300 << 20)
    for i in range(5):
        if os.fork() == 0:
            threading.Event().wait(1)
            os._exit(0)
    found = sum(os.wait()[1] == 0 for i in range(5))`))), 5);
});

test("the next run removes a killed grader's folder, and nothing else", async (context) => {
  const temporary = scratch(), env = { TMPDIR: temporary };
  const slow = folderOf({ 'slow.py': 'import threading\nthreading.Event().wait(90)' });
  async function startGrader() {
    const known = readdirSync(temporary);
    const grader = spawn(recreo, ['grade', 'tesoros', slow], { env: environment(env), stdio: 'ignore' });
    context.after(() => grader.kill('SIGKILL'));
    const isItsFolder = (name) => !known.includes(name) && existsSync(join(temporary, name, 'worker-0'));
    const folder = await until(() => readdirSync(temporary).find(isItsFolder));
    grader.kill('SIGSTOP');
    return { grader, folder };
  }
  const living = await startGrader(), killed = await startGrader();
  killed.grader.kill('SIGKILL');
  await once(killed.grader, 'close');
  const linked = folderOf({ grading: '' });
  symlinkSync(linked, join(temporary, 'recreo-link'));
  mkdirSync(join(temporary, 'recreo-other'));
  assert.ok(existsSync(join(temporary, killed.folder)));

  grade(['tesoros', folderOf({ 'a.py': '' })], { env });
  assert.deepEqual(readdirSync(temporary).sort(), [living.folder, 'recreo-link', 'recreo-other'].sort());
  assert.deepEqual(readdirSync(linked), ['grading']);
});
