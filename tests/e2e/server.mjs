// A server of the test's own, and the protocol as a student's program would speak it.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { request as secureRequest } from 'node:https';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';

import { environment, recreo, root, scratch, until } from './support.mjs';

const children = new WeakMap();

/** Starts a program, and gathers what it prints. It is killed when the test ends. */
export function start(context, words, { env = environment(), stdin = 'pipe' } = {}) {
  const child = spawn(words[0], words.slice(1), { env, stdio: [stdin, 'pipe', 'pipe'] });
  const end = once(child, 'close').then(([code, signal]) => signal ?? code);
  Object.assign(child, { printed: '', complaints: '', end });
  child.stdout.setEncoding('utf8').on('data', (text) => child.printed += text);
  child.stderr.setEncoding('utf8').on('data', (text) => child.complaints += text);
  child.stdin?.on('error', () => {});
  const allOutput = () => child.printed + child.complaints;
  child.prints = (pattern) =>
    until(() => pattern.exec(child.printed), () => `${pattern} in:\n${allOutput()}`);
  if (!children.has(context)) {
    children.set(context, []);
    context.after(() => children.get(context).forEach((each) => each.kill('SIGKILL')));
  }
  children.get(context).push(child);
  return child;
}

/**
 * Runs to the end, and gives { status, stdout, stderr }. Tests that run side by side use this and not `run`,
 * which would hold up the others' requests until the server took their players to be away.
 */
export async function finish(context, words) {
  const child = start(context, words, { stdin: 'ignore' });
  return { status: await child.end, stdout: child.printed, stderr: child.complaints };
}

export async function expectRefusal(context, words, message) {
  const { status, stderr } = await finish(context, words);
  assert.deepEqual([status, message.test(stderr)], [2, true], stderr);
}

export class Server {
  /** `before` is a command that runs it, such as one that sets a limit. */
  static async open(context, options) {
    const usual = { args: [], folder: scratch(), before: [], program: recreo, port: 0 };
    const server = Object.assign(new Server(), { context }, usual, options);
    await server.start();
    return server;
  }

  /** On the same port as before. */
  async start() {
    const command = [this.program, 'serve', '--port', `${this.port}`, '--dir', this.folder, ...this.args];
    this.child = start(this.context, [...this.before, ...command]);
    await this.child.prints(/Ctrl-C/);
    this.port = Number([...this.child.printed.matchAll(/http:\/\/[\d.]+:(\d+)\//g)].pop()[1]);
    this.address = `http://127.0.0.1:${this.port}/`;
  }

  async kill() {
    this.child.kill('SIGKILL');
    await this.child.end;
  }

  /** As its owner would. A leak or any other sanitizer's report fails the test. */
  async stop() {
    this.child.kill('SIGTERM');
    assert.equal(await this.child.end, 'SIGTERM');
    assert.doesNotMatch(this.child.complaints, /Sanitizer|runtime error/);
  }

  /**
   * Gives { status, body, text }. A request with a body is a POST. `from` is the 127 address that it comes
   * from.
   */
  async ask(path, { body, token, method = body === undefined ? 'GET' : 'POST', from, ...more } = {}) {
    const headers = { ...token && { Authorization: `Bearer ${token}` }, ...more.headers };
    // A test's own nginx signs its own certificate.
    const options = { method, agent: false, localAddress: from, headers, rejectUnauthorized: false };
    const sent = (this.address.startsWith('https') ? secureRequest : request)(this.address + path, options);
    const response = await new Promise((resolve, reject) => {
      sent.on('response', resolve).on('error', reject);
      sent.end(typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
    });
    const text = await readAll(response);
    const json = /json/.test(response.headers['content-type']) ? JSON.parse(text) : null;
    return { status: response.statusCode, headers: response.headers, text, body: json };
  }

  /**
   * Opens a table, and unless it is to wait, fills it. Gives { code, path, link, tokens }, with a token for
   * each player's number.
   */
  async table(setup, { wait = false } = {}) {
    const { status, body, text } = await this.ask('v1/tables', { body: setup });
    assert.equal(status, 201, text);
    const { code, player, token } = body;
    const table = { code, path: `v1/tables/${code}`, link: this.address + code, tokens: { [player]: token } };
    while (!wait && (await this.news(table)).status === 'waiting') {
      const seat = (await this.ask(`${table.path}/seats`, { body: {} })).body;
      table.tokens[seat.player] = seat.token;
    }
    return table;
  }

  async news({ path, code }) {
    const { status, body, text } = await this.ask(path ?? `v1/tables/${code}`);
    assert.equal(status, 200, text);
    return body;
  }

  /** Makes the move that the news asks for. */
  move({ path, tokens }, { actions, next }) {
    const body = { at: actions.length, choice: next.choices[actions.length % next.choices.length] };
    return this.ask(`${path}/moves`, { token: tokens[next.player], body });
  }

  /** Gives the last news. */
  async playOut(table, look = () => {}) {
    for (;;) {
      const news = await this.news(table);
      if (news.status === 'over') return news;
      look(news);
      assert.equal((await this.move(table, news)).status, 204);
    }
  }
}

/** The text of the QR code in a picture, or '' if it has none. */
export function scanQrCode(picture) {
  const NO_CODE = 4;
  const scan = spawnSync('zbarimg', ['--quiet', '--raw', '--nodbus', picture], { encoding: 'utf8' });
  assert.ok(scan.status === 0 || scan.status === NO_CODE, scan.error ?? scan.stderr);
  return scan.stdout.trim();
}

/** Gives a new folder with privkey.pem and fullchain.pem, which sign for 127.0.0.1. */
export function newCertificate() {
  const cwd = scratch();
  const args = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', args.split(' '), { cwd, stdio: 'ignore' });
  return cwd;
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/**
 * Runs nginx on 127.0.0.1, with one of the configurations in docs/server.md and a certificate of its own.
 * `ports` replace the servers' own, in their order there.
 */
export async function startNginx(context, whichInTheDocs, port, ports) {
  const folder = newCertificate();
  const blocks = [...readFileSync(join(root, 'docs/server.md'), 'utf8').matchAll(/^```nginx\n(.*?)^```/gms)];
  const site = blocks[whichInTheDocs][1].replace(/:862(\d)/g, (_, index) => `:${ports[index]}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`).replace(/\S*\/(\w+\.pem)/g, `${folder}/$1`);
  const kinds = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const temporary = kinds.map((kind) => `${kind}_temp_path ${folder};`).join(' ');
  const configuration = join(folder, 'nginx.conf');
  writeFileSync(configuration, `daemon off; master_process off; error_log stderr notice; pid ${folder}/pid;
    events {} http { access_log off; ${temporary} ${site} }`);
  const nginx = start(context, ['/usr/sbin/nginx', '-e', 'stderr', '-c', configuration]);
  await until(() => /event method/.test(nginx.complaints), () => nginx.complaints);
}

/** A server on 127.0.0.1 that answers as `handle` does. Gives its address. */
export async function startMock(context, handle) {
  const mock = createServer(handle).listen(0, '127.0.0.1');
  await once(mock, 'listening');
  context.after(() => mock.close().closeAllConnections());
  return `http://127.0.0.1:${mock.address().port}/`;
}

/**
 * A bad network before a server. Gives { address, loses, blocks }: set `loses` to a pattern to lose the
 * replies to those POSTs, and `blocks` to lose the requests themselves. `lost` counts both.
 */
export async function startBadNetwork(context, server) {
  const network = { loses: null, blocks: null, lost: 0 };
  network.address = await startMock(context, (asked, answer) => {
    const { method, headers, url } = asked;
    const isHit = (pattern) => method === 'POST' && pattern?.test(url) && ++network.lost;
    const cut = () => answer.destroy();
    if (isHit(network.blocks)) return cut();
    const passed = request(server.address + url.slice(1), { method, headers, agent: false }, (reply) => {
      if (isHit(network.loses)) cut();
      else reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
    });
    answer.on('close', () => passed.destroy());
    return asked.pipe(passed.on('error', cut));
  });
  return network;
}
