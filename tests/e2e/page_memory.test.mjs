// What the page remembers: settings, set-ups, the record, and the score of rematches.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import test from 'node:test';

import { blockStorage, download, missStorageEvents, newTab, playToEnd, startGame,
  stopTime } from './browser.mjs';
import { openPage } from './open_page.mjs';
import { readJson, root } from './support.mjs';

const shortGame = (seed) => `#game=tesoros&seed=${seed}&rule.max_moves=4`;
const stored = (page) => page.evaluate(() => localStorage['recreo.settings']);

/** How many games the record on the first screen counts. */
async function gamesOnRecord(page) {
  await page.click('h1 button');
  return (await page.textContent('#records')).match(/\d+/g).reduce((sum, count) => sum + Number(count), 0);
}

test('a new tab has the settings, the names and each game as it was last set up', async (context) => {
  const page = await openPage(context);
  await page.click('#language');
  await page.click('header [data-do=menu]');
  await page.click('#theme');
  await page.keyboard.press('Escape');
  await page.selectOption('#count', '3');
  await page.check('[name=company][value=friends]');
  await page.click('summary:has(#given-names)');
  for (const [player, name] of ['Ana', '', '<b>Eva'].entries()) {
    await page.locator('[name=name]').nth(player).fill(name);
  }
  await page.check('[value=lively]');
  await startGame(page);
  await page.goBack();
  await page.check('[value=bola9]');
  await page.check('[name=practice]');
  await page.selectOption('#level', 'best');
  await page.click('#start');
  await page.keyboard.press('-');

  const tab = await newTab(page.context());
  await tab.click('h1 button');
  const form = () =>
    tab.$$eval('#setup input:checked, #setup select:is(#count, #level), [name=name]',
      (fields) => fields.map(({ value }) => value));
  assert.deepEqual(await tab.$eval('html', ({ lang, style }) => [lang, style.colorScheme]), ['es', 'dark']);
  assert.equal(await tab.inputValue('#speed'), 'fast');
  assert.deepEqual(await form(), ['bola9', 'classic', 'on', 'computer', '', 'best', 'Ana', '']);
  await tab.check('[value=turtludo]');
  assert.deepEqual(await form(), ['turtludo', 'lively', 'computer', '3', 'best', 'Ana', '', '<b>Eva']);
});

test("the device's colours and a link's rules are not remembered", async (context) => {
  const page = await openPage(context, { hash: shortGame(1), colorScheme: 'dark' });
  await startGame(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.waitForFunction(() => document.documentElement.style.colorScheme === 'light');
  await page.keyboard.press('l');
  const { theme, lang, setups } = JSON.parse(await stored(page));
  assert.deepEqual([theme, lang, setups.tesoros.rules], [undefined, undefined, {}]);
});

test('a rematch changes who begins, and its score and the record outlast a reload', async (context) => {
  const page = await openPage(context, { hash: shortGame(1) });
  await stopTime(page);
  await startGame(page);
  await playToEnd(page);
  assert.equal(await page.textContent('#score'), '');
  const counts = async (selector) => (await page.textContent(selector)).match(/\d+/g).map(Number);
  const [won, lost] = await counts('#card .record');
  await page.click('[data-verb=again]');
  assert.match(await page.textContent('#story'), /Rematch: this time/);
  assert.deepEqual((await download(page)).seats, ['cpu', 'human']);
  await page.reload();
  await page.waitForSelector('#score');
  assert.deepEqual((await counts('#score')).slice(0, 2), [lost, won]);
  await playToEnd(page);
  assert.equal((await counts('#score')).reduce((a, b) => a + b), 2);
  await page.reload();
  assert.equal(await gamesOnRecord(page), 2);
});

test("two tabs keep each other's results, and no game counts twice", async (context) => {
  const page = await openPage(context, { hash: shortGame(1), before: missStorageEvents });
  await stopTime(page);
  await startGame(page);
  const second = await newTab(page.context(), shortGame(2));
  await startGame(second);
  await playToEnd(second);
  const follower = await newTab(page.context());
  await playToEnd(page);
  await page.keyboard.press('u');
  await playToEnd(page);
  await playToEnd(follower);
  await follower.keyboard.press('u');
  await playToEnd(follower);
  assert.equal(await gamesOnRecord(await newTab(page.context())), 2);
});

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
}

for (const before of [blockStorage, fillStorage]) {
  test(`after ${before.name}, the tab still remembers`, async (context) => {
    const page = await openPage(context, { before, hash: shortGame(1) });
    await stopTime(page);
    await page.click('#language');
    await startGame(page);
    await page.click('#message button');
    await playToEnd(page);
    assert.match(await page.textContent('#card'), /Tu historial/);
    assert.equal(await gamesOnRecord(page), 1);
  });
}

test('the stored sample of the settings opens with nothing lost', async (context) => {
  const sample = readJson(join(root, 'tests/saves/settings-1.json'));
  const page = await openPage(context);
  await page.evaluate((text) => localStorage['recreo.settings'] = text, JSON.stringify(sample));
  await page.reload();
  await page.dispatchEvent('#mute[aria-pressed=true]', 'click');
  assert.deepEqual(await page.$eval('html', ({ lang, style }) => [lang, style.colorScheme]), ['es', 'dark']);
  assert.match(await page.textContent('#records'), /Bola 9\D+1\D+2\D+3\D*$/);
  assert.deepEqual(JSON.parse(await stored(page)), { ...sample, sound: 'on' });
});

test('damaged settings are set aside, and newer or unknown ones are left alone', async (context) => {
  const page = await openPage(context);
  async function muteOver(text) {
    await page.evaluate((value) => {
      localStorage.clear();
      localStorage['recreo.settings'] = value;
    }, text);
    await page.reload();
    await page.dispatchEvent('#mute[aria-pressed]', 'click');
    assert.equal(await page.getAttribute('#mute', 'aria-pressed'), 'true');
    return stored(page);
  }
  assert.equal(JSON.parse(await muteOver('{"format": "rec')).sound, 'off');
  assert.equal(await page.evaluate(() => localStorage['recreo.settings.damaged']), '{"format": "rec');
  const newer = '{"format":"recreo settings","version":2}';
  assert.equal(await muteOver(newer), newer);
  assert.match(await page.textContent('#message'), /newer Recreo/);
  const odd = { format: 'recreo settings', version: 1, later: [1], lang: 7, game: 'chess', names: 'x',
    records: { bola9: { cpu: { won: -1 } } }, setups: { turtludo: [] } };
  assert.deepEqual(JSON.parse(await muteOver(JSON.stringify(odd))), { ...odd, sound: 'off' });
});
