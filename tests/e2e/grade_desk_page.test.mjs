// The marking desk in a real Chromium. One small class is graded once, and each test marks a copy of it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';

import { expectAccessible, launch } from './browser.mjs';
import { criterionOf, finalMarks, gradeInto, interrupt, marks, openDesk } from './desk.mjs';
import { columnsOf, csvOf, moodleName, pdf } from './grade_sheets.mjs';
import { folderOf, sample } from './grading.mjs';
import { root, scratch, until } from './support.mjs';

const MARKUP = '<img src=x onerror=alert(1)>';
const [right, wrong] = ['tl_r1.py', 'tl_r2.py'].map((name) => sample(`turtludo/${name}`));
const beto = `class/${moodleName('Beto Muñoz_12')}/tarea.py`;
const graded = folderOf({
  [`class/${moodleName('Ana Paz_11')}/tarea.py`]: `# Integrantes:\n# Ana Paz\n# Eva Rios\n${right}`,
  [beto]: wrong,
  [`class/${moodleName('Cata_13')}/tarea.pdf`]: pdf,
  [`class/${moodleName(`Dani ${MARKUP}_14`)}/${MARKUP}.py`]: `# </pre>${MARKUP}\n${
    readFileSync(join(root, 'examples/class/right.py'), 'utf8')
  }`,
  [`class/${moodleName('Fede_15')}/tarea.py`]:
    `import turtle\nturtle.write('</text><script>alert(1)</script>')\nprint('${MARKUP}')\n${right}`,
  'w.csv': csvOf([['Identifier', 'Full name', 'Grade', 'Maximum Grade'],
    ...[[11, 'Ana Paz'], [12, 'Beto Muñoz'], [13, 'Cata'], [16, 'Eva Ríos']]
      .map(([id, name]) => [`Participant ${id}`, name, '', '7'])]),
});
gradeInto(graded, 'turtludo', 'class');

const browser = await launch();
after(() => browser.close());

/** The test fails if the page has an error, opens a dialog, or asks for anything but the desk. */
async function sitDown(context, { args, env, hash = '', ...options } = {}) {
  const cwd = scratch();
  cpSync(graded, cwd, { recursive: true });
  const desk = await openDesk(cwd, { args, env });
  const window = await browser.newContext({ locale: 'en-US', viewport: { width: 1400, height: 800 },
    ...options });
  const faults = [];
  async function newTab(place = '') {
    const tab = await window.newPage();
    tab.on('pageerror', (error) => faults.push(error.stack));
    tab.on('dialog', (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    tab.on('console', (message) => /Content.Security/.test(message.text()) && faults.push(message.text()));
    tab.on('request', (asked) => asked.url().startsWith(desk.link) || faults.push(asked.url()));
    await tab.goto(desk.link + place);
    await tab.waitForSelector('main .card');
    return tab;
  }
  context.after(async () => {
    await window.close();
    const [, signal] = await desk.stop();
    assert.match(signal, /SIGINT|SIGKILL/);
    assert.deepEqual(faults, []);
  });
  return { cwd, desk, newTab, window, page: await newTab(hash) };
}

const saved = (page) => page.waitForSelector('#saving[data-state=saved]');
const sees = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();
const listed = async (page) =>
  (await page.locator('tbody a').allTextContents()).map((name) => name.split(' ')[0]);

async function type(page, selector, text) {
  await page.fill(selector, text);
  await page.locator(selector).blur();
}

async function downloaded(page, action) {
  const [file] = await Promise.all([page.waitForEvent('download'), action()]);
  return file.path();
}

test('a class goes from the first screen to a worksheet of 1 to 7', async (context) => {
  const { page, cwd } = await sitDown(context);
  assert.deepEqual(await page.locator('.task > b, .task strong').allTextContents(), ['1',
    'The grader could not tell', '5', 'The board', '1', 'Teams to confirm', '1', 'Copies']);
  await page.click('text=Read why');
  await sees(page, '.evidence', 'no program in Python');
  await page.click('text=Give them 0');
  await saved(page);
  await page.click('.walk a:visible');

  await page.click('text=Only you can mark this');
  await page.waitForFunction(() =>
    [...document.querySelectorAll('.grid img')].filter((each) => each.naturalWidth)
      .length === 4
  );
  await page.keyboard.type('5cNo homes\n4');
  await sees(page, '.reusable', 'No homes');
  await page.keyboard.type('0q5');
  await sees(page, '.progress', '5 of 5');
  assert.deepEqual(Object.values(finalMarks(cwd)).map((each) => criterionOf(each, 'board'))
    .map(({ final_points: points, reason }) => `${points}${reason}`), ['5', '4No homes', '0', '4No homes',
    '5']);

  await page.click('#places >> text=Teams');
  await page.click('text=Confirm the team');
  await saved(page);
  await page.click('#places >> text=The class');
  await page.click('text=Everything is decided');
  await page.click('text=a 4 at 60');
  const worksheet = await downloaded(page, () => page.setInputFiles('#worksheet', join(cwd, 'w.csv')));
  assert.deepEqual(columnsOf(worksheet, ['Grade']).flat(), ['7', '6', '1', '7']);
  await sees(page, '#worksheet-notes', "no row for 'Fede'");

  marks(cwd, '--csv', 'final.csv', '--pages', 'p');
  const sheet = await downloaded(page, () => page.click('#gradebook'));
  assert.deepEqual(readFileSync(sheet), readFileSync(join(cwd, 'final.csv')));
  const zip = await downloaded(page, () => page.click('#pages'));
  execFileSync('python3', ['-m', 'zipfile', '-e', zip, join(cwd, 'z')]);
  execFileSync('diff', ['-r', 'p', 'z'], { cwd });

  await page.setInputFiles('#worksheet', join(cwd, beto));
  await sees(page, '#worksheet-notes', "'tarea.py' is not Moodle's grading worksheet");
});

test('keys that run ahead of the disk give each student the mark that was meant', async (context) => {
  const { page, cwd } = await sitDown(context, { hash: '#criterion/board' });
  let release;
  const typed = new Promise((resolve) => release = resolve);
  await page.route(/\/change\?/, (route) => typed.then(() => route.continue()));
  await page.keyboard.type('5cNo homes\n4q3');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('cSmall\n');
  release();
  await saved(page);
  assert.deepEqual(Object.values(finalMarks(cwd)).map((each) => criterionOf(each, 'board'))
    .map(({ final_points: points, reason }) => `${points}${reason}`), ['5', '4No homes', '4No homes',
    '3Small', 'null']);
});

test('the class is filtered and sorted, and Next walks what was listed', async (context) => {
  const { page } = await sitDown(context);
  assert.deepEqual((await page.locator('.histogram b').allTextContents()).slice(-2), ['1', '3']);
  await page.selectOption('#criterion', { label: 'Captures' });
  assert.deepEqual(await listed(page), ['Beto']);
  await page.selectOption('#status', 'unsure');
  assert.deepEqual(await listed(page), ['Cata']);
  await page.click('text=Show everyone');
  await page.fill('#search', 'MUNOZ');
  assert.deepEqual(await listed(page), ['Beto']);
  await page.click('text=Show everyone');
  await page.click('thead >> text=Captures');
  assert.deepEqual(await listed(page), ['Cata', 'Beto', 'Ana', 'Dani', 'Fede']);
  await page.click('tbody >> text=Beto');
  await sees(page, '.title', 'Beto');
  await page.keyboard.press('n');
  await sees(page, '.title', 'Ana Paz');
});

test('a game opens at the move that failed, plays back, and is the one in the report', async (context) => {
  const { page, cwd } = await sitDown(context, { hash: '#student/002-beto-munoz' });
  const [, game, move] = criterionOf(finalMarks(cwd)['Beto Muñoz'], 'capture').message.match(
    /Game (\d+), move (\d+)/,
  );
  const picture = async () =>
    decodeURIComponent((await page.getAttribute('.stage img', 'src')).split(',')[1]);
  const reported = readFileSync(join(cwd, 'r/002-beto-munoz.html'), 'utf8').match(/<svg.*?<\/svg>\n/gs);
  await sees(page, '.place', `Game ${game}, move ${move} of`);
  await sees(page, '.faults', 'Captures: failed');
  assert.equal(await picture(), reported[1]);
  assert.match(await page.textContent('.printed mark'), /@recreo/);
  assert.equal(await page.textContent('.code'), wrong.trimEnd());

  await page.click('[aria-label="The move before"]');
  assert.equal(await picture(), reported[0]);
  assert.notEqual(reported[0], reported[1]);
  await page.click('text=Play back');
  await sees(page, '.faults', 'Captures: failed');
  await page.fill('[type=range]', '0');
  await sees(page, '.read', 'Before the first move');
  await page.click(`text=Show move ${move}`);
  await sees(page, '.place', `move ${move} of`);
});

test('an override is refused or saved, put back, and survives a kill', async (context) => {
  const { page, cwd, desk } = await sitDown(context, { hash: '#student/002-beto-munoz' });
  await type(page, '#criterion-capture .points', '9');
  await sees(page, '#criterion-capture .refusal', 'from 0 to 5');
  assert.equal(await page.inputValue('#criterion-capture .points'), '9');
  await type(page, '#criterion-capture .points', '2,5');
  await page.click('#criterion-board >> text=Give 5');
  await sees(page, '.outcome', '42.5 of 45');
  await page.click('#criterion-capture >> text=Put back');
  await sees(page, '.outcome', '40 of 45');

  await page.fill('#criterion-capture .reason', 'Appeal');
  await page.click('#criterion-capture >> text=Give 5');
  await type(page, '#adjustment', '-10%');
  await saved(page);
  await desk.stop('SIGKILL');
  const final = finalMarks(cwd)['Beto Muñoz'];
  assert.deepEqual([final.final_score, criterionOf(final, 'capture').reason], [40.5, 'Appeal']);

  await type(page, '#comment', 'Too late');
  await sees(page, '.refusal', 'The desk is closed');
  assert.deepEqual([await page.textContent('#saving'), await page.inputValue('#comment')], ['Not saved',
    'Too late']);
});

test('a change that the disk refuses is not called saved', async (context) => {
  const { page, cwd } = await sitDown(context, { hash: '#criterion/board' });
  writeFileSync(join(cwd, 'r/recreo-data/decisions'), 'in the way');
  await page.keyboard.press('5');
  await sees(page, '#message', /Ana Paz: Cannot write in 'r', so that was not saved/);
  assert.deepEqual([await page.textContent('#saving'), await page.textContent('.progress')], ['Not saved',
    '0 of 5']);
});

test('two tabs and a script see one another, and none writes over another', async (context) => {
  const { page, cwd, newTab } = await sitDown(context, { hash: '#student/001-ana-paz' });
  const other = await newTab('#student/001-ana-paz');
  await other.fill('#comment', 'Mine');
  marks(cwd, '--student', 'Ana Paz', '--comment', 'From a script');
  await page.click('#criterion-board >> text=Give 5');
  await sees(other, '.outcome', '45 of 45');
  await other.locator('#comment').blur();
  await sees(other, '.refusal', 'It is now: From a script');
  assert.deepEqual([await other.inputValue('#comment'), finalMarks(cwd)['Ana Paz'].comment], ['Mine',
    'From a script']);
  await other.click('text=Save mine');
  await page.waitForFunction(() => document.querySelector('#comment').value === 'Mine');
  assert.equal(finalMarks(cwd)['Ana Paz'].final_score, 45);
});

test('a regrade under an override is pointed out, until the teacher keeps it', async (context) => {
  const { page, cwd } = await sitDown(context);
  marks(cwd, '--student', 'Beto Muñoz', '--set', 'capture=3');
  writeFileSync(join(cwd, beto), right);
  gradeInto(cwd, 'turtludo', 'class');
  await page.click('text=They were graded again after you decided');
  await sees(page, '#criterion-capture .notice', /Your points still count.*Before: failed. Game/s);
  await sees(page, '.notices', 'Ana Paz');
  await page.click('text=Keep my decision');
  await saved(page);
  const capture = criterionOf(finalMarks(cwd)['Beto Muñoz'], 'capture');
  assert.deepEqual([capture.status, capture.final_points, capture.evidence_changed], ['passed', 3, false]);
});

test('an open submission shows the evidence of a regrade that changes no status', async (context) => {
  const { page, cwd } = await sitDown(context, { hash: '#student/002-beto-munoz' });
  const finding = () => criterionOf(finalMarks(cwd)['Beto Muñoz'], 'capture').message.split('\n')[0];
  const first = finding();
  await sees(page, '#criterion-capture .evidence', first);
  gradeInto(cwd, 'turtludo', dirname(beto), '--seed', '2');
  assert.notEqual(finding(), first);
  await sees(page, '#criterion-capture .evidence', finding());
});

test('a student whom a regrade did not reach is among what is left', async (context) => {
  const { page, cwd } = await sitDown(context);
  interrupt(cwd, '002-beto-munoz');
  await page.reload();
  await page.click('text=Grading was interrupted');
  await sees(page, '.notices', 'Grading was stopped before it came to this one.');
  await sees(page, 'h2', 'Beto Muñoz');
});

test("students' names, sources, output and drawings stay text", async (context) => {
  const { page, cwd, desk, window } = await sitDown(context);
  await sees(page, 'tbody', `Dani ${MARKUP}`);
  await page.click('#places >> text=Copies');
  await sees(page, '.names', `Recreo's example examples/class/right.pyDani ${MARKUP} ${MARKUP}.py`);
  await page.click('.names a');
  await sees(page, '.code', `</pre>${MARKUP}`);
  await page.keyboard.press('n');
  await sees(page, '.printed', MARKUP);
  assert.match(decodeURIComponent(await page.getAttribute('.stage img', 'src')), /&#60;script&#62;/);
  assert.equal(await page.locator('main :is(script, svg, [onerror])').count(), 0);

  // Not even if the stored drawing itself has a script, and is opened as a page.
  writeFileSync(join(cwd, 'r/recreo-data/boards/005-fede.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg"><script>globalThis.ran = true</script></svg>');
  const tab = await window.newPage();
  for (const route of ['board', 'page']) {
    await tab.goto(`${desk.link}${route}?id=005-fede`);
    assert.deepEqual(await tab.evaluate(() => [document.querySelectorAll('script').length, globalThis.ran]), [
      1,
      undefined,
    ]);
  }
});

async function statusOf(url, headers) {
  const [response] = await once(request(url, { headers, agent: false }).end(), 'response');
  return response.resume().statusCode;
}

test('another site can neither read nor change marks, even with the link', async (context) => {
  const { desk, cwd, window } = await sitDown(context);
  const { origin, port } = new URL(desk.link);
  assert.deepEqual(await Promise.all([
    statusOf(`${desk.link}class`),
    statusOf(`${origin}/`),
    statusOf(`${origin}/${'0'.repeat(32)}/class`),
    statusOf(`${desk.link}class`, { Host: `school.example:${port}` }),
    statusOf(`${desk.link}work?id=../class`),
  ]), [200, 403, 403, 403, 404]);

  const site = createServer((_, response) => response.end('Another site')).listen(0, '127.0.0.1');
  context.after(() => site.close());
  await once(site, 'listening');
  const tab = await window.newPage();
  await tab.goto(`http://127.0.0.1:${site.address().port}/`);
  const reached = await tab.evaluate(async (link) => {
    await fetch(`${link}scheme`, { method: 'POST', mode: 'no-cors', body: '{"scale":"0-10"}' }).catch(
      () => {},
    );
    const image = Object.assign(new Image(), { src: `${link}board?id=001-ana-paz` });
    const tries = await Promise.allSettled([fetch(`${link}class`), image.decode()]);
    return tries.map(({ status }) => status);
  }, desk.link);
  assert.deepEqual([reached, 'grade' in finalMarks(cwd).Cata], [['rejected', 'rejected'], false]);
});

test('the browser is started with a link that works once', async (context) => {
  const tools = folderOf({ 'xdg-open': '#!/bin/sh\necho "$1" > "$0.new" && mv "$0.new" "$0.link"\n' });
  chmodSync(join(tools, 'xdg-open'), 0o755);
  const { desk } = await sitDown(context, {
    env: { DISPLAY: ':none', PATH: `${tools}:${process.env.PATH}` },
  });
  await until(() => existsSync(join(tools, 'xdg-open.link')));
  const ticket = readFileSync(join(tools, 'xdg-open.link'), 'utf8').trim();
  assert.notEqual(ticket, desk.link);
  assert.deepEqual([(await fetch(ticket)).url, (await fetch(ticket)).status], [desk.link, 403]);
});

test('every screen fits a narrow window and can be read, in Spanish and in the dark', async (context) => {
  const { page, desk } = await sitDown(context, { args: ['--lang', 'es'],
    viewport: { width: 360, height: 700 }, bypassCSP: true });
  const screens = { '': 'Por decidir', 'student/002-beto-munoz': 'Ver la jugada',
    'criterion/board': 'como referencia', teams: 'Confirmar el equipo', copies: 'Ejemplo de Recreo',
    export: 'La hoja de Moodle' };
  for (const [place, words] of Object.entries(screens)) {
    await page.goto(`${desk.link}?lang=es#${place}`);
    await sees(page, 'main', words);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, place);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page);
    }
  }
  await page.click('#language');
  await sees(page, 'main', "Moodle's worksheet");
});
