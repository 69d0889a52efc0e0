// `recreo grade --report`: a folder that is graded into again, and its pages on a phone.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { launch } from './browser.mjs';
import { flawed, gradeIn, indexOf, moodleName, pagesIn, pdf, waiting } from './grade_sheets.mjs';
import { folderOf, honest, sample } from './grading.mjs';
import { output, readJson, root, run, scratch } from './support.mjs';

const read = (...parts) => readFileSync(join(...parts), 'utf8');

/** A folder of these files, with a stored report in it as `r`. */
function withReport(fixture, files) {
  const cwd = folderOf(files);
  cpSync(join(root, 'tests/saves', fixture), join(cwd, 'r'), { recursive: true });
  return [cwd, join(cwd, 'r')];
}

test('a student keeps one page, and the index keeps the others', () => {
  const cwd = folderOf({
    'class/beto/a.c': flawed,
    'class/zoe.pdf': pdf,
    'fixed/beto/main.c': honest,
    'Álvaro.pdf': pdf,
    'r/003-alvaro.html': 'mine',
  });
  const report = join(cwd, 'r');
  gradeIn(cwd, 'class', '--report', 'r');
  assert.match(read(report, 'index.html'),
    /commonest faults.*functions<\/th>\n<td class="number">1<\/td><td class="long">[^<]*missing/s);
  assert.match(read(report, '002-zoe.html'), /<p class="unsure">unsure, with no mark until the teacher/);
  assert.doesNotMatch(read(report, '002-zoe.html'), /\d\/\d|href|src=|beto/);

  const record = join(report, 'recreo-data/001-beto.json');
  writeFileSync(record, JSON.stringify({ ...readJson(record), of_a_later_release: 7 }));
  gradeIn(cwd, 'fixed/beto/main.c', 'Álvaro.pdf', '--report', 'r');
  const index = [
    ['Álvaro', '004-alvaro.html', 'unsure', ''],
    ['beto', '001-beto.html', 'passed', '40/40'],
    ['zoe', '002-zoe.html', 'unsure', ''],
  ];
  assert.deepEqual(indexOf(report), index);
  assert.deepEqual(pagesIn(report), ['001-beto.html', '002-zoe.html', '003-alvaro.html', '004-alvaro.html']);
  assert.match(read(report, '001-beto.html'), /<h1>Acumula-Tesoros: beto<.*passed, 40 of 40/s);
  assert.doesNotMatch(read(report, 'index.html'), /commonest faults/);
  assert.equal(read(report, '003-alvaro.html'), 'mine');
  assert.equal(readJson(record).of_a_later_release, 7);

  rmSync(join(report, 'recreo-data'), { recursive: true });
  gradeIn(cwd, 'class/zoe.pdf', '--report', 'r');
  assert.deepEqual(indexOf(report), index);
});

test("a late student is marked by the class's options, until the whole class is graded without them", () => {
  const cwd = folderOf({ 'class/ana.pdf': pdf, 'late.c': honest });
  const late = () => indexOf(join(cwd, 'r')).find(([name]) => name === 'late')[2];
  gradeIn(cwd, 'class', '--report', 'r', '--rule', 'setback=5', '--strict');
  assert.match(gradeIn(cwd, 'late.c', '--report', 'r'), /--rule setback=5 --strict, so this run is too/);
  assert.equal(late(), 'failed');
  assert.match(gradeIn(cwd, 'late.c', '--report', 'r', '--strict'), /and this run is not/);
  assert.equal(late(), 'passed');
  gradeIn(cwd, 'class', 'late.c', '--report', 'r');
  assert.equal(gradeIn(cwd, 'late.c', '--report', 'r'), '');
  assert.equal(late(), 'passed');
});

for (const fixture of ['marks-0/report', 'marks-1/report']) {
  test(`the stored ${fixture} is graded into, and loses nothing`, () => {
    const [cwd, report] = withReport(fixture, { [`${moodleName('Beto Muñoz_13')}/tarea.c`]: honest });
    const pages = pagesIn(report);
    gradeIn(cwd, moodleName('Beto Muñoz_13'), '--report', 'r');
    assert.deepEqual(indexOf(report), [
      ['Ana Paz', '001-ana-paz.html', 'passed', '37.5/37.5'],
      ['Ana Paz', '002-ana-paz.html', 'failed', '35/37.5'],
      ['Beto Muñoz', '003-beto-munoz.html', 'passed', '40/40'],
      ['Cata', '004-cata.html', 'unsure', ''],
    ]);
    assert.deepEqual(pagesIn(report), pages);
    assert.match(read(report, pages[2]), /passed, 40 of 40/);
    assert.equal(read(report, pages[1]), read(root, 'tests/saves', fixture, pages[1]));
    assert.match(read(report, 'index.html'), /Passed: 2. Failed: 1. Unsure: 1.*winner<\/th>\n[^\n]*>1</s);
    const { points, max_points: most, message } = readJson(join(report, 'recreo-data/002-ana-paz.json'))
      .criteria.find(({ id }) => id === 'winner');
    assert.deepEqual([points, most], [0, 2.5]);
    assert.match(message, /recreo grade tesoros tarea.cpp --show/);
    assert.deepEqual(readJson(join(report, 'recreo-data/class.json')), { format: 'recreo-class', version: 2,
      game: 'tesoros' });
  });
}

test("namesakes' pages of the first release stay until both are graded again", () => {
  const [first, second] = ['Ana Paz_11', 'Ana Paz_12'].map(moodleName);
  const [cwd, report] = withReport('marks-0/report', { [`${first}/a.pdf`]: pdf, [`${second}/a.pdf`]: pdf });
  const anas = () => pagesIn(report).filter((name) => name.includes('ana')).map((name) => name.slice(0, 3));
  assert.match(gradeIn(cwd, second, '--report', 'r'), /was added apart from 'Ana Paz'/);
  assert.deepEqual(anas(), ['001', '002', '005']);
  gradeIn(cwd, first, second, '--report', 'r');
  assert.deepEqual(anas(), ['005', '006']);
  assert.deepEqual(readdirSync(join(report, 'recreo-data/replaced')), ['001-ana-paz-old.html',
    '002-ana-paz-old.html']);
});

test('where the first release left an old page beside a new one, each student comes back once', () => {
  const [cwd, report] = withReport('marks-0/twice', { 'zoe.pdf': pdf });
  assert.deepEqual(pagesIn(report), ['001-ana.html', '001-zoe.html', '002-zoe.html']);
  run(['grade', 'turtludo', 'zoe.pdf', '--report', 'r'], { cwd });
  assert.deepEqual(pagesIn(report), ['001-ana.html', '001-zoe.html']);
  assert.deepEqual(indexOf(report), [['ana', '001-ana.html', 'failed', '35/40'], ['zoe', '001-zoe.html',
    'unsure', '']]);
  const board = read(report, '001-ana.html').match(/<svg.*<\/svg>/s)[0];
  assert.ok(read(report, 'index.html').includes(board));
});

test("a report that is another game's, newer or damaged is refused before anything runs", () => {
  for (const [fixture, game, file, contents, complaint] of [
    ['marks-0/report', 'bola9', 'x', '', /'r' has the marks of Acumula-Tesoros, not of Bola 9/],
    ['marks-1/report', 'bola9', 'x', '', /'r' has the marks of Acumula-Tesoros, not of Bola 9/],
    ['marks-1/report', 'tesoros', 'recreo-data/class.json', '{"version":3}', /A newer Recreo/],
    ['marks-1/report', 'tesoros', 'recreo-data/004-cata.json', '{"stud', /004-cata.json' does not open/],
  ]) {
    const [cwd, report] = withReport(fixture, { 'waits.py': waiting });
    writeFileSync(join(report, file), contents);
    const { status, stdout, stderr } = run(['grade', game, 'waits.py', '--report', 'r'], { cwd });
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, complaint);
    assert.equal(read(report, 'index.html'), read(root, 'tests/saves', fixture, 'index.html'));
  }
});

test('a report among the submissions is no submission', () => {
  for (const folder of ['class', 'class/r']) {
    const cwd = folderOf({ 'class/ana.pdf': pdf });
    for (let round = 0; round < 2; round++) gradeIn(cwd, 'class', '--report', folder);
    assert.deepEqual(indexOf(join(cwd, folder)), [['ana', '001-ana.html', 'unsure', '']]);
  }
});

/** Runs in the page. */
function findMisfits() {
  const width = document.documentElement.clientWidth;
  const elements = [...document.querySelectorAll('html, body *:not(svg *)')];
  const isCut = (each) =>
    each.getBoundingClientRect().right > width + 0.5
    || (each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1);
  const lacksHeadings = (table) => {
    const headings = [...table.querySelectorAll('thead th')];
    return headings.filter((each) => each.innerText).length !== table.rows[1].cells.length;
  };
  return [...elements.filter(isCut), ...[...document.querySelectorAll('table')].filter(lacksHeadings)]
    .map((each) => each.outerHTML.slice(0, 120));
}

// PAGE_PICTURES names a folder for screenshots.
test('pages and handouts fit a phone whole, and their tables have headings', async (context) => {
  const browser = await launch();
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const longName = 'María_de_los_Ángeles_Fernández_Etxeberria_tarea_final_corregida';
  const programs = { turtludo: 'tl_r2.py', tesoros: 'at_r6.cpp', bola9: 'wild_01.c' };
  for (const [game, program] of Object.entries(programs)) {
    const cwd = folderOf({
      [`class/${longName}/${longName}${program}`]: sample(`${game}/${program}`),
      'class/zoe.pdf': pdf,
    });
    for (const lang of ['en', 'es']) {
      const folder = join(process.env.PAGE_PICTURES ?? scratch(), `${game}-${lang}`);
      mkdirSync(folder, { recursive: true });
      run(['grade', game, 'class', '--report', folder, '--lang', lang], { cwd });
      output(['rules', game, '--out', join(folder, 'handout.html'), '--lang', lang]);
      assert.equal(pagesIn(folder).length, 2);
      if (game === 'bola9') assert.match(read(folder, 'index.html'), /<pre class="screen">/);
      for (const name of [...pagesIn(folder), 'index.html', 'handout.html']) {
        await page.goto(pathToFileURL(join(folder, name)).href);
        const picture = { path: join(folder, `${name}.png`), fullPage: true };
        if (process.env.PAGE_PICTURES) await page.screenshot(picture);
        assert.deepEqual(await page.evaluate(findMisfits), [], `${game}, ${lang}, ${name}`);
      }
    }
  }
});
