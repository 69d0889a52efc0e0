// On the narrowest phones, in Spanish, what happened can still be read.
import assert from 'node:assert/strict';
import test from 'node:test';

import { expectAllInView, myTurn, phone, startGame } from './browser.mjs';
import { openPage } from './open_page.mjs';

/** Runs in the page: the words of the header and the players that lie on two lines, or are cut. */
function findBrokenWords() {
  return [...document.querySelectorAll('#heading > *, #players strong')].flatMap((element) => {
    if (element.scrollWidth > element.clientWidth + 1) return [element.textContent];
    const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
    return [...text.data.matchAll(/[\p{L}\d]+/gu)].filter(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1;
    }).map(([word]) => word);
  });
}

for (const [width, height] of [[320, 568], [390, 664], [568, 320]]) {
  test(`at ${width} by ${height}, Bola 9's opening hides no ball, and its tools fit`, async (context) => {
    const options = { ...phone, viewport: { width, height }, locale: 'es-CL', hash: '#game=bola9&seed=3' };
    const page = await openPage(context, options);
    await startGame(page);
    await page.waitForSelector('#story:has-text("Mete las bolas en orden")');
    assert.equal(await page.isVisible('#note'), false);
    const findSpilling = (buttons) =>
      buttons.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent);
    assert.deepEqual(await page.$$eval('#tools button', findSpilling), []);
    await expectAllInView(page);
  });
}

/** Runs in the page. */
function recordPaintedWords() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.painted = new Set();
  CanvasRenderingContext2D.prototype.fillText = function(text, ...place) {
    window.painted.add(text);
    fillText.call(this, text, ...place);
  };
}

test('on the smallest board, a die that leads to a weapon says what it is worth', async (context) => {
  const options = { ...phone, viewport: { width: 320, height: 568 }, locale: 'es-CL',
    hash: '#game=tesoros&seed=2', before: recordPaintedWords };
  const page = await openPage(context, options);
  await page.locator('#styles input').last().check();
  await startGame(page);
  for (let step = 0; step < 3; step++) await page.locator('#actions [aria-disabled=false]').first().click();
  await page.waitForSelector('#prompt:has-text("un arma")');
  assert.ok(await page.evaluate(() => window.painted.has('+50?')));
});

for (const [width, height] of [[320, 568], [568, 320]]) {
  for (const game of ['turtludo&players=4', 'tesoros', 'bola9']) {
    test(`${game} at ${width} by ${height} breaks no word, and keeps one's own move`, async (context) => {
      const options = { ...phone, viewport: { width, height }, locale: 'es-CL',
        hash: `#game=${game}&seed=3` };
      const page = await openPage(context, options);
      await page.click('#name-details summary');
      await page.locator('[name=name]').first().fill('Maximiliano');
      await startGame(page);
      await page.click('#odds');
      for (let turn = 0; turn < 6; turn++) {
        await page.locator('#actions [aria-disabled=false]').first().click();
        await page.waitForSelector('#prompt:has-text("Maximiliano")');
        await myTurn(page);
      }
      await page.waitForSelector('#own-turn:has-text("Maximiliano: ")');
      assert.deepEqual(await page.evaluate(findBrokenWords), []);
      await expectAllInView(page);
    });
  }
}
