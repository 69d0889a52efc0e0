// The page's main paths: whole games by keys, mouse and touch; accessibility; and saves in and out.
import assert from 'node:assert/strict';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { address, asWritten, download, expectAccessible, expectAllInView, myTurn, phone,
  startGame } from './browser.mjs';
import { openPage } from './open_page.mjs';
import { build, output, readJson, root, saveAfterTyping, scratch, withoutClock } from './support.mjs';

const saves = join(root, 'tests/saves/version-1');

test('the page is one file of under 600 kB', () => {
  assert.ok(statSync(join(build, 'recreo.html')).size < 600_000);
});

const arrows = ['Up', 'Left', 'Down', 'Right'];
for (const [game, level] of [['turtludo', 'cpu'], ['tesoros', 'best'], ['bola9', 'best']]) {
  test(`${game} is played to its end by keys, through a reload, as it is natively`, async (context) => {
    const page = await openPage(context, { hash: `#game=${game}&seed=12` });
    if (game !== 'turtludo') await page.selectOption('#level', level);
    await startGame(page);
    const lines = [];
    while (await myTurn(page)) {
      const choices = await page.locator('#actions button').count();
      const line = choices === 4 ? arrows[lines.length % 4] : choices === 2 ? 'y' : 'l';
      await page.keyboard.press(choices === 4 ? `Arrow${line}` : line);
      if (lines.push(line) !== 3) continue;
      await myTurn(page);
      const story = await page.textContent('#story');
      await page.reload();
      await myTurn(page);
      assert.equal(await page.textContent('#story'), story);
    }
    assert.match(await page.textContent('#announcer'), /wins?!|draw/);
    await expectAccessible(page);
    const save = await download(page);
    const native = saveAfterTyping(['play', game, '--seats', save.seats.join(), '--seed', save.seed], lines);
    assert.deepEqual(withoutClock(save), withoutClock(native));
    await page.click('#actions [data-verb=again]');
    assert.notEqual((await download(page)).seed, '12');
  });
}

test('Bola 9 is played to its end by touch on a phone, upright', async (context) => {
  const page = await openPage(context, { ...phone, locale: 'es-MX', hash: '#game=bola9&seed=3' });
  await startGame(page);
  const board = await page.locator('#board').boundingBox();
  assert.ok(board.height > 1.3 * board.width);
  for (let shot = 0; await myTurn(page); shot++) {
    if (shot < 3) await expectAllInView(page);
    await page.tap(`#actions [data-corner=${['ne', 'se', 'sw', 'nw'][shot % 4]}]`);
  }
  assert.match(await page.textContent('#card'), /gana|Ganaste|Empate/);
  await expectAllInView(page);
});

for (const hash of ['#game=turtludo&players=4', '#game=tesoros&rule.length=100', '#game=bola9']) {
  for (const viewport of [{ width: 360, height: 560 }, { width: 740, height: 360 }]) {
    test(`${hash} fits ${viewport.width} by ${viewport.height}`, async (context) => {
      const page = await openPage(context, { ...phone, viewport, locale: 'es', hash });
      await startGame(page, 'friends');
      await expectAllInView(page);
      await page.tap('#odds');
      await page.tap('#actions button');
      await expectAllInView(page);
    });
  }
}

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing serious, ${colorScheme}`, async (context) => {
    const page = await openPage(context, { colorScheme });
    assert.equal(await page.evaluate(() => document.documentElement.style.colorScheme), colorScheme);
    for (const summary of await page.locator('#setup summary').all()) await summary.click();
    await expectAccessible(page);
    await page.click('#read-rules');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await page.check('[value=bola9]');
    await startGame(page);
    await expectAccessible(page);
    await page.click('header [data-do=menu]');
    await expectAccessible(page);
    await page.click('#menu [data-do=referee]');
    await page.setInputFiles('#logs', [join(root, 'tests/logs/turtludo-six-pass.csv')]);
    await page.waitForSelector('#verdicts li');
    await expectAccessible(page);
  });
}

test('the mouse rolls on the board, and undo, hints, odds, help and the language work', async (context) => {
  const page = await openPage(context, { hash: '#game=turtludo&dice=3,4' });
  await startGame(page, 'friends');
  const { width, height } = await page.locator('#board').boundingBox();
  await page.click('#board', { position: { x: (width * 90) / 620, y: (height * 130) / 620 } });
  assert.match(await page.textContent('#announcer'), /rolls a 3.*Player 2/);
  await page.click('[data-verb=undo]');
  assert.doesNotMatch(await page.textContent('#players'), /59/);
  await page.click('[data-verb=hint]');
  assert.match(await page.textContent('#story'), /Hint/);
  await page.click('#odds');
  assert.match(await page.textContent('#players'), /52\.9 % exact/);
  await page.click('[data-verb=help]');
  assert.match(await page.textContent('#help[open]'), /anticlockwise/);
  await page.click('#help button');
  await page.click('#language');
  await page.keyboard.press('l');
  assert.match(await page.textContent('#story'), /saca un 3/);
});

test('a hidden tab holds the clock', async (context) => {
  const page = await openPage(context, { hash: '#game=bola9' });
  await page.clock.install();
  await startGame(page, 'friends');
  await myTurn(page);
  await page.keyboard.press('k');
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await hide(true);
  await page.clock.runFor(200_000);
  await hide(false);
  assert.match(await page.textContent('#clock'), /^(3:00|2:5\d)$/);
  await page.clock.runFor(200_000);
  assert.doesNotMatch(await page.textContent('#clock'), /^(3:00|2:5\d)$/);
});

for (const reducedMotion of ['reduce', 'no-preference']) {
  test(`motion follows the preference: ${reducedMotion}`, async (context) => {
    const page = await openPage(context, { reducedMotion, hash: '#game=turtludo&dice=5' });
    await startGame(page, 'friends', 'slow');
    const prompt = await page.evaluate(() => {
      document.querySelector('#actions button').click();
      return document.getElementById('prompt').textContent;
    });
    assert.match(prompt, reducedMotion === 'reduce' ? /Player 2/ : /Player 1 \(red\) is playing/);
  });
}

/** Runs in the page: whether the chosen file has been read, and is the game with this seed. */
function isOpen(seed) {
  const isRead = !document.getElementById('save-file').value;
  return isRead && document.getElementById('game-seed').textContent.endsWith(seed);
}

test('every native save opens whole, and its download opens natively', async (context) => {
  const page = await openPage(context);
  for (const name of readdirSync(saves)) {
    const native = readJson(join(saves, name));
    await page.setInputFiles('#save-file', join(saves, name));
    await page.waitForFunction(isOpen, native.seed);
    const save = await download(page);
    assert.deepEqual(asWritten(save, native), withoutClock(native));
    const path = join(scratch(), name);
    writeFileSync(path, JSON.stringify(save));
    assert.equal(output(['replay', path]), output(['replay', join(saves, name)]));
  }
});

test('a bad save or link gives a message and harms nothing, and names stay text', async (context) => {
  const page = await openPage(context, { hash: '#game=tesoros&seed=5&rule.length=30' });
  await page.click('text=Names');
  await page.fill('[name=name]', '<img src=x onerror=f()>');
  await startGame(page, 'friends');
  await page.keyboard.press('l');
  const game = await download(page);
  assert.equal(await page.locator('img').count(), 0);
  assert.match(await page.textContent('#players'), /<img src=x/);

  const json = JSON.stringify(game);
  for (const [text, cause] of [
    ['', /empty/],
    [json.slice(0, 50), /cut short/],
    ['7', /not a Recreo save/],
    ['[[[[[[[[[[[[1]]]]]]]]]]]]', /not a Recreo save/],
    [json.replace('"version":1', '"version":9'), /newer/],
    [json.replace('"5"', '"6"'), /altered/],
    [' '.repeat(9 << 20), /8 MiB/],
  ]) {
    await page.setInputFiles('#save-file', { name: '<b>.json', mimeType: 'application/json',
      buffer: Buffer.from(text) });
    assert.match(await (await page.waitForSelector('#message:not([hidden])')).textContent(), cause);
    await page.click('#message button');
  }
  for (const [hash, cause] of [
    ['#game=chess', /'chess'/],
    ['#game=bola9&rule.pocket=3', /2, 4 or 6/],
    ['#game=bola9&seed=%E0', /seed/],
  ]) {
    await page.goto(address + hash);
    assert.match(await (await page.waitForSelector('#message:not([hidden])')).textContent(), cause);
    await page.click('#message button');
  }
  assert.deepEqual(await download(page), game);

  await page.click('header [data-do=menu]');
  const classmate = await openPage(context, { hash: await page.inputValue('#link') });
  await startGame(classmate, 'friends');
  await classmate.keyboard.press('l');
  assert.deepEqual({ ...await download(classmate), names: game.names }, game);
});

test('labels stay whole in English, through a hint and a pause', async (context) => {
  const page = await openPage(context, { hash: '#game=bola9' });
  await startGame(page);
  await page.click('[data-verb=hint]');
  await page.click('[data-verb=pause]');
  assert.deepEqual(await page.locator('#actions span').allTextContents(), ['Other games', 'Resign', 'Go on']);
  await page.click('h1 button');
  assert.equal(await page.getAttribute('#seed', 'placeholder'), 'Random');
});
