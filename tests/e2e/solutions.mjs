// The three solutions in examples/, and how the tests build and feed them.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { root, run, scratch } from './support.mjs';

export const ARROWS = { Up: '\x1b[A', Down: '\x1b[B', Right: '\x1b[C', Left: '\x1b[D' };

/** 300 arrows in no short cycle, in which a ball could go round for ever. */
export const shots = Array.from({ length: 300 }, (_, i) => Object.keys(ARROWS)[((i * i * i) % 101) % 4]);

/** Each game's file, and an input that is enough for a whole game. */
export const solutions = {
  turtludo: { name: 'turtludo', input: `4\n${'l\n'.repeat(2000)}` },
  tesoros: { name: 'acumula_tesoros', input: 's\nn\nn\n'.repeat(1000) },
  bola9: { name: 'bola9', input: shots.map((key) => ARROWS[key]).join('') },
};

export const sourceOf = (game) => join(root, 'examples', `${solutions[game].name}.c`);

/** Builds a solution, which must give no warning, and returns the program's path. */
export function compile(game, { compiler = 'cc', options = [] } = {}) {
  const program = join(scratch(), `${solutions[game].name}.exe`);
  const args = ['-Wall', '-Wextra', sourceOf(game), ...options, '-o', program];
  const { status, stderr } = run(args, { program: compiler });
  assert.deepEqual([status, stderr], [0, '']);
  return program;
}

// Pauses take no time. The clock moves only if IDLE is set: then no key comes, and the waits add up.
const PRETEND_TIME = `#include <poll.h>
#include <stdlib.h>
#include <time.h>
static time_t milliseconds;
int __real_poll(struct pollfd *watched, nfds_t count, int timeout);
int __wrap_poll(struct pollfd *watched, nfds_t count, int timeout) {
    if (count > 0 && !getenv("IDLE")) return __real_poll(watched, count, timeout);
    if (getenv("IDLE")) milliseconds += timeout;
    return 0;
}
time_t __wrap_time(time_t *copy) { (void)copy; return milliseconds / 1000; }
`;

/** As compile, under the sanitizers, and with a pretend clock so that a whole game takes a moment. */
export function compileHurried(game) {
  const clock = join(scratch(), 'clock.c');
  writeFileSync(clock, PRETEND_TIME);
  const sanitizers = ['-fsanitize=address,undefined', '-fno-sanitize-recover=all'];
  return compile(game, { options: [clock, '-Wl,--wrap=poll,--wrap=time', ...sanitizers] });
}

/** The referee's verdict on what a program printed. */
export function verdictOn(game, printed) {
  return JSON.parse(run(['check', game, '-', '--json'], { input: printed }).stdout)[0];
}
