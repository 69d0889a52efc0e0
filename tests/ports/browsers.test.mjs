// The page in Firefox and in WebKit; in a browser that is too old; and on a site with HTTPS.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { chromium } from 'playwright-core';
import puppeteer from 'puppeteer-core';

import { address, launch } from '../e2e/browser.mjs';
import { Server, freePort } from '../e2e/server.mjs';
import { build, environment, output, readJson, scratch, until } from '../e2e/support.mjs';

const onPath = (name) => execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();

// Each gives { go, run, click }. `run` takes a function, as the page will.
async function openFirefox(context) {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: onPath('firefox-esr'), env: environment(), extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true } });
  context.after(() => browser.close());
  context.diagnostic(await browser.version());
  const page = await browser.newPage();
  return { go: (at) => page.goto('about:blank').then(() => page.goto(at)), run: (code, ...values) => page.evaluate(code, ...values), click: (selector) => page.click(selector) };
}

async function openWebKit(context) {
  const port = await freePort();
  // WebKit's own sandbox does not start in a container, and only Recreo's page is opened.
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore',
    env: environment({ WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1', DBUS_SESSION_BUS_ADDRESS: 'disabled:' }) });
  context.after(() => process.kill(-driver.pid, 'SIGTERM'));
  async function post(path, body) {
    const { value } = await (await fetch(`http://127.0.0.1:${port}/session${path}`, { method: 'POST', body: JSON.stringify(body) })).json();
    assert.equal(value?.error, undefined, value?.message);
    return value;
  }
  await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => null));
  const { sessionId, capabilities } = await post('', { capabilities: {} });
  context.diagnostic(`WebKitGTK ${capabilities.browserVersion}`);
  const send = (path, body) => post(`/${sessionId}/${path}`, body);
  return {
    go: (url) => send('url', { url: 'about:blank' }).then(() => send('url', { url })),
    run: (code, ...args) => send('execute/sync', { script: `return (${code})(...arguments)`, args }),
    click: async (value) => send(`element/${Object.values(await send('element', { using: 'css selector', value }))[0]}/click`, {}),
  };
}

const shows = (page, selector) => until(() => page.run((wanted) => document.querySelector(wanted)?.getClientRects().length > 0, selector), () => selector);

async function arrive(page, at) {
  await page.go(at);
  await shows(page, 'section:not([hidden])');
  await page.run(() => {
    window.faults = [];
    addEventListener('error', ({ message }) => window.faults.push(message));
    Object.assign(document.getElementById('speed'), { value: 'instant' }).dispatchEvent(new Event('change'));
  });
}

/** Presses the first button that moves. `meanwhile` plays any other seat. Gives the save that the browser has kept. */
async function playToEnd(page, meanwhile = () => {}) {
  const state = () => page.run(() => document.querySelector('#actions [aria-disabled=false]')?.dataset.verb);
  let miss = '';
  await until(async () => {
    await meanwhile();
    // At a table, news can take the button away between the look and the click.
    if (await state() === 'act') await page.click('#actions [data-verb=act]').catch((error) => { miss = error.message; });
    return await state() === 'again';
  }, () => `the end. ${miss}`, 300);
  assert.deepEqual(await page.run(() => window.faults), []);
  const colours = await page.run(() => {
    const board = document.getElementById('board');
    return new Set(new Uint32Array(board.getContext('2d').getImageData(0, 0, board.width, board.height).data.buffer)).size;
  });
  assert.ok(colours > 50, 'the board is painted');
  return JSON.parse(await page.run(() => JSON.parse(localStorage[`recreo.games.${localStorage['recreo.current']}`]).save));
}

const GAMES = { turtludo: {}, tesoros: {}, bola9: { time: 0, boost: 1 } };

for (const [name, open] of [['Firefox', openFirefox], ['WebKit', openWebKit]]) {
  test(`${name} plays each game to its end as the native program does, reviews it, and sits at a table`, async (context) => {
    const page = await open(context);
    for (const [game, rules] of Object.entries(GAMES)) {
      await arrive(page, `${address}#game=${game}&seed=12${Object.entries(rules).map(([key, value]) => `&rule.${key}=${value}`).join('')}`);
      await page.click('#start');
      const save = await playToEnd(page);
      const native = join(scratch(), 'game.json');
      output(['play', game, '--seats', 'human,cpu', '--seed', '12', '--save', native, ...Object.entries(rules).flatMap((rule) => ['--rule', rule.join('=')])],
        { input: { turtludo: 'l\n', tesoros: 'l\ny\n', bola9: 'up\n' }[game].repeat(500) });
      assert.deepEqual(save, readJson(native));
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
    });
    assert.deepEqual(save, (await server.news(table)).save);
  });
}

describe('Chromium', () => {
  test('made to lack a feature, it says what the page needs, and only blames WebAssembly when that is what it lacks', async (context) => {
    const browser = await launch();
    context.after(() => browser.close());
    const tooOld = /too old.*Chrome or Edge 105, Firefox 121, Safari 16.4.*demasiado antiguo/s;
    for (const [crippling, message] of [['delete window.DecompressionStream', tooOld], ['CSS.supports = () => false', tooOld], ['delete window.HTMLDialogElement', tooOld],
      ['delete window.WebAssembly', /WebAssembly, which is turned off/], ["WebAssembly.compile = () => { throw new Error('no memory'); }", /could not start.*no memory/]]) {
      const page = await browser.newPage();
      await page.addInitScript(crippling);
      await page.goto(address);
      const words = await until(async () => (message.test(await page.innerText('body')) ? page.innerText('body') : ''), () => crippling);
      assert.equal(/WebAssembly/.test(words), /delete window.WebAssembly/.test(crippling));
    }
  });

  test('served over HTTPS, the page can be installed', async (context) => {
    const folder = scratch();
    execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=127.0.0.1', '-keyout', 'key', '-out', 'cert'], { cwd: folder, stdio: 'ignore' });
    const site = createServer({ key: readFileSync(join(folder, 'key')), cert: readFileSync(join(folder, 'cert')) },
      (request, response) => response.setHeader('Content-Type', 'text/html').end(readFileSync(join(build, 'recreo.html')))).listen(0, '127.0.0.1');
    await once(site, 'listening');
    // A private window can install nothing.
    const profile = await chromium.launchPersistentContext(scratch(), { executablePath: onPath('chromium'), args: ['--disable-gpu', '--ignore-certificate-errors'] });
    context.after(() => [site.close(), profile.close()][1]);
    const page = await profile.newPage();
    const at = `https://127.0.0.1:${site.address().port}/curso/recreo.html`;
    await page.goto(at);
    await page.waitForSelector('link[rel=manifest]', { state: 'attached' });
    const tools = await profile.newCDPSession(page);
    assert.deepEqual((await tools.send('Page.getInstallabilityErrors')).installabilityErrors, []);
    assert.equal((await tools.send('Page.getAppManifest')).manifest.startUrl, at);
  });
});
