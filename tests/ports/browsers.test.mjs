// The page in Firefox and in WebKit; in a browser that is too old; and on a site with HTTPS.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { chromium } from 'playwright-core';
import puppeteer from 'puppeteer-core';

import { address, launch } from '../e2e/browser.mjs';
import { Server, freePort, newCertificate } from '../e2e/server.mjs';
import { build, environment, onPath, saveAfterTyping, scratch, until } from '../e2e/support.mjs';

// Each gives { go, run, click }. `run` takes a function, as the page will.
async function openFirefox(context) {
  const extraPrefsFirefox = { 'security.fileuri.strict_origin_policy': true };
  const executablePath = onPath('firefox-esr');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, env: environment(),
    extraPrefsFirefox });
  context.after(() => browser.close());
  context.diagnostic(await browser.version());
  const page = await browser.newPage();
  return { go: (at) => page.goto('about:blank').then(() => page.goto(at)),
    run: (code, ...values) => page.evaluate(code, ...values), click: (selector) => page.click(selector) };
}

async function openWebKit(context) {
  const port = await freePort();
  // WebKit's own sandbox does not start in a container, and only Recreo's page is opened.
  const env = environment({ WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1', DBUS_SESSION_BUS_ADDRESS: 'disabled:' });
  const command = ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`];
  const driver = spawn('xvfb-run', command, { detached: true, stdio: 'ignore', env });
  context.after(() => process.kill(-driver.pid, 'SIGTERM'));
  async function post(path, body) {
    const request = { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/session${path}`, request)).json();
    assert.equal(value?.error, undefined, value?.message);
    return value;
  }
  await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => null));
  const { sessionId, capabilities } = await post('', { capabilities: {} });
  context.diagnostic(`WebKitGTK ${capabilities.browserVersion}`);
  const send = (path, body) => post(`/${sessionId}/${path}`, body);
  const find = async (value) => Object.values(await send('element', { using: 'css selector', value }))[0];
  return {
    go: (url) => send('url', { url: 'about:blank' }).then(() => send('url', { url })),
    run: (code, ...args) => send('execute/sync', { script: `return (${code})(...arguments)`, args }),
    click: async (selector) => send(`element/${await find(selector)}/click`, {}),
  };
}

/** Runs in the page. */
const isShown = (selector) => document.querySelector(selector)?.getClientRects().length > 0;

const shows = (page, selector) => until(() => page.run(isShown, selector), () => selector);

const ACT = '#actions [data-verb=act][aria-disabled=false]';

async function arrive(page, at) {
  await page.go(at);
  await shows(page, 'section:not([hidden])');
  await page.run(() => {
    window.faults = [];
    addEventListener('error', ({ message }) => window.faults.push(message));
    Object.assign(document.getElementById('speed'), { value: 'instant' }).dispatchEvent(new Event('change'));
  });
}

/** Calls `play` again and again until the game is over. Gives the save that the browser has stored. */
async function playToEnd(page, play) {
  const playing = () =>
    play().then(() => page.run(isShown, '#actions [data-verb=again][aria-disabled=false]'));
  await until(playing, () => 'the end of the game', 300);
  assert.deepEqual(await page.run(() => window.faults), []);
  const colours = await page.run(() => {
    const board = document.getElementById('board');
    const { data } = board.getContext('2d').getImageData(0, 0, board.width, board.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  assert.ok(colours > 50, 'the board is painted');
  const stored = await page.run(() => localStorage[`recreo.games.${localStorage['recreo.current']}`]);
  return JSON.parse(JSON.parse(stored).save);
}

/** Each with what its first buttons are in the dialogue, and its rules. */
const GAMES = [['turtludo', 'l'], ['tesoros', 'l\ny'], ['bola9', 'up', 'time=0', 'boost=1']];

for (const [name, open] of [['Firefox', openFirefox], ['WebKit', openWebKit]]) {
  test(`${name} plays each game as it is natively, reviews it, and sits at a table`, async (context) => {
    const page = await open(context);
    for (const [game, typed, ...rules] of GAMES) {
      await arrive(page, `${address}#game=${game}&seed=12${rules.map((rule) => `&rule.${rule}`).join('')}`);
      await page.click('#start');
      const save = await playToEnd(page, async () => await page.run(isShown, ACT) && page.click(ACT));
      const args = ['play', game, '--seats', 'human,cpu', '--seed', '12'];
      const ruleArgs = rules.flatMap((rule) => ['--rule', rule]);
      assert.deepEqual(save, saveAfterTyping([...args, ...ruleArgs], Array(500).fill(typed)));
      await page.click('#tools [data-verb=review]');
      await shows(page, '#chart');
    }
    await arrive(page, address);
    await shows(page, '#card');

    const server = await Server.open(context);
    const table = await server.table({ game: 'tesoros' }, { wait: true });
    await arrive(page, table.link);
    await page.click('#take-seat button');
    const save = await playToEnd(page, async () => {
      const news = await server.news(table);
      if (news.next?.player === 1) await server.move(table, news);
      // News can replace the button at any moment, so it is found and pressed in one step.
      await page.run((selector) => document.querySelector(selector)?.click(), ACT);
    });
    assert.deepEqual(save, (await server.news(table)).save);
  });
}

describe('Chromium', () => {
  test('lacking a feature, it says what it needs, and only rightly blames WebAssembly', async (context) => {
    const browser = await launch('chromium');
    context.after(() => browser.close());
    const tooOld = /too old.*Chrome or Edge 105, Firefox 121, Safari 16.4.*demasiado antiguo/s;
    for (const [script, message] of [
      ['delete window.DecompressionStream', tooOld],
      ['CSS.supports = () => false', tooOld],
      ['delete window.HTMLDialogElement', tooOld],
      ['delete window.WebAssembly', /WebAssembly, which is turned off/],
      ["WebAssembly.compile = () => { throw new Error('no memory'); }", /could not start.*no memory/],
    ]) {
      const page = await browser.newPage();
      await page.addInitScript(script);
      await page.goto(address);
      const words = await until(async () => message.exec(await page.innerText('body'))?.input, () => script);
      assert.equal(/WebAssembly/.test(words), /delete window.WebAssembly/.test(script));
    }
  });

  test('served over HTTPS, the page can be installed', async (context) => {
    const folder = newCertificate();
    const [key, cert] = ['privkey.pem', 'fullchain.pem'].map((name) => readFileSync(join(folder, name)));
    const html = readFileSync(join(build, 'recreo.html'));
    const respond = (request, response) => response.setHeader('Content-Type', 'text/html').end(html);
    const site = createServer({ key, cert }, respond).listen(0, '127.0.0.1');
    await once(site, 'listening');
    // A private window can install nothing.
    const profile = await chromium.launchPersistentContext(scratch(), { executablePath: onPath('chromium'),
      args: ['--disable-gpu', '--ignore-certificate-errors'] });
    context.after(() => site.close());
    context.after(() => profile.close());
    const page = await profile.newPage();
    const at = `https://127.0.0.1:${site.address().port}/curso/recreo.html`;
    await page.goto(at);
    await page.waitForSelector('link[rel=manifest]', { state: 'attached' });
    const tools = await profile.newCDPSession(page);
    assert.deepEqual((await tools.send('Page.getInstallabilityErrors')).installabilityErrors, []);
    assert.equal((await tools.send('Page.getAppManifest')).manifest.startUrl, at);
  });
});
