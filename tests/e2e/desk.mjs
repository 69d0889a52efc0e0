// What the marking desk's tests share with its benchmark and its picture.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { environment, output, readJson, recreo, root, run, scratch } from './support.mjs';

/** A new folder with a copy of a stored report in it, as `r`. */
export function withReport(fixture) {
  const cwd = scratch();
  cpSync(join(root, 'tests/saves', fixture), join(cwd, 'r'), { recursive: true });
  return cwd;
}

/** Gives what it printed. Some programs fail, as they should. */
export function gradeInto(cwd, ...args) {
  const { status, stdout, stderr } = run(['grade', ...args, '--report', 'r'], { cwd, timeout: 1_200_000 });
  assert.ok(status === 0 || status === 1, `status ${status}: ${stderr}`);
  return stdout;
}

/** Leaves a student's record as a regrade does that is stopped before it comes to them. */
export function interrupt(cwd, id) {
  const path = join(cwd, `r/recreo-data/${id}.json`);
  writeFileSync(path, JSON.stringify({ ...readJson(path), interrupted: true }));
}

export const marks = (cwd, ...args) => run(['marks', 'r', ...args], { cwd });

/** By the students' names. */
export function finalMarks(cwd, ...args) {
  const results = JSON.parse(output(['marks', 'r', '--json', ...args], { cwd }));
  return Object.fromEntries(results.map((result) => [result.student, result]));
}

export const criterionOf = ({ criteria }, wanted) => criteria.find(({ id }) => id === wanted);

/** Starts the desk of `r`. `stop` gives how it ended. */
export async function openDesk(cwd, { args = [], env = {}, program = recreo } = {}) {
  const child = spawn(program, ['marks', 'r', ...args], { cwd, env: environment(env),
    stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(child, 'close');
  let printed = '';
  for await (const part of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += part;
    if (/^http:\S+\n/m.test(printed)) break;
  }
  child.stdout.resume();
  assert.match(printed, /^http:/m);
  const stop = (signal = 'SIGINT') => {
    child.kill(signal);
    return ended;
  };
  return { link: printed.match(/^http:\S+/m)[0], stop };
}
