// Looking back in the page: replays and reviews.
import assert from 'node:assert/strict';
import test from 'node:test';

import { download, expectAccessible, expectAllInView, myTurn, phone, playToEnd, startGame,
  stopTime } from './browser.mjs';
import { openPage } from './open_page.mjs';
import { newSavePath, output } from './support.mjs';

const lively = '#game=turtludo&seed=7&rule.roll=two';
const prompt = (page) => page.textContent('#prompt');
const picture = (page, id) => page.$eval(id, (canvas) => canvas.toDataURL());

/** By always taking the low die, which is a mistake. */
async function loseGame(page) {
  await stopTime(page);
  await startGame(page);
  await playToEnd(page);
  await page.clock.resume();
}

test('a replay steps by buttons and keys, loses nothing, and leads back to the result', async (context) => {
  const page = await openPage(context, { hash: lively });
  await loseGame(page);
  const [game, result] = [await download(page), await page.textContent('#card')];
  await page.click('[data-verb=replay][aria-disabled=false]');
  assert.match(await prompt(page), /^Move 0 of \d+\.$/);
  await page.click('[data-verb=forward]');
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('ArrowRight');
  await page.click('[data-verb=back]');
  assert.match(await prompt(page), /^Move 3 of/);
  assert.equal(await page.locator('#moves li').count(), 3);
  await expectAccessible(page);
  assert.deepEqual(await download(page), game);
  await page.click('[data-verb=autoplay]');
  await page.waitForSelector('#card');
  await page.keyboard.press('Home');
  assert.match(await prompt(page), /^Move 0 of/);
  await page.click('[data-verb=result]');
  assert.equal(await page.textContent('#card'), result);
  await page.reload();
  assert.deepEqual(await download(page), game);
});

/** Runs in the page: notes each figure that the review's progress shows. */
function watchProgress() {
  const progress = document.getElementById('progress');
  window.percents = new Set();
  new MutationObserver(() => window.percents.add(progress.value)).observe(progress, { attributes: true });
}

for (const [name, device] of [
  ['a desktop', {}],
  ['a phone', { ...phone, colorScheme: 'dark' }],
  ['a turned phone', { ...phone, viewport: { width: 740, height: 360 } }],
]) {
  test(`on ${name} a review shows its progress, chart, luck, dice and mistakes`, async (context) => {
    const page = await openPage(context, { ...device, hash: lively });
    await loseGame(page);
    await page.evaluate(watchProgress);
    await page.click('[data-verb=review]');
    await page.waitForSelector('#chart');
    assert.ok(await page.evaluate(() => window.percents.size) > 10, 'the work is done in slices');
    assert.match(await page.textContent('#luck'), /^You \(red\)\. \w+ luck: .*dice.*Computer/);
    await expectAllInView(page);
    await expectAccessible(page);

    const [mistakes, chart] = [await page.locator('#mistakes button').allTextContents(),
      await picture(page, '#chart')];
    await page.keyboard.press('ArrowDown');
    assert.equal(await page.textContent('#mistakes [aria-current=true]'), mistakes[1]);
    assert.equal(await page.textContent('#announcer'), mistakes[1]);
    assert.notEqual(await picture(page, '#chart'), chart, 'the ring has moved');
    await page.locator('#mistakes button').nth(2).click();
    assert.deepEqual(
      [await page.textContent('#story'), await prompt(page)],
      [mistakes[2], `Mistake 3 of ${mistakes.length}.`],
    );
    assert.equal(await page.textContent('#game-seed span'), /^Move \d+/.exec(mistakes[2])[0]);
    await expectAllInView(page);
    await page.click('#tools [data-verb=mistake]');
    assert.equal(await page.textContent('#story'), mistakes[3]);
  });
}

test("from the list, a stored game's review finds the mistakes that the command does", async (context) => {
  const page = await openPage(context);
  const path = newSavePath();
  output(['play', 'bola9', '--seats', 'random,cpu', '--seed', '3', '--save', path]);
  await page.setInputFiles('#save-file', path);
  await page.waitForSelector('#card');
  await page.click('h1 button');
  await startGame(page);
  await page.click('h1 button');
  await page.click('#your-games summary');
  await expectAccessible(page);
  await page.click('#game-list .review');
  await page.waitForSelector('#chart');
  const moves = (await page.locator('#mistakes button').allTextContents()).map((text) =>
    Number(/\d+/.exec(text)[0])
  );
  assert.deepEqual(moves.sort((a, b) => a - b),
    JSON.parse(output(['review', path, '--json'])).mistakes.map(({ move }) => move));
  await page.click('#tools [data-verb=menu]');
  assert.ok(await page.isVisible('#setup'));
});

test('a game in progress is replayed from the list, and then goes on where it was', async (context) => {
  const page = await openPage(context, { hash: '#game=turtludo&dice=1,2,3' });
  await startGame(page, 'friends');
  for (const key of 'll') await page.keyboard.press(key);
  await page.keyboard.press('Escape');
  await page.click('h1 button');
  await page.click('#your-games summary');
  await page.click('#game-list .replay');
  await page.keyboard.press('ArrowRight');
  assert.equal(await prompt(page), 'Move 1 of 2.');
  await page.goBack();
  await page.click('#continue button');
  await myTurn(page);
  await page.keyboard.press('l');
  assert.deepEqual((await download(page)).actions, ['die 1', 'die 2', 'die 3']);
});
