// The page's lively games, practice, sound and list of moves.
import assert from 'node:assert/strict';
import test from 'node:test';

import { download, expectAccessible, expectAllInView, myTurn, phone, playToEnd, startGame,
  stopTime } from './browser.mjs';
import { openPage } from './open_page.mjs';

for (const [game, rule, classic, lively] of [
  ['turtludo', 'roll', 'one', 'two'],
  ['tesoros', 'roll', 'one', 'two'],
  ['bola9', 'boost', 0, 2],
]) {
  test(`${game} is classic, and one tap makes it lively to its end`, async (context) => {
    const page = await openPage(context, phone);
    await stopTime(page);
    await page.check(`[value=${game}]`);
    await startGame(page);
    assert.equal((await download(page)).rules[rule], classic);
    await page.goBack();
    assert.match(await page.textContent('label:has([value=lively])'), /^Lively.{20}/);
    await page.tap('[value=lively]');
    assert.ok(await page.isVisible('#level'));
    await page.tap('#start');
    await playToEnd(page);
    await expectAllInView(page);
    assert.equal((await download(page)).rules[rule], lively);
  });
}

test('the version follows the rules, and house rules are spelt out', async (context) => {
  const page = await openPage(context);
  const checked = () => page.$$eval('[name=style]:checked', (radios) => radios.map(({ value }) => value));
  assert.ok(!await page.isVisible('#level'), 'there is nothing to choose in the classic TurtLudo');
  await page.click('#rule-details summary');
  await page.selectOption('[name=roll]', 'two');
  assert.deepEqual(await checked(), ['lively']);
  await page.selectOption('#rules [name=capture]', 'off');
  assert.deepEqual(await checked(), ['lively']);
  assert.match(await page.textContent('#house-rules'), /^House rules · Captures?: [^·]+$/);
  await page.check('[value=classic]');
  assert.equal(await page.inputValue('[name=roll]'), 'one');
  assert.match(await page.textContent('#house-rules'), /^House rules · Captures?: [^·]+$/);
});

/** Runs in the page: a point in each patch of the board that takes a click. */
function clickablePatches() {
  const STEP = 6;
  const board = document.getElementById('board');
  const { left, top, right, bottom } = board.getBoundingClientRect();
  const open = new Map();
  for (let clientY = Math.ceil(top); clientY < bottom; clientY += STEP) {
    for (let clientX = Math.ceil(left); clientX < right; clientX += STEP) {
      board.dispatchEvent(new MouseEvent('mousemove', { clientX, clientY }));
      if (board.style.cursor) open.set(`${clientX} ${clientY}`, [clientX, clientY]);
    }
  }
  const inside = ([x, y]) =>
    [[-1, 0], [1, 0], [0, -1], [0, 1]].every(([dx, dy]) => open.has(`${x + dx * STEP} ${y + dy * STEP}`));
  return [...open.values()].filter(inside).filter(([x, y]) =>
    Math.floor(x / STEP) % 4 === 0 && Math.floor(y / STEP) % 4 === 0
  );
}

for (const game of ['turtludo', 'tesoros']) {
  test(`a die of ${game} is taken by its number, an arrow, its button or the board`, async (context) => {
    const page = await openPage(context, { ...phone, hash: `#game=${game}&rule.roll=two&dice=2,5` });
    await stopTime(page);
    await startGame(page, 'friends');
    async function take(step) {
      await page.keyboard.press('l');
      await page.clock.runFor(700);
      await step();
      const taken = /Takes the (\d)/.exec(await page.textContent('#story'))?.[1];
      await page.keyboard.press('u');
      return taken;
    }
    assert.equal(await take(() => page.keyboard.press('5')), '5');
    assert.equal(await take(() => page.keyboard.press('ArrowLeft')), '2');
    assert.equal(await take(() => page.tap('#actions button:has-text("5")')), '5');
    let points;
    await take(async () => {
      points = await page.evaluate(clickablePatches);
    });
    const taken = new Set();
    for (const point of points) taken.add(await take(() => page.touchscreen.tap(...point)));
    assert.deepEqual([...taken].sort(), ['2', '5']);
  });
}

test('practice has no clock, counts in no record, and goes in a link', async (context) => {
  const page = await openPage(context);
  await stopTime(page);
  assert.equal(await page.locator('[name=practice]').count(), 0);
  await page.check('[value=bola9]');
  await page.check('[value=lively]');
  await page.check('[name=practice]');
  await startGame(page);
  assert.equal(await page.textContent('#clock'), '');
  await playToEnd(page);
  assert.equal((await download(page)).practice, true);
  assert.match(await page.inputValue('#link'), /practice=on/);
  await page.goBack();
  assert.ok(!await page.isVisible('#record'));
  await page.uncheck('[name=practice]');
  await page.click('#start');
  assert.equal(await page.textContent('#clock'), '3:00');
});

/** Runs in the page: notes the audio device, and the length and the peak of each sound that starts. */
function listen() {
  const { start } = AudioBufferSourceNode.prototype;
  window.heard = [];
  window.AudioContext = new Proxy(AudioContext, { construct: (Real) => window.audio = new Real() });
  AudioBufferSourceNode.prototype.start = function() {
    const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    window.heard.push({ seconds: this.buffer.duration, peak });
    start.call(this);
  };
}

async function rollAndHear(page) {
  await myTurn(page);
  await page.keyboard.press('l');
  await myTurn(page);
  return page.evaluate(() => window.heard.splice(0));
}

for (const [reducedMotion, sounds] of [['no-preference', 4], ['reduce', 2]]) {
  test(`a move is heard until the mute, which is remembered: ${reducedMotion}`, async (context) => {
    const page = await openPage(context, { before: listen, reducedMotion,
      hash: '#game=turtludo&dice=3,1,1,1' });
    await startGame(page, 'friends', 'normal');
    const heard = await rollAndHear(page);
    assert.equal(heard.length, sounds);
    for (const { seconds, peak } of heard) {
      assert.ok(seconds > 0.01 && seconds < 1 && peak > 0.01 && peak < 0.34, `${seconds} s, ${peak}`);
    }
    await page.keyboard.press('z');
    assert.deepEqual(await rollAndHear(page), []);
    await page.reload();
    assert.deepEqual(await rollAndHear(page), []);
    assert.equal(await page.getAttribute('#mute', 'aria-pressed'), 'true');
    await page.click('#mute');
    await page.waitForFunction(() => window.audio?.state === 'running');
    assert.equal((await rollAndHear(page)).length, 2);
  });
}

function removeAudio() {
  delete window.AudioContext;
}

function forbidAudio() {
  Object.defineProperty(BaseAudioContext.prototype, 'state', { value: 'suspended' });
  AudioContext.prototype.resume = () => Promise.reject(new Error('not allowed'));
}

for (const before of [removeAudio, forbidAudio]) {
  test(`it plays on after ${before.name}`, async (context) => {
    const page = await openPage(context, { before, hash: '#game=turtludo&dice=1' });
    await startGame(page, 'friends', 'fast');
    await page.keyboard.press('l');
    await page.waitForSelector('#moves li');
  });
}

const threeComputers = '#game=turtludo&players=4&dice=1,2,3,4';

async function rollAndWait(page) {
  await startGame(page);
  await page.keyboard.press('l');
  await page.waitForSelector('#moves li:nth-child(4)', { state: 'attached' });
}

test('the moves are beside the board, and those since your turn stand out', async (context) => {
  const page = await openPage(context, { hash: threeComputers });
  await rollAndWait(page);
  assert.ok(await page.isVisible('#moves') && !await page.isVisible('#open-moves'));
  assert.deepEqual(
    await page.$$eval('#moves li',
      (items) => items.map(({ className, textContent }) => [className, textContent.split(' · ')[0]])),
    [['', '1 You'], ['fresh', '2 Computer 2'], ['fresh', '3 Computer 3'], ['fresh', '4 Computer 4']],
  );
  await expectAccessible(page);
  await page.keyboard.press('u');
  assert.equal(await page.locator('#moves li').count(), 0);
});

test('on a phone they are one tap away', async (context) => {
  const page = await openPage(context, { ...phone, colorScheme: 'dark', hash: threeComputers });
  await rollAndWait(page);
  assert.equal(await page.textContent('#fresh-moves'), '3');
  await page.tap('#open-moves');
  assert.equal(await page.locator('#moves-dialog .fresh:visible').count(), 3);
  await expectAccessible(page);
});
