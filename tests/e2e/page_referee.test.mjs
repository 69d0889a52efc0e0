// The referee in the page.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { openPage } from './open_page.mjs';
import { root, run, scratch } from './support.mjs';

const logs = join(root, 'tests/logs');

const shown = (page) => page.$$eval('#verdicts li', (items) => items.map((item) => ({
  file: item.children[1].textContent,
  status: item.dataset.status,
  message: item.children[3].textContent,
  quote: item.children[4]?.textContent,
})));
const rowsOf = (path, separator) =>
  readFileSync(path, 'utf8').trimEnd().split(/\r?\n/).map((row) => row.split(separator));
const statuses = (verdicts) => verdicts.map(({ file, status }) => `${file} ${status}`).sort();

/** As the browser's own drag and drop, so that a folder comes as one. */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300,
      data: { items: [], files, dragOperationsMask: 1 } });
  }
}

const listed = (page, count) =>
  page.waitForFunction((wanted) => document.querySelectorAll('#verdicts li').length === wanted, count);

for (const folder of [logs, join(root, 'tests/honest-logs')]) {
  test('dropped logs get the verdicts of recreo check, worst first, with no flags', async (context) => {
    const page = await openPage(context);
    const expected = rowsOf(join(folder, 'expected.csv'), ',').slice(1);
    const names = expected.map(([name]) => name);
    await drop(page, names.map((name) => join(folder, name)));
    await listed(page, names.length);
    const verdicts = await shown(page);
    for (const [name, , allowed] of expected) {
      assert.ok(allowed.includes(verdicts.find(({ file }) => file === name).status), name);
    }
    assert.match(verdicts.map(({ status }) => status).join(' '),
      /^(illegal )*(unreadable )*(unfinished )*(ok ?)+$/);

    for (const game of ['turtludo', 'tesoros', 'bola9']) {
      await page.selectOption('#log-game', game);
      const native = JSON.parse(run(['check', game, '--json', ...names], { cwd: folder }).stdout);
      assert.deepEqual(statuses(await shown(page)), statuses(native));
      assert.doesNotMatch(await page.textContent('#verdicts'), /--rule|recreo check|\w=\w/);
    }
  });
}

for (const [locale, separator] of [['es-CL', ';'], ['es-MX', ',']]) {
  test(`a folder, a later file and a paste make one gradebook, for ${locale}`, async (context) => {
    const page = await openPage(context, { locale });
    const folder = join(scratch(), 'curso');
    mkdirSync(join(folder, 'ana'), { recursive: true });
    cpSync(join(logs, 'turtludo-clean.csv'), join(folder, 'ana/log.csv'));
    writeFileSync(join(folder, 'desktop.ini'), '');
    await page.click('header [data-do=referee]');
    assert.match(await page.textContent('#log-lines'), /print\("@recreo", jugador, dado/);
    await drop(page, [folder]);
    await listed(page, 1);
    for (let twice = 0; twice < 2; twice++) {
      await page.setInputFiles('#logs', join(logs, 'tesoros-clean.csv'));
    }
    await listed(page, 2);
    await page.click('#message:has-text("tesoros-clean.csv") [data-do=dismiss]');
    await page.fill('#pasted', '<b>Tiro</b> @recreo 1 1 21 5 left 4 19 0\n');
    await page.click('#check-pasted');
    await listed(page, 3);
    const [first] = await shown(page);
    assert.deepEqual([first.status, first.quote], ['illegal', '<b>Tiro</b> @recreo 1 1 21 5 left 4 19 0']);
    assert.doesNotMatch(first.message, /dado/);

    const [file] = await Promise.all([page.waitForEvent('download'), page.click('#gradebook')]);
    const rows = rowsOf(await file.path(), separator).map((row) => row.slice(0, 2).join(' '));
    assert.deepEqual(rows, ['\ufefffile status', 'curso/ana/log.csv ok', 'tesoros-clean.csv ok',
      'Texto pegado 1 illegal']);
    assert.deepEqual(rowsOf(await file.path(), separator).map((row) => row.at(-1)), ['game', 'turtludo',
      'tesoros', 'bola9']);
    await page.click('#clear-logs');
    await listed(page, 0);
  });
}

test('no log is dropped or buried, each has its true reason, and a reload keeps them', async (context) => {
  const page = await openPage(context);
  await page.click('header [data-do=referee]');
  const clean = readFileSync(join(logs, 'tesoros-clean.csv'), 'utf8');
  const lacking = clean.split('\n').map((row) => row.split(',').filter((_, i) => i !== 2).join()).join('\n');
  await page.setInputFiles('#logs', { name: 'short.csv', mimeType: 'text/csv',
    buffer: Buffer.from(lacking) });
  await listed(page, 1);
  assert.match((await shown(page))[0].message, /lacks the column '\w+'. A log of Acumula-Tesoros needs/);

  await page.setInputFiles('#logs', join(logs, 'bola9-wrong-cell.csv'));
  await listed(page, 2);
  await page.setInputFiles('#logs', join(logs, 'bola9-wrong-cell.csv'));
  await page.click('#message-offer');
  await listed(page, 3);
  assert.match(await page.textContent('#verdicts li'), /\.csv \(2\).*the same text as bola9-wrong-cell/);

  await page.fill('#pasted', clean);
  await page.click('#check-pasted');
  await listed(page, 4);
  assert.deepEqual(statuses(await shown(page).then((all) => all.slice(0, 1))), ['Pasted text 1 ok']);

  await page.selectOption('#log-game', 'tesoros');
  const before = statuses(await shown(page));
  await page.reload();
  await page.waitForSelector('#referee:not([hidden])');
  assert.deepEqual(statuses(await shown(page)), before);
  assert.equal(await page.inputValue('#log-game'), 'tesoros');
});
