// Tables, in real browsers; and with a terminal and a window.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test, { after } from 'node:test';

import { download, expectAccessible, expectAllInView, launch, phone } from './browser.mjs';
import { browser, openPage } from './open_page.mjs';
import { openTable, playAtTable, takeSeat, visitServer } from './page_table.mjs';
import { Server, freePort, newCertificate, scanQrCode, start } from './server.mjs';
import { Terminal, newSavePath, readJson, root, scratch, until } from './support.mjs';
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
    const server = await Server.open(context);
    const seated = await seatTwo(context, server.address, game, rules);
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
  const [folder, port] = [newCertificate(), await freePort()];
  const address = `https://127.0.0.1:${port}/recreo/`;
  const server = await Server.open(context, { args: ['--url', address] });
  const site = readFileSync(join(root, 'docs/online.md'), 'utf8').match(/^```nginx\n(.*?)^```/ms)[1]
    .replace('443', `127.0.0.1:${port}`).replace('8620', server.port).replace(/\S*\/(\w+\.pem)/g,
      `${folder}/$1`);
  const kinds = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const temporary = kinds.map((kind) => `${kind}_temp_path ${folder};`).join(' ');
  const configuration = join(folder, 'nginx.conf');
  writeFileSync(configuration, `daemon off; master_process off; error_log stderr notice; pid ${folder}/pid;
    events {} http { access_log off; ${temporary} ${site} }`);
  const nginx = start(context, ['/usr/sbin/nginx', '-e', 'stderr', '-c', configuration]);
  await until(() => /event method/.test(nginx.complaints), () => nginx.complaints);

  const seated = await seatTwo(context, address, 'tesoros', {}, { ignoreHTTPSErrors: true });
  await server.kill();
  await seated.guest.waitForSelector('#game:has-text("The server does not answer")');
  await server.start();
  await playAndCompare(server, seated);
  await server.stop();
});

test('a browser, a terminal and a window end in the same save', async (context) => {
  const server = await Server.open(context);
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
  terminal.start(['join', link, '--name', 'Beto', '--speed', 'instant', '--save', saves[1]]);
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
  assert.ok(page.url() === server.address && !await page.isVisible('#tables'));
  await page.goto(`${server.address}AAAAAA`);
  await page.waitForSelector('#message:has-text("ninguna mesa")');
  await server.stop();
});

test('the file says how to play online, and makes no request', async (context) => {
  const page = await openPage(context);
  await page.click('#play-online');
  assert.match(await page.innerText('#online'), /recreo serve --lan/);
  assert.ok(!await page.isVisible('#new-table'));
});
