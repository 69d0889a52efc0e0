// The marking desk with 800 submissions, in a real Chromium. Its one argument is the path of recreo.
// Eight TurtLudo programs are graded. Each is then handed in by a hundred students, whose records are copied.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

process.env.RECREO_BUILD = dirname(process.argv[2]);
const { launch } = await import('../tests/e2e/browser.mjs');
const { gradeInto, marks, openDesk } = await import('../tests/e2e/desk.mjs');
const { samples, zipOf } = await import('../tests/e2e/grading.mjs');
const { readJson, scratch } = await import('../tests/e2e/support.mjs');

const [CLASS, PROGRAMS, RUNS, CHANGES] = [800, 8, 5, 200];

const cwd = scratch();
const folder = join(samples, 'handed_in/turtludo');
const programs = readdirSync(folder).filter((name) => name.endsWith('.py')).sort().slice(0, PROGRAMS);
const nameOf = (index) => `Student ${index + 1}`;
const fileOf = (index) => `${nameOf(index)}_${index + 1}_assignsubmission_file`;
const idOf = (index) => `${`${index + 1}`.padStart(3, '0')}-student-${index + 1}`;

function handIn(count) {
  const members = Array.from({ length: count },
    (_, index) => [`${fileOf(index)}/tarea.py`, { file: join(folder, programs[index % PROGRAMS]) }]);
  cpSync(zipOf(Object.fromEntries(members)), join(cwd, 'class.zip'));
}

function copyStudent(from, to) {
  const record = (index) => join(cwd, `r/recreo-data/${idOf(index)}.json`);
  writeFileSync(record(to),
    JSON.stringify({ ...readJson(record(from)), student: nameOf(to), file: `class.zip/${fileOf(to)}` }, null,
      2));
  for (const name of kept) {
    if (name.includes(idOf(from))) {
      cpSync(join(cwd, 'r', name), join(cwd, 'r', name.replace(idOf(from), idOf(to))));
    }
  }
}

async function timed(action) {
  const began = performance.now();
  await action();
  return performance.now() - began;
}

async function timesOf(count, action) {
  const times = [];
  while (times.length < count) times.push(await action(times.length));
  return times.sort((a, b) => a - b);
}

function print(what, figure, target) {
  const verdict = target ? `under ${target}: ${figure < target ? 'met' : 'MISSED'}` : '';
  console.log(`${what.padEnd(52)} ${figure.toFixed(1).padStart(9)} ms         ${verdict}`);
}

const median = (times) => times[times.length >> 1];

/** Runs in the page: from a key until the page says that it is saved. */
function timeOneChange(key) {
  const status = document.getElementById('saving');
  const began = performance.now();
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (status.dataset.state !== 'saved') return;
      observer.disconnect();
      resolve(performance.now() - began);
    }).observe(status, { attributes: true });
    dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
}

handIn(PROGRAMS);
gradeInto(cwd, 'turtludo', 'class.zip');
marks(cwd, '--scale', '1-7', '--pass', '4@60');
for (let index = 0; index < PROGRAMS; index++) marks(cwd, '--student', idOf(index), '--adjust=-10%');
const kept = readdirSync(join(cwd, 'r'), { recursive: true }).filter((name) => /\/.*\/.*\.|html$/.test(name));
for (let index = PROGRAMS; index < CLASS; index++) copyStudent(index % PROGRAMS, index);
handIn(CLASS);

const regrading = await timesOf(RUNS,
  () =>
    timed(() => assert.match(gradeInto(cwd, 'turtludo', 'class.zip'), /800 submissions had not changed/)));
print('Grading an unchanged zip of 800 again', median(regrading), 2000);

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
let desk;
const opening = await timesOf(RUNS, async () => {
  await desk?.stop();
  await page.goto('about:blank');
  return timed(async () => {
    desk = await openDesk(cwd);
    await page.goto(desk.link);
    await page.waitForFunction(() => document.querySelector('tbody tr'));
    await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
  });
});
print('From the command to the first screen', median(opening), 1000);

await page.click('.task[href="#criterion/board"]');
await page.waitForSelector('.chosen');
const saving = await timesOf(CHANGES, async (index) => {
  const time = await page.evaluate(timeOneChange, `${index % 6}`);
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
  return time;
});
assert.equal(await page.textContent('.progress'), `${CHANGES} of ${CLASS}`);
print('From a key to "Saved"', median(saving), 50);
print('  95 in 100 within', saving[Math.floor(CHANGES * 0.95)], 50);
await browser.close();
await desk.stop();
