// What the tests of intake, gradebooks, worksheets and reports share.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

import { honest } from './grading.mjs';
import { environment, recreo, run, scratch, until } from './support.mjs';

/** It lacks one of the seven functions, and so scores 35 of 40. */
export const flawed = honest.replaceAll('LanzarDado', 'tirar');

/** No program can be found in it, so it is unsure at once. */
export const pdf = '%PDF';

export const moodleName = (who) => `${who}_assignsubmission_file`;

/** Grades Acumula-Tesoros in a folder, and gives the complaints on one line. */
export function gradeIn(cwd, ...args) {
  const { status, stderr } = run(['grade', 'tesoros', ...args], { cwd });
  assert.ok(status === 0 || status === 1, `status ${status}: ${stderr}`);
  return stderr.replace(/\s+/g, ' ').trim();
}

const READ_CSV = `
import csv, json, sys
with open(sys.argv[1], encoding="utf-8-sig", newline="") as sheet:
    json.dump(list(csv.reader(sheet, delimiter=sys.argv[2], strict=True)), sys.stdout)
`;

/** By Python's reader, which owes nothing to ours. */
export const rowsOf = (path, separator = ',') =>
  JSON.parse(execFileSync('python3', ['-c', READ_CSV, path, separator], { encoding: 'utf8' }));

/** Some columns of each row below the header, which is the first row that has them all. */
export function columnsOf(path, headings, separator) {
  const rows = rowsOf(path, separator);
  const header = rows.findIndex((row) => headings.every((heading) => row.includes(heading)));
  assert.ok(header >= 0, `no header with ${headings} in ${rows[0]}`);
  return rows.slice(header + 1).map((row) => headings.map((heading) => row[rows[header].indexOf(heading)]));
}

export function csvOf(rows, separator = ',', lineEnd = '\n') {
  const spell = (cell) => (/[,;"\n\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((row) => row.map(spell).join(separator) + lineEnd).join('');
}

const wordsOf = (html) => html.replace(/<small.*?<\/small>/gs, '').replace(/<[^>]*>/g, '').trim();

/** The students of a report's index, each as [name, page, result, points]. */
export function indexOf(folder) {
  const table = readFileSync(join(folder, 'index.html'), 'utf8').match(/<table>.*?<\/table>/gs).at(-1);
  return [...table.matchAll(/<tr><td>.*?<\/tr>/gs)].map(([row]) => {
    const [name, result, points] = row.match(/<td.*?<\/td>/gs).map(wordsOf);
    return [name, row.match(/href="(.*?)"/)?.[1], result, points];
  });
}

export const pagesIn = (folder) => readdirSync(folder).filter((name) => /^\d.*html$/.test(name)).sort();

export const waiting = 'import threading\nthreading.Event().wait(90)';

function holds(folder, name) {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .some((entry) => entry.name === name || (entry.isDirectory() && holds(join(folder, entry.name), name)));
  } catch (error) {
    if (error.code === 'ENOENT') return false; // the grader has just thrown it away
    throw error;
  }
}

/** Grades a class's folder in order, and presses Ctrl-C when it comes to `waits.py`. */
export async function interrupt(cwd, ...args) {
  const temporary = scratch();
  const child = spawn(recreo, ['grade', 'tesoros', '--threads', '1', ...args], { cwd,
    env: environment({ TMPDIR: temporary }), stdio: 'ignore' });
  await until(() => holds(temporary, 'waits.py'), () => 'the program that waits', 240);
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'close'), [null, 'SIGINT']);
}
