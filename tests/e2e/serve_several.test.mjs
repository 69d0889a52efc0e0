// Two servers that share the tables, behind the docs' nginx; and what a server answers about links and keys.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import test from 'node:test';

import { Server, expectRefusal, freePort, startNginx } from './server.mjs';
import { recreo, until } from './support.mjs';

const CODES = ['34679CDFH', 'JKMNPRTWXY'];

const tablesOf = ({ folder }) => readdirSync(folder).filter((name) => name.endsWith('.jsonl'));

test('two servers behind nginx share the tables, and a key and a rematch stay on one', async (context) => {
  const port = await freePort();
  const address = `https://127.0.0.1:${port}/recreo/`;
  const servers = await Promise.all(
    CODES.map((codes) => Server.open(context, { args: ['--url', address, '--codes', codes.toLowerCase()] })),
  );
  await startNginx(context, 1, port, servers.map((server) => server.port));
  const site = Object.assign(new Server(), { address });

  const open = (key) =>
    site.ask('v1/tables', { body: { game: 'bola9' }, headers: { 'Idempotency-Key': key } });
  const keys = Array.from({ length: 40 }, (_, i) => `key ${i}`);
  const answers = async () => (await Promise.all(keys.map(open))).map(({ status, body }) => [status, body]);
  const first = await answers();
  for (const server of servers) {
    await server.kill();
    await server.start();
  }
  assert.deepEqual(await answers(), first);
  assert.equal(servers.flatMap(tablesOf).length, keys.length);
  for (const [, { code, link }] of first) {
    assert.equal((await site.news({ code: code.toLowerCase() })).link, link);
    assert.match((await site.ask(code)).headers['content-type'], /html/);
  }

  for (const [i, server] of servers.entries()) {
    assert.ok(tablesOf(server).length > 0 && tablesOf(server).every((name) => CODES[i].includes(name[0])));
    const table = await until(async () => {
      const opened = await site.table({ game: 'tesoros' });
      return CODES[i].includes(opened.code[0]) && opened;
    });
    await site.playOut(table);
    const rematch = await site.ask(`${table.path}/rematch`, { body: {}, token: table.tokens[1] });
    assert.equal((await server.news(rematch.body)).status, 'waiting');
  }

  await servers[0].stop();
  assert.ok(CODES[1].includes((await site.table({ game: 'bola9' })).code[0]));
  await servers[1].stop();
  await expectRefusal(context, [recreo, 'serve', '--codes', 'AB'], /--codes takes some of these/);
});

test('a link that ends in punctuation is redirected, and a mistyped one shows the page', async (context) => {
  const server = await Server.open(context);
  for (const end of ['/', '.', '/.', './', ').', '//']) {
    const { status, headers } = await server.ask(`k7mw3d${end}`);
    const sent = new URL(`https://example.org/recreo/k7mw3d${end}`);
    assert.deepEqual([status, new URL(headers.location, sent).pathname], [302, '/recreo/K7MW3D'], end);
  }
  const { status, text } = await server.ask('K7MW3', { headers: { Accept: 'text/html' } });
  assert.deepEqual([status, /^<!doctype/i.test(text)], [404, true]);
  await server.stop();
});

test('a player resigns by the route while best thinks in its own thread', async (context) => {
  const server = await Server.open(context);
  const table = await server.table({ game: 'bola9', seats: 'best,human', rules: { boost: 2, time: 0 } });
  const resign = (token) => server.ask(`${table.path}/resign`, { body: {}, token });
  const asksPerson = async () => {
    const news = await server.news(table);
    return news.next && news;
  };
  for (let shot = 0; shot < 7; shot++) {
    assert.equal((await server.move(table, await until(asksPerson))).status, 204);
  }
  assert.equal((await resign()).body.error, 'no_token');
  for (let time = 0; time < 2; time++) assert.equal((await resign(table.tokens[2])).status, 204);
  const { status, winner, save } = await server.news(table);
  assert.deepEqual([status, winner, save.actions.at(-1)], ['over', 1, 'resign 2']);

  const waiting = await server.table({ game: 'bola9' }, { wait: true });
  const early = await server.ask(`${waiting.path}/resign`, { body: {}, token: waiting.tokens[1] });
  assert.equal(early.body.error, 'not_started');
  await server.stop();
});
