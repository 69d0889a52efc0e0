// What the tests of the sandbox share, on this machine and on others.
import assert from 'node:assert/strict';

import { messageOf } from './grading.mjs';

/** A Python program that tells the value of `found` by crashing with it. */
export const telling = (steps) => `${steps}\nimport json\nraise RuntimeError("found " + json.dumps(found))\n`;

export function told(one) {
  const found = messageOf(one)?.match(/RuntimeError: found (.*)/);
  assert.ok(found, `${one.student}: ${messageOf(one)}`);
  return JSON.parse(found[1]);
}

export const OVER_THE_LIMIT = /together took more than 1024 MiB/;

/** It holds 1,600 MiB in four processes, each within its own limit. `prepare` runs first. */
export const greedy = (prepare = '') => `import ctypes, os, threading
${prepare}
def take():
    for i in range(4):
        if os.fork() == 0:
            os.setsid()
            kept = b"x" * (400 << 20)
            threading.Event().wait(60)
            os._exit(0)
    threading.Event().wait(60)
threading.Thread(target=take).start()
threading.Event().wait(60)
`;

/** It writes 1,200 MiB, in files that are each within their limit. */
export const hoarder = `import threading
for i in range(300):
    with open("f%d" % i, "wb") as file: file.write(bytes(4 << 20))
threading.Event().wait(60)
`;

/** Its one question wants a number. */
export const scanning = `#include <stdio.h>
int main(void) { int number; return scanf("%d", &number); }
`;
