// Nothing of the player's goes unasked: not a game, a setting, a rule, a name or a link.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { download, expectAccessible, missStorageEvents, myTurn, newTab, startGame } from './browser.mjs';
import { openPage } from './open_page.mjs';
import { root } from './support.mjs';

const finished = readFileSync(join(root, 'tests/saves/version-1/tesoros-finished.json'), 'utf8');

const storedGames = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => key.startsWith('recreo.games.'))
      .map(([, game]) => JSON.parse(JSON.parse(game).save))
  );

const atMove = (page, move) => page.waitForSelector(`#game-seed :text-is("Move ${move}")`);

async function move(page, button = 0) {
  await myTurn(page);
  await page.locator('#actions [data-verb=act]').nth(button).click();
}

async function openSave(page, save) {
  await page.click('h1 button');
  const buffer = Buffer.from(JSON.stringify(save));
  await page.setInputFiles('#save-file', { name: 'game.json', mimeType: 'application/json', buffer });
  await page.waitForSelector('#game:not([hidden])');
}

test('every game is kept and listed with its rules, until the player deletes it', async (context) => {
  const page = await openPage(context);
  await page.evaluate((save) => {
    for (let changed = 1; changed <= 60; changed++) {
      localStorage[`recreo.games.${changed}`] = JSON.stringify({ changed, inProgress: false, save });
    }
  }, finished);
  await page.check('[name=style][value=lively]');
  await startGame(page, 'friends');
  await move(page);
  const { seed } = await download(page);
  await page.click('h1 button');
  await page.click('#your-games summary');
  await page.click('#older-games');
  assert.equal(await page.locator('#game-list li').count(), 61);
  assert.match(await page.textContent('#game-list li'), new RegExp(`Seed ${seed} · Lively`));

  await page.locator('#game-list .delete').first().dblclick();
  assert.equal((await storedGames(page)).length, 61);
  if (!await page.isVisible('#game-list .confirm')) await page.locator('#game-list .delete').first().click();
  await expectAccessible(page);
  await page.click('#game-list .confirm');
  assert.equal(await page.isVisible('#continue'), false);
  await page.reload();
  assert.deepEqual((await storedGames(page)).map(({ game }) => game), Array(60).fill('tesoros'));
});

test('a full storage is told, and the game can be downloaded from the message', async (context) => {
  const page = await openPage(context);
  await startGame(page, 'friends');
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`${count}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  for (let moves = 0; moves < 6; moves++) await move(page);
  assert.match(await page.textContent('#message-text'), /storage is full/);
  const [file] = await Promise.all([page.waitForEvent('download'), page.click('#message-offer')]);
  assert.equal(JSON.parse(readFileSync(await file.path(), 'utf8')).actions.length, 6);
});

test('one save makes one entry, however often it is opened', async (context) => {
  const page = await openPage(context);
  await startGame(page, 'friends');
  await move(page);
  const early = await download(page);
  await openSave(page, early);
  await move(page);
  await openSave(page, early);
  await atMove(page, 2);
  assert.equal((await storedGames(page)).length, 1);
  await page.click('#message-offer');
  await atMove(page, 1);
  assert.deepEqual((await storedGames(page)).map(({ actions }) => actions.length).sort(), [1, 2]);
  for (let twice = 0; twice < 2; twice++) await openSave(page, JSON.parse(finished));
  assert.equal((await storedGames(page)).length, 3);
});

/**
 * Runs in the page. Until `meet` is called, it reads the storage as it is now and holds its writes back, as a
 * tab does in the instant before it hears of another's.
 */
function holdStorage() {
  const { getItem, setItem } = Storage.prototype;
  const keys = Object.keys;
  const own = { ...localStorage }, written = new Set();
  Object.keys = (object) => keys(object === localStorage ? own : object);
  Storage.prototype.getItem = function(key) {
    return this === localStorage ? own[key] ?? null : getItem.call(this, key);
  };
  Storage.prototype.setItem = function(key, value) {
    if (this !== localStorage) return setItem.call(this, key, value);
    own[key] = value;
    return written.add(key);
  };
  window.meet = () => {
    Object.assign(Storage.prototype, { getItem, setItem });
    Object.keys = keys;
    for (const key of written) localStorage.setItem(key, own[key]);
  };
}

test('of two changes to the settings in one instant, neither is lost', async (context) => {
  const page = await openPage(context, { before: missStorageEvents });
  const second = await newTab(page.context());
  await page.evaluate(holdStorage);
  await second.click('#language');
  await page.click('#mute');
  await page.evaluate(() => window.meet());
  await second.waitForSelector('#mute[aria-pressed=true]');
  assert.equal(await second.getAttribute('html', 'lang'), 'es');
  await page.reload();
  await page.waitForSelector('html[lang=es] #mute[aria-pressed=true]');
});

test('of two results in one instant, both count, and once', async (context) => {
  const page = await openPage(context, { before: missStorageEvents });
  const second = await newTab(page.context());
  await page.evaluate(holdStorage);
  for (const [tab, seed] of [[second, 1], [page, 2]]) {
    await tab.evaluate((hash) => (location.hash = hash), `#game=tesoros&rule.max_moves=2&seed=${seed}`);
    await tab.waitForSelector('#invitation:not([hidden])');
    await startGame(tab);
    await move(tab);
    await tab.waitForSelector('#card .record');
  }
  await page.evaluate(() => window.meet());
  await page.click('h1 button');
  const counts = (await page.textContent('#records p')).match(/\d+/g).map(Number);
  assert.equal(counts[0] + counts[1] + counts[2], 2);
});

test('of two different moves in one instant, both are kept', async (context) => {
  const page = await openPage(context, { hash: '#game=bola9&seed=3&practice=on', before: missStorageEvents });
  await startGame(page, 'friends');
  await move(page);
  const second = await newTab(page.context());
  await atMove(second, 1);
  await page.evaluate(holdStorage);
  await move(second, 1);
  await move(page, 2);
  await page.evaluate(() => window.meet());
  await second.waitForSelector('#message-text:has-text("Both are kept")');
  const lastShots = (await storedGames(second)).map(({ actions }) => actions.at(-1));
  assert.deepEqual(lastShots.sort(), ['choice down', 'choice right']);
});

test("rules and names outlast a change of version or game, and names are people's", async (context) => {
  const page = await openPage(context);
  await page.check('[name=company][value=friends]');
  await page.selectOption('#count', '4');
  await page.click('#name-details summary');
  const names = ['Ana', 'Beto', 'Cata', 'Dani'];
  for (const [player, name] of names.entries()) await page.locator('[name=name]').nth(player).fill(name);
  await page.click('#rule-details summary');
  await page.selectOption('#rules [name=capture]', 'off');
  await page.check('[name=style][value=lively]');
  await page.check('[name=game][value=bola9]');
  await page.check('[name=game][value=turtludo]');
  assert.equal(await page.textContent('#given-names'), names.join(', '));
  assert.equal(await page.inputValue('#rules [name=capture]'), 'off');
  await page.click('#clear-rules');
  assert.equal(await page.inputValue('#rules [name=capture]'), 'on');
  assert.equal(await page.inputValue('#rules [name=roll]'), 'two');
  await page.reload();
  await startGame(page, 'computer');
  assert.deepEqual((await download(page)).names, ['Ana', '']);
});

test('a reload keeps Redo and the odds', async (context) => {
  const page = await openPage(context, { hash: '#game=turtludo&seed=2' });
  await startGame(page, 'friends');
  await move(page);
  await move(page);
  await page.click('#odds');
  for (let twice = 0; twice < 2; twice++) await page.click('[data-verb=undo]');
  await page.reload();
  await page.waitForSelector('#players .odds');
  for (let twice = 0; twice < 2; twice++) await page.click('[data-verb=redo]');
  await atMove(page, 2);
});

test("a teacher's link waits while another game is continued, and through a reload", async (context) => {
  const first = await openPage(context);
  await startGame(first, 'friends');
  await move(first);
  const page = await newTab(first.context(), '#game=tesoros&seed=12&rule.length=30');
  await page.click('#continue button');
  await page.reload();
  await atMove(page, 1);
  await page.click('h1 button');
  assert.match(await page.textContent('#invitation'), /Acumula-Tesoros.*30.*12/);
  await startGame(page);
  const { seed, rules } = await download(page);
  assert.deepEqual([seed, rules.length], ['12', 30]);
  await page.reload();
  await page.click('h1 button');
  assert.equal(await page.isVisible('#invitation'), false);
});

test('the clock runs on when a second window of the game has moved in it', async (context) => {
  const page = await openPage(context, { hash: '#game=bola9&seed=3' });
  await startGame(page, 'friends');
  await move(page);
  const second = await newTab(page.context());
  await move(second);
  await atMove(page, 2);
  assert.equal(await page.textContent('#clock-note'), '');
  const shown = await page.textContent('#clock');
  await page.waitForFunction((time) => document.getElementById('clock').textContent !== time, shown);
});
