// Slips of the hand in the page, and its links and form.
import assert from 'node:assert/strict';
import test from 'node:test';

import { download, myTurn, phone, startGame, stopTime } from './browser.mjs';
import { openPage } from './open_page.mjs';

const tapFirstButton = (page, times) =>
  page.evaluate((count) => {
    for (let tap = 0; tap < count; tap++) document.querySelector('#actions button').click();
  }, times);

test('extra taps on Roll neither pay nor wipe the result, which can be seen again', async (context) => {
  const page = await openPage(context, { ...phone, hash: '#game=tesoros&seed=231' });
  await stopTime(page);
  await startGame(page, 'friends');
  await tapFirstButton(page, 100);
  assert.match(await page.textContent('#prompt'), /pay a treasure/);
  assert.ok(!(await download(page)).actions.includes('choice pay'));
  while (!await page.isVisible('#card')) {
    await page.clock.runFor(1000);
    await tapFirstButton(page, 100);
  }
  const result = await page.textContent('#card');
  await page.clock.runFor(1000);
  await page.tap('[data-verb=again]');
  await page.goBack();
  assert.ok(!await page.isVisible('#continue'), 'a game with no move is not offered');
  await page.tap('#your-games summary');
  assert.match(await page.textContent('#game-list'),
    /^Acumula-Tesoros · finishedWealth · Player 1: [\d.]+ · Player 2: [\d.]+.*19(69|70)/);
  await page.tap('#game-list .open');
  assert.equal(await page.textContent('#card'), result);
});

test('Enter rolls after a click in the header, and so does L in another alphabet', async (context) => {
  const page = await openPage(context, { hash: '#game=turtludo&dice=1,2,3' });
  await startGame(page, 'friends');
  await page.click('#language');
  await page.keyboard.press('Enter');
  await page.click('header [data-do=menu]');
  await page.click('#theme');
  assert.equal(await page.textContent('#theme'), 'Colores claros');
  await page.click('#menu form button');
  await myTurn(page);
  await page.keyboard.press('Space');
  await page.dispatchEvent('#game', 'keydown', { key: 'λ', code: 'KeyL' });
  assert.match(await page.textContent('#game-seed'), /^Jugada 3 /);
});

test('the clock waits for a key after a reload or a blur, and a reload keeps a pause', async (context) => {
  const page = await openPage(context, { hash: '#game=bola9' });
  await stopTime(page);
  await startGame(page, 'friends');
  for (const [interrupt, shown] of [
    [() => {}, '3:00'],
    [() => page.reload(), '2:55'],
    [() => page.evaluate(() => dispatchEvent(new Event('blur'))), '2:50'],
  ]) {
    await interrupt();
    await page.waitForSelector('#game:not([hidden])');
    await page.clock.runFor(60_000);
    assert.equal(await page.textContent('#clock'), shown);
    await page.keyboard.press('k');
    await page.clock.runFor(5000);
  }
  await page.keyboard.press('Escape');
  await page.reload();
  assert.match(await (await page.waitForSelector('#card:not([hidden])')).textContent(), /Paused/);
});

test("a rule's error is at its field, in view, with its range", async (context) => {
  const page = await openPage(context, { ...phone, locale: 'es', hash: '#game=tesoros' });
  await page.tap('#rule-details summary');
  await page.fill('[name=length]', '30');
  await page.fill('[name=items]', '12');
  await page.tap('#rule-details summary');
  await page.tap('#start');
  const fault = page.locator('label:has([name=items]) #field-error');
  assert.equal(await fault.textContent(), 'Objetos: elige un número entero entre 0 y 9.');
  const { y, height } = await fault.boundingBox();
  assert.ok(y > 0 && y + height < phone.viewport.height);
});

test("a link's rules are shown, outlast a look at another game, and hold for one game", async (context) => {
  const page = await openPage(context, { hash: '#game=tesoros&seed=5&rule.length=30&dice=6' });
  assert.match(await page.textContent('#invitation'), /Acumula-Tesoros.*Cells: 30.*Seed: 5.*First rolls: 6/);
  await page.check('[value=bola9]');
  assert.ok(!await page.isVisible('#invitation'));
  await page.check('[value=tesoros]');
  assert.ok(await page.isVisible('#invitation'));
  const begun = async () => {
    await startGame(page, 'friends');
    const { rules, seed, dice } = await download(page);
    await page.goBack();
    return [rules.length, seed === '5', dice];
  };
  assert.deepEqual([await begun(), await begun()], [[30, true, [6]], [50, false, []]]);
});

test('the form makes a link with no path in it, and takes one', async (context) => {
  const page = await openPage(context, { hash: '#game=bola9&rule.bounces=5' });
  await page.click('#links summary');
  await page.click('#make-link');
  const link = await page.inputValue('#setup-link');
  assert.match(link, /^#game=bola9&seed=\d+&.*rule\.bounces=5/);
  await page.check('[value=turtludo]');
  await page.fill('#pasted-link', link);
  await page.keyboard.press('Enter');
  assert.match(await page.textContent('#invitation:not([hidden])'), /Bola 9.*Bounces: 5.*Seed: \d/);
});
