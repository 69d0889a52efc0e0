// A server of the test's own, and the protocol as a student's program would speak it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request } from 'node:http';

import { environment, recreo, scratch, until } from './support.mjs';

const children = new WeakMap();

/** Starts a program, and gathers what it prints. It is killed when the test ends. */
export function start(context, words, { env = environment(), stdin = 'pipe' } = {}) {
  const child = spawn(words[0], words.slice(1), { env, stdio: [stdin, 'pipe', 'pipe'] });
  Object.assign(child, { printed: '', complaints: '', end: once(child, 'close').then(([code, signal]) => signal ?? code) });
  child.stdout.setEncoding('utf8').on('data', (text) => { child.printed += text; });
  child.stderr.setEncoding('utf8').on('data', (text) => { child.complaints += text; });
  child.stdin?.on('error', () => {});
  child.prints = (pattern) => until(() => pattern.exec(child.printed), () => `${pattern} in:\n${child.printed}${child.complaints}`);
  if (!children.has(context)) {
    children.set(context, []);
    context.after(() => children.get(context).forEach((each) => each.kill('SIGKILL')));
  }
  children.get(context).push(child);
  return child;
}

/**
 * Runs to the end, and gives { status, stdout, stderr }. Tests that run side by side use this and not `run`, which would
 * hold up the others' requests until the server took their players to be away.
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
  static async open(context, { args = [], folder = scratch(), before = [], program = recreo, port = 0 } = {}) {
    const server = Object.assign(new Server(), { context, args, folder, before, program, port });
    await server.start();
    return server;
  }

  /** On the same port as before. */
  async start() {
    this.child = start(this.context, [...this.before, this.program, 'serve', '--port', `${this.port}`, '--dir', this.folder, ...this.args]);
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

  /** Gives { status, body, text }. A request with a body is a POST. `from` is the 127 address that it comes from. */
  ask(path, { body, token, method = body === undefined ? 'GET' : 'POST', headers = {}, from, signal } = {}) {
    return new Promise((resolve, reject) => {
      const options = { method, signal, agent: false, localAddress: from, headers: { ...token && { Authorization: `Bearer ${token}` }, ...headers } };
      request(this.address + path, options, (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (part) => { text += part; }).on('error', reject).on('end', () => {
          resolve({ status: response.statusCode, headers: response.headers, text, body: /json/.test(response.headers['content-type']) ? JSON.parse(text) : null });
        });
      }).on('error', reject).end(typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
    });
  }

  /** Opens a table, and unless it is to wait, fills it. Gives { code, path, link, tokens }, with a token for each player's number. */
  async table(setup, { wait = false } = {}) {
    const { status, body, text } = await this.ask('v1/tables', { body: setup });
    assert.equal(status, 201, text);
    const table = { code: body.code, path: `v1/tables/${body.code}`, link: this.address + body.code, tokens: { [body.player]: body.token } };
    while (!wait && (await this.news(table)).status === 'waiting') {
      const { player, token } = (await this.ask(`${table.path}/seats`, { body: {} })).body;
      table.tokens[player] = token;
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
    return this.ask(`${path}/moves`, { token: tokens[next.player], body: { at: actions.length, choice: next.choices[actions.length % next.choices.length] } });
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

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
