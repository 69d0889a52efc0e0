// Tables, in real browsers; and with a terminal and a window.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import test, { after } from 'node:test';

import { HOME_SERVER, download, expectAccessible, expectAllInView, launch, phone } from './browser.mjs';
import { browser, openPage } from './open_page.mjs';
import { openTable, playAtTable, takeSeat, visitServer } from './page_table.mjs';
import { Server, freePort, scanQrCode, startBadNetwork, startNginx } from './server.mjs';
import { Terminal, newSavePath, readJson, scratch, until } from './support.mjs';
import { Window, ended } from './window.mjs';

const otherBrowser = await launch();
after(() => otherBrowser.close());

const codeOf = (link) => link.slice(-6);

async function arrive(context, which, at, options) {
  const visited = await visitServer(which, at, options);
  context.after(async () => {
    await visited.context.close();
    assert.deepEqual(visited.faults(), []);
  });
  return visited.page;
}

/** As at home: its links are plain HTTP, and are not for this computer alone. */
async function serveAtHome(context) {
  const port = await freePort();
  const home = `http://${HOME_SERVER}:${port}/`;
  return Object.assign(await Server.open(context, { port, args: ['--url', home] }), { home });
}

/** A desktop opens the table, and a phone scans its code. */
async function seatTwo(context, address, game, rules, options = {}) {
  const host = await arrive(context, browser, address, options);
  const link = await openTable(host, game, 'Ana', rules);
  const picture = join(scratch(), 'lobby.png');
  await host.screenshot({ path: picture });
  assert.equal(scanQrCode(picture), link);
  const guest = await arrive(context, otherBrowser, link, { ...phone, ...options });
  await takeSeat(guest, '<i>Beto</i>');
  await host.waitForSelector('#game:not(.lobby)');
  return { host, guest, link };
}

async function playAndCompare(server, { host, guest, link }) {
  await Promise.all([host, guest].map(playAtTable));
  const { save } = await server.news({ code: codeOf(link) });
  assert.deepEqual([await download(host), await download(guest)], [save, save]);
  assert.deepEqual(save.names, ['Ana', '<i>Beto</i>']);
  assert.match(await host.innerText('#players'), /<i>Beto<\/i>/);
}

for (const [game, rules] of [['turtludo'], ['bola9', { boost: 1 }]]) {
  test(`two browsers finish ${game}, keep the same save, and play again`, async (context) => {
    const server = await serveAtHome(context);
    const seated = await seatTwo(context, server.home, game, rules);
    const { host, guest, link } = seated;
    await expectAllInView(guest);
    await playAndCompare(server, seated);
    await host.click('[data-verb=review]');
    await host.waitForSelector('#chart:visible');
    await host.click('[data-verb=result]');

    await guest.click('[data-verb=again][aria-disabled=false]');
    await host.waitForSelector('#story:has-text("A rematch is waiting")');
    await host.click('[data-verb=again][aria-disabled=false]');
    await guest.waitForSelector('[data-verb=act][aria-disabled=false]');
    await until(() => host.url() === guest.url() && host.url() !== link,
      () => [link, host.url(), guest.url()].join(' '));
    await host.waitForSelector('#score:has-text("Games won")');
    await host.goBack();
    await host.click('#your-games summary');
    assert.equal(await host.locator('#game-list li').count(), 1);
    await host.click('#tables button');
    await host.waitForURL(guest.url());
    await server.stop();
  });
}

test("a game through the docs' nginx, with HTTPS and a path, outlasts a restart", async (context) => {
  const port = await freePort();
  const address = `https://${HOME_SERVER}:${port}/recreo/`;
  const server = await Server.open(context, { args: ['--url', address] });
  await startNginx(context, 0, port, [server.port]);

  const seated = await seatTwo(context, address, 'tesoros', {}, { ignoreHTTPSErrors: true });
  await server.kill();
  await seated.guest.waitForSelector('#game:has-text("The server does not answer")');
  await server.start();
  await playAndCompare(server, seated);
  await server.stop();
});

test('a browser, a terminal and a window end in the same save', async (context) => {
  const server = await serveAtHome(context);
  const saves = [newSavePath(), newSavePath()];
  const window = await Window.open(context, ['play', 'turtludo', '--players', '3', '--names', 'Ana',
    '--server', server.address, '--speed', 'instant', '--save', saves[0]]);
  const picture = join(scratch(), 'lobby.png');
  await window.says(/Waiting for players.*Table/);
  const link = await until(() => {
    execFileSync('import', ['-window', window.id, picture], { env: window.env });
    return scanQrCode(picture);
  });
  const terminal = new Terminal(context);
  terminal.start(['join', codeOf(link), '--server', server.address, '--name', 'Beto', '--speed', 'instant',
    '--save', saves[1]]);
  await terminal.sees(/█▀▀▀▀▀█.*Beto \(blue\): you/s);
  const page = await arrive(context, browser, link, phone);
  await expectAccessible(page);
  await takeSeat(page, 'Cata');

  const rollOthers = async () => {
    if (/your turn/.test(window.title())) window.press('l');
    if (/your turn/.test(terminal.screen())) await terminal.tap('l');
    return /wins?!/.test(window.title());
  };
  await Promise.all([playAtTable(page), until(rollOthers, () => `a winner in '${window.title()}'`, 240)]);
  await terminal.sees(/wins?!/);
  window.press('q');
  await terminal.tap('q');
  await terminal.sees(/status=0/);
  assert.equal(await ended(window.program), 0);
  const { save } = await server.news({ code: codeOf(link) });
  assert.deepEqual([...saves.map(readJson), await download(page)], [save, save, save]);
  await server.stop();
});

test('a reload, a dropped network and seven tabs all keep the seat', async (context) => {
  const server = await Server.open(context);
  const table = await server.table({ game: 'turtludo', rules: { six: 'pass' } }, { wait: true });
  const first = await arrive(context, browser, table.link);
  await takeSeat(first, 'Beto');
  // A tab that had to wait for another's poll to end would take 25 seconds.
  const soon = { timeout: 15_000 };
  const roll = async (tab) => {
    await until(async () => (await server.news(table)).next.player === 1);
    const news = await server.news(table);
    assert.equal((await server.move(table, news)).status, 204);
    await tab.waitForSelector(`#game-seed:has-text("Move ${news.actions.length + 1}")`, soon);
    await tab.click('[data-verb=act][aria-disabled=false]', soon);
  };
  await first.reload();
  await roll(first);

  await first.context().setOffline(true);
  await first.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await first.waitForSelector('#story:has-text("Your seat is kept")');
  await first.context().setOffline(false);
  await roll(first);

  const tabs = [first];
  while (tabs.length < 7) {
    tabs.push(await first.context().newPage());
    await tabs.at(-1).goto(table.link, soon);
  }
  for (const tab of tabs) await roll(tab);
  for (const tab of tabs) await tab.waitForSelector('#game-seed:has-text("Move 18")', soon);
  await server.stop();
});

test('a seat as release 1.1.0 stores it is offered, and taken again', async (context) => {
  const server = await Server.open(context);
  const table = await server.table({ game: 'turtludo', name: 'Ana' });
  const seat = { token: table.tokens[1], title: 'TurtLudo', awaited: true, unanswered: '', name: '',
    changed: Date.now() };
  const page = await arrive(context, browser, server.address);
  await page.evaluate((items) => Object.assign(localStorage, items), {
    [`recreo.seats.${table.code}`]: JSON.stringify(seat),
  });
  await page.reload();
  await page.click(`#tables button:has-text("${table.code}")`);
  await page.click('[data-verb=act][aria-disabled=false]');
  await until(async () => (await server.news(table)).actions.length === 1);
  await server.stop();
});

test('a code finds its table, a latecomer watches, and the computer replaces a leaver', async (context) => {
  const server = await Server.open(context);
  const table = await server.table({ game: 'turtludo', name: 'Ana' }, { wait: true });
  const page = await arrive(context, browser, server.address, { ...phone, locale: 'es' });
  await page.click('#play-online');
  await expectAccessible(page);
  for (const [typed, error] of [['123', /seis/], ['AAAAAA', /ninguna mesa/]]) {
    await page.fill('#table-code', typed);
    await page.click('#by-code button');
    await until(async () => error.test(await page.innerText('#online-error')));
  }
  const late = await arrive(context, otherBrowser, table.link);
  await page.fill('#table-code', ` ${table.code.toLowerCase()} `);
  await page.click('#by-code button');
  await takeSeat(page, 'Beto');
  await takeSeat(late, 'Cata');
  await late.waitForSelector('#message:has-text("Every seat")');
  await late.waitForSelector('#players:has-text("Beto")');
  assert.equal(await late.locator('[data-verb=act]').count(), 0);

  await page.click('#tools [data-verb=pause]');
  await page.click('#actions [data-verb=menu]');
  await page.waitForSelector('#home:visible');
  await late.waitForSelector('#players:has-text("has left")');
  assert.equal(page.url(), server.address);
  await page.click(`#tables button:has-text("Continuar TurtLudo en la mesa ${table.code}")`);
  await late.waitForSelector('#players:not(:has-text("has left"))');
  await page.waitForSelector('#game:visible');
  assert.equal(await page.isVisible('#card'), false, 'the card by which they left is not shown again');
  await page.goto(`${server.address}AAAAAA`);
  await page.waitForSelector('#message:has-text("ninguna mesa")');
  await server.stop();
});

/** What the clipboard holds, as pasting it into a field shows. */
async function pasted(page) {
  await page.evaluate(() => {
    const holder = document.querySelector('dialog[open]') ?? document.querySelector('#card .link');
    holder.append(Object.assign(document.createElement('input'), { id: 'paste-here' }));
  });
  await page.focus('#paste-here');
  await page.keyboard.press('Control+V');
  const text = await page.inputValue('#paste-here');
  await page.evaluate(() => document.getElementById('paste-here').remove());
  return text;
}

test('links are copied over plain HTTP, and one for this computer alone has no QR code', async (context) => {
  const server = await Server.open(context);
  const page = await arrive(context, browser, `http://${HOME_SERVER}:${server.port}/`);
  assert.equal(await page.evaluate(() => isSecureContext), false);
  const link = await openTable(page, 'turtludo', 'Ana');
  assert.match(await page.innerText('#card'), /works only on the computer/);
  assert.equal(await page.locator('#qr').count(), 0);
  await page.click('#card .link button');
  assert.equal(await pasted(page), link);

  await page.goBack();
  await page.click('#start');
  await page.click('header [data-do=menu]');
  await page.click('[data-do=copy]');
  assert.equal(await page.innerText('#link-copied'), 'Copied.');
  assert.equal(await pasted(page), await page.inputValue('#link'));
  await server.stop();
});

test('a phone watches, sits, sees who left, keeps its clock, resigns, and cannot undo', async (context) => {
  const server = await Server.open(context);
  const table = await server.table({ game: 'bola9', name: 'Ana', rules: { shot_time: 0 } }, { wait: true });
  const page = await arrive(context, browser, server.address, phone);
  await page.goto(`${table.link}/`);
  await page.click('#seat-offer [method=dialog] button');
  await page.click('#actions [data-verb=sit]');
  await takeSeat(page, 'Beto');
  await server.ask(`${table.path}/leave`, { body: {}, token: table.tokens[1] });
  await page.waitForSelector('#players small:visible:has-text("has left")');
  await page.waitForSelector('#game:has-text("The computer plays for Ana")');
  await page.waitForSelector('[data-verb=act][aria-disabled=false]');
  await expectAllInView(page);

  await page.click('header [data-do=menu]');
  const clocks = new Set();
  await until(async () => clocks.add(await page.innerText('#clock')).size > 2);
  await page.click('#menu form button');

  await page.click('#tools [data-verb=pause]');
  await page.click('#actions [data-verb=resign]');
  await page.waitForSelector('#card:has-text("Are you sure?")');
  await expectAllInView(page);
  await page.click('#actions [data-verb=resign][aria-disabled=false]');
  await page.waitForSelector('#card:has-text("Beto resigns")');
  await page.goto(server.address);
  await page.waitForSelector('#card:has-text("Beto resigns")');
  await page.keyboard.press('u');
  assert.ok(!await page.isVisible('[data-verb=undo]'));
  assert.equal((await download(page)).actions.at(-1), 'resign 2');
  await server.stop();
});

test('a lost reply takes one seat, and leaving while offline arrives after a reload', async (context) => {
  const server = await Server.open(context);
  const network = await startBadNetwork(context, server);
  const table = await server.table({ game: 'turtludo', players: 3 }, { wait: true });
  const seats = async () => (await server.news(table)).attendance.slice(1).join();
  const page = await arrive(context, browser, network.address + table.code);
  network.loses = /seats$/;
  await page.click('#take-seat button');
  await until(() => network.lost > 1);
  await page.goto(network.address);
  network.loses = null;
  await page.goto(network.address + table.code);
  await page.waitForSelector('#card:has-text("(blue): you")');
  assert.equal(await seats(), 'here,awaited');

  Object.assign(network, { blocks: /leave$/, lost: 0 });
  await page.click('#actions [data-verb=menu][aria-disabled=false]');
  await until(() => network.lost > 0);
  await page.reload();
  network.blocks = null;
  await until(async () => await seats() === 'awaited,awaited');
  await server.stop();
});

test('the file says how to play online, and makes no request', async (context) => {
  const page = await openPage(context);
  await page.click('#play-online');
  assert.match(await page.innerText('#online'), /recreo serve --lan/);
  assert.ok(!await page.isVisible('#new-table'));
});

test('a small phone offers to end a decided game', async (context) => {
  const small = { ...phone, viewport: { width: 320, height: 568 }, locale: 'es' };
  const page = await openPage(context, { ...small, hash: '#game=tesoros&rule.items=0' });
  await page.click('#start');
  await page.waitForSelector('#game:has-text("solo puede acabar en empate")');
  await expectAllInView(page);
  await page.click('#tools [data-verb=end]');
  await page.waitForSelector('#card:has-text("Final anticipado")');
});
