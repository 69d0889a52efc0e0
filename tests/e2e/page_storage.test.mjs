// What the page keeps in the browser: no tab, reload or new game loses a move.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import test from 'node:test';

import { asWritten, blockStorage, download, missStorageEvents, newTab, startGame } from './browser.mjs';
import { openPage } from './open_page.mjs';
import { readJson, root } from './support.mjs';

const rolls = '#game=turtludo&dice=1,2,1,2,1,2,1,2,1,2';

const atMove = (page, move) =>
  page.waitForFunction((start) => document.getElementById('game-seed').textContent.startsWith(start),
    `Move ${move} `);

async function roll(page, from, to) {
  for (let move = from; move <= to; move++) {
    await page.click('#actions [data-verb=act][aria-disabled=false]');
    await atMove(page, move);
  }
}

for (const [step, act] of [
  ['a reload', (page) => page.reload()],
  ['a key', (page) => page.keyboard.press('l')],
]) {
  test(`after ${step}, a tab that is behind has caught up and overwritten nothing`, async (context) => {
    const page = await openPage(context, { hash: rolls, before: missStorageEvents, reducedMotion: 'reduce' });
    await startGame(page, 'friends');
    await roll(page, 1, 2);
    const second = await newTab(page.context());
    await roll(second, 3, 8);
    await second.close();
    await page.waitForFunction(() =>
      Object.values(localStorage).some((kept) => kept.match(/die \d/g)?.length === 8)
    );
    await act(page);
    await atMove(page, 8);
    await atMove(await newTab(page.context()), 8);
  });
}

test('an open tab follows another, and two games never mix', async (context) => {
  const page = await openPage(context, { hash: rolls, reducedMotion: 'reduce' });
  await startGame(page, 'friends');
  await roll(page, 1, 1);
  const second = await newTab(page.context());
  await roll(second, 2, 3);
  await atMove(page, 3);
  await second.click('h1 button');
  await second.check('[value=tesoros]');
  await startGame(second, 'friends');
  await roll(second, 1, 1);
  await page.reload();
  await atMove(page, 3);
  assert.equal((await download(page)).game, 'turtludo');
});

test('looking at a game writes nothing', async (context) => {
  const page = await openPage(context, { hash: rolls });
  await startGame(page, 'friends');
  await roll(page, 1, 1);
  const kept = () =>
    page.evaluate(() => Object.entries(localStorage).filter(([key]) => !key.includes('.changes.')).sort());
  const before = await kept();
  await page.click('[data-verb=hint]');
  await download(page);
  await page.reload();
  await atMove(page, 1);
  assert.deepEqual(await kept(), before);
});

const firstRelease = readJson(join(root, 'tests/saves/page-storage-1.json'));
const secondRelease = readJson(join(root, 'tests/saves/page-storage-2.json'));
const savedUnder = (key) => JSON.parse(secondRelease.localStorage[key]).save;

for (const [name, stored, own, games] of [
  ['first', firstRelease, firstRelease.sessionStorage['recreo.game'],
    Object.values(firstRelease).flatMap((items) => [items['recreo.game'], items['recreo.earlier']])],
  ['second', secondRelease, savedUnder(`recreo.games.${secondRelease.sessionStorage['recreo.current']}`),
    Object.keys(secondRelease.localStorage).filter((key) => key.startsWith('recreo.games.')).map(savedUnder)],
]) {
  test(`all that the ${name} release kept opens whole, and the tab's own game first`, async (context) => {
    const page = await openPage(context);
    await page.evaluate((places) => {
      for (const [place, items] of Object.entries(places)) Object.assign(window[place], items);
    }, stored);
    await page.reload();
    const unopened = new Map(games.map((json) => JSON.parse(json)).map((save) => [save.seed, save]));
    assert.equal((await download(page)).seed, JSON.parse(own).seed);
    await page.click('h1 button');
    await page.click('#your-games summary');
    for (const text of await page.locator('#game-list .open').allTextContents()) {
      await page.locator('#game-list .open', { hasText: text }).last().click();
      const save = await download(page);
      const original = unopened.get(save.seed);
      assert.deepEqual(asWritten(save, original), { ...original, clock: null });
      unopened.delete(save.seed);
      await page.click('h1 button');
    }
    assert.equal(unopened.size, 0);

    await page.click('#mute');
    const theme = stored.localStorage['recreo.theme'];
    assert.deepEqual(await page.evaluate(() => JSON.parse(localStorage['recreo.settings'])), {
      format: 'recreo settings',
      version: 1,
      lang: 'es',
      ...theme && { theme },
      sound: 'off',
    });
    assert.deepEqual(
      await (await newTab(page.context())).$eval('html', ({ lang, style }) => [lang, style.colorScheme]),
      ['es', theme ?? 'light'],
    );
  });
}

test("looking at an older release's game does not rewrite it", async (context) => {
  const page = await openPage(context);
  await page.evaluate((items) => Object.assign(localStorage, items), secondRelease.localStorage);
  await page.reload();
  await download(page);
  const games = (items) =>
    Object.fromEntries(Object.entries(items).filter(([key]) => key.startsWith('recreo.games.')));
  assert.deepEqual(games(await page.evaluate(() => ({ ...localStorage }))),
    games(secondRelease.localStorage));
});

test('a game that another replaces is set aside, and comes back', async (context) => {
  const page = await openPage(context, { hash: '#game=tesoros&seed=5' });
  await startGame(page, 'friends');
  await page.keyboard.press('l');
  const game = await download(page);
  for (let others = 0; others < 2; others++) {
    await page.click('h1 button');
    await startGame(page, 'watch');
    await page.click('#card button');
  }
  await page.reload();
  await page.click('h1 button');
  await page.click('#continue button');
  assert.deepEqual(await download(page), game);
});

test('it plays with storage blocked, and says so', async (context) => {
  const page = await openPage(context, { before: blockStorage });
  await startGame(page, 'friends');
  await page.keyboard.press('l');
  assert.match(await page.textContent('#story'), /rolls/);
  assert.match(await page.textContent('#message'), /keeps nothing/);
});
