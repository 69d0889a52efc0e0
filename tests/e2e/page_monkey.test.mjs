// A seeded monkey in the page, at eight sizes of screen. After each step no move or result is lost, and every
// word can be read.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import test from 'node:test';

import { address, phone, startGame } from './browser.mjs';
import { openPage } from './open_page.mjs';

const STEPS = Number(process.env.MONKEY_STEPS ?? 110);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const SIZES = '360x640 360x560 640x280 740x360 1200x760 1000x640 360x600 667x320'.split(' ');
const LINKS = ['#game=turtludo&players=4&seed=4', '#game=tesoros&seed=231', '#game=bola9&seed=5',
  '#game=tesoros&seed=12&rule.length=100', '#game=bola9&seed=3&rule.max_moves=8',
  '#game=turtludo&players=4&seed=7&rule.roll=two', '#game=tesoros&seed=7&rule.roll=two&rule.max_moves=6',
  '#game=bola9&seed=7&rule.boost=2&rule.max_moves=6&practice=on'];
const MOVING_BUTTONS = `#actions button, #steps button, #mistakes button, #note button, dialog form button,
  #continue button`;
const OTHER_TARGETS = `#game button, #board, h1 button, [data-do=menu], #theme, #mute, #open-moves,
  dialog form button, summary, .game, #styles label, #start, .game-buttons button`;
const WEIGHTS = { move: 14, wait: 9, key: 8, tap: 6, language: 2, reload: 1, tab: 1, link: 1, lookBack: 1 };
const NAMES = ['', '', 'Ana', 'María Fernanda Rodríguez'];

/** Lehmer's generator. Gives a function that picks one of a list. */
function picker(seed) {
  let state = (seed * 7919) % 2147483647;
  return (list) => list[(state = (state * 48271) % 2147483647) % list.length];
}

/**
 * Runs in the page before its script: makes its seeds repeat, and notes the smallest text that is painted.
 */
function prepare() {
  crypto.getRandomValues = (numbers) =>
    numbers.map(() => (localStorage.drawn = Number(localStorage.drawn ?? 0) + 1));
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function(text, ...place) {
    const size = Number(/([\d.]+)px/.exec(this.font)[1]) * this.getTransform().a / devicePixelRatio;
    if (size < 10.9) window.tiny = `'${text}' is painted at ${size} px`;
    fillText.call(this, text, ...place);
  };
}

/** Runs in the page. */
function findUnreadable() {
  const faults = window.tiny ? [window.tiny] : [];
  const inGame = document.body.dataset.screen === 'game';
  const isOnlySpoken = (element) =>
    element && (getComputedStyle(element).clipPath !== 'none' || isOnlySpoken(element.parentElement));
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data: text, parentElement: element } = walker.currentNode;
    if (!text.trim() || !element.checkVisibility() || isOnlySpoken(element)) continue;
    if (/undefined|\bnull\b|NaN|\[object|%[sd]|\uFFFD|…|\p{Cc}(?<![\n\t])/u.test(text)) {
      faults.push(`'${text}' is garbled`);
    }
    if (parseFloat(getComputedStyle(element).fontSize) < 11) faults.push(`'${text}' is too small`);
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const { left, top, right, bottom } = range.getBoundingClientRect();
    const holder = element.closest('button, #players li, #words, #card, #note, header')
      ?.getBoundingClientRect();
    const spills = holder
      && (left < holder.left - 2 || right > holder.right + 2 || top < holder.top - 2
        || bottom > holder.bottom + 2);
    const scrolls = !inGame || element.closest('dialog, #moves, #findings');
    if (spills || left < 0 || right > innerWidth || (!scrolls && (top < -1 || bottom > innerHeight + 1))) {
      faults.push(`'${text}' is cut off`);
    }
  }
  if (inGame && document.documentElement.scrollHeight > innerHeight + 1) faults.push('the game scrolls');
  const board = document.getElementById('board').getBoundingClientRect();
  if (inGame && !document.body.matches('.reviewing') && Math.max(board.width, board.height) < 200) {
    faults.push(`the board is only ${board.width} px wide`);
  }
  const wrongLanguage = document.documentElement.lang === 'es'
    ? /Hint|Undo|[Yy]our |rolls/
    : /Pista|Deshacer|[Tt]e toca|saca/;
  return [...faults, ...wrongLanguage.exec(document.body.innerText) ?? []];
}

/** Runs in the page: the actions of each kept game. */
const keptActions = () =>
  Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith('recreo.games.'))
    .map(([key, kept]) => [key, JSON.parse(JSON.parse(kept).save).actions]));

/** Runs in the page. */
const gamesOnRecord = () =>
  Object.values(JSON.parse(localStorage['recreo.settings']).records ?? {})
    .flatMap(Object.values).flatMap(Object.values).reduce((sum, count) => sum + count, 0);

/** Runs in the page: the middle of each thing that a finger can reach. */
const reachable = (selector) => [...document.querySelectorAll(selector)].flatMap((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  return element.contains(document.elementFromPoint(...point))
    ? [{ point, undoes: element.dataset.verb === 'undo', deletes: element.matches('.confirm') }]
    : [];
});

for (const [index, size] of SIZES.entries()) {
  const [width, height] = size.split('x').map(Number);
  const options = { ...width < 1000 && phone, deviceScaleFactor: 1, viewport: { width, height }, locale: 'es',
    hash: LINKS[index], before: prepare, reducedMotion: 'reduce' };
  test(`${STEPS} random steps at ${width} by ${height}`, async (context) => {
    let page = await openPage(context, options);
    const tabs = page.context();
    const pick = picker(SEED * SIZES.length + index);
    await tabs.addInitScript(prepare);
    await tabs.clock.install({ time: 0 });
    await tabs.clock.pauseAt(60_000);
    const ready = () => page.waitForSelector('section:not([hidden])');
    const press = (selector) => page.evaluate((found) => document.querySelector(found).click(), selector);

    let kept = {};
    let deleted = 0;

    async function forgetDeletedGame() {
      const left = await page.evaluate(keptActions);
      const gone = Object.keys(kept).filter((key) => !left[key]);
      assert.equal(gone.length, 1);
      delete kept[gone[0]];
      deleted++;
    }

    // Each returns whether it may have taken a move back.
    async function tap(selector) {
      const target = pick([...await page.evaluate(reachable, selector)]);
      if (target) await page.mouse.click(...target.point);
      if (target?.deletes) await forgetDeletedGame();
      return target?.undoes;
    }
    const steps = {
      move: () => tap(MOVING_BUTTONS),
      tap: () => tap(OTHER_TARGETS),
      async key() {
        const key = pick(['l', 'l', 'y', 'n', 'u', 'r', 'h', 'h', 'o', 'ArrowUp', 'ArrowLeft', 'ArrowRight',
          'Escape', 'v', 'e', 'x', 'z', '3']);
        await page.keyboard.press(key);
        return key === 'u';
      },
      wait: () => tabs.clock.runFor(pick([700, 700, 1500, 21_000])),
      async lookBack() {
        await press('h1 button');
        await page.evaluate((way) => document.querySelector(`#game-list .${way}`)?.click(),
          pick(['replay', 'review', 'open']));
      },
      language: () => press('#language'),
      reload: () => page.reload().then(ready).then(() => false),
      async tab() {
        const old = page;
        page = await tabs.newPage();
        page.on('pageerror', (error) => assert.fail(error));
        await page.goto(address);
        await ready();
        await old.close();
      },
      async link() {
        await page.goto(address + pick(LINKS));
        await page.waitForSelector('#invitation:not([hidden])');
        await press(`[name=company][value=${pick(['computer', 'friends'])}]`);
        await page.$$eval('[name=name]',
          (fields, value) => fields.slice(0, 2).forEach((field) => Object.assign(field, { value })),
          pick(NAMES));
        await press('#start');
      },
    };
    const weighted = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

    await startGame(page);
    let recorded = 0;
    for (let count = 1; count <= STEPS; count++) {
      const step = pick(weighted);
      const mayUndo = await steps[step]();
      const now = await page.evaluate(keptActions);
      for (const [key, actions] of Object.entries(kept)) {
        const length = mayUndo ? Math.min(actions.length, now[key].length) : actions.length;
        assert.deepEqual(now[key]?.slice(0, length), actions.slice(0, length),
          `step ${count}, ${step}, lost a move`);
      }
      kept = now;
      const counted = await page.evaluate(gamesOnRecord);
      assert.ok(counted >= recorded && counted <= Object.keys(kept).length + deleted,
        `step ${count}, ${step}, spoilt the record`);
      recorded = counted;
      const faults = await page.evaluate(findUnreadable);
      if (process.env.MONKEY_PICTURES && (faults.length > 0 || count % 25 === 0)) {
        await page.screenshot({ path: join(process.env.MONKEY_PICTURES, `${size}-${count}.png`) });
      }
      assert.deepEqual(faults, [], `after step ${count}, ${step}`);
    }
    assert.ok(Object.values(kept).flat().some((action) => /^(die|choice)/.test(action)), 'it played');
  });
}
