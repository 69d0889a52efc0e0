// The page in a real Chromium, opened from its file.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import axe from 'axe-core';
import { chromium } from 'playwright-core';

import { build, onPath } from './support.mjs';

export const address = pathToFileURL(join(build, 'recreo.html')).href;
export const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true,
  isMobile: true };

/** To a browser this name is 127.0.0.1, and yet another device: it gets a QR code, and no secure context. */
export const HOME_SERVER = 'recreo.test';

/**
 * The headless shell is the same Chromium without the bars around a page, which take a second to start for
 * each window. `launch('chromium')` gives the whole browser.
 */
export function launch(program = 'chromium-headless-shell') {
  const executablePath = process.env.CHROMIUM ?? onPath(program);
  const args = ['--disable-gpu', '--disable-quic', `--host-resolver-rules=MAP ${HOME_SERVER} 127.0.0.1`];
  return chromium.launch({ executablePath, args });
}

/** A page of its own. `faults` gathers its console errors, and any request that it makes. */
export async function visit(browser, { at = address, hash = '', before, ...options } = {}) {
  const context = await browser.newContext({ locale: 'en-US', viewport: { width: 1200, height: 760 },
    ...options });
  const page = await context.newPage();
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.stack));
  const isOwn = (url) => url.startsWith(at) || /^(data|blob):/.test(url);
  page.on('request', (request) => isOwn(request.url()) || faults.push(request.url()));
  if (before) await page.addInitScript(before);
  await page.goto(at + hash);
  await page.waitForSelector('section:not([hidden])');
  return { page, faults, context };
}

export async function startGame(page, company = 'computer', speed = 'instant') {
  await page.click('header [data-do=menu]');
  await page.selectOption('#speed', speed);
  await page.click('#menu form button');
  await page.check(`[name=company][value=${company}]`);
  await page.click('#start');
  await page.waitForSelector('#game:not([hidden])');
}

/** Waits until a person may move, or the game is over. Returns whether it goes on. */
export async function myTurn(page) {
  const ready = await page.waitForSelector('#actions [aria-disabled=false]');
  return await ready.getAttribute('data-verb') === 'act';
}

export async function download(page) {
  await page.click('header [data-do=menu]');
  const [file] = await Promise.all([page.waitForEvent('download'), page.click('[data-do=download]')]);
  await page.click('#menu form button');
  assert.match(file.suggestedFilename(), /\.json$/);
  return JSON.parse(readFileSync(await file.path(), 'utf8'));
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(serious.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]), []);
}

/**
 * Runs in the page: the parts of the game that are off the screen, and the buttons too small for a finger.
 */
function findOutOfView() {
  const parts = document.querySelectorAll('html, #board, #prompt, #game button, header button, #players li');
  return [...parts].filter((element) => {
    if (!element.checkVisibility() || element.closest('#findings')) return false;
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const isSmall = element.tagName === 'BUTTON' && Math.min(width, height) < 44;
    const isOutside = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    return isSmall || isOutside || element.scrollWidth > innerWidth;
  }).map(({ outerHTML }) => outerHTML.slice(0, 100));
}

export const expectAllInView = async (page) => assert.deepEqual(await page.evaluate(findOutOfView), []);

/** Time passes only when the test says so. */
export async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

export async function newTab(context, hash = '') {
  const tab = await context.newPage();
  await tab.goto(address + hash);
  await tab.waitForSelector('section:not([hidden])');
  return tab;
}

/**
 * Presses the first button that moves until the game is over, and its result takes answers. Time must be
 * stopped.
 */
export async function playToEnd(page) {
  while (!await page.isVisible('[data-verb=again][aria-disabled=false]')) {
    await page.evaluate(() => document.querySelector('[data-verb=act][aria-disabled=false]')?.click());
    await page.clock.runFor(700);
  }
}

/** Runs in the page: as a tab that the browser has frozen. */
export const missStorageEvents = () =>
  addEventListener('storage', (event) => event.stopImmediatePropagation());

/** Runs in the page. */
export function blockStorage() {
  const get = () => {
    throw new Error('blocked');
  };
  for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
}

/** A save with no clock, and only the rules that `original` names: a later release writes more. */
export function asWritten(save, original) {
  const rules = Object.fromEntries(Object.keys(original.rules).map((key) => [key, save.rules[key]]));
  return { ...save, clock: null, rules };
}
