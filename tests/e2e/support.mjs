// Runs the program as a user does: through pipes, or in a real terminal.
// Every run has a home folder of its own, so no test sees another's saves or the user's. A test waits for
// what it expects with `until` or `Terminal.sees`, and a wait that runs out fails the test.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const build = resolve(process.env.RECREO_BUILD ?? join(root, 'build/test'));
export const recreo = join(build, 'recreo');

const workspace = mkdtempSync(join(tmpdir(), 'recreo-test-'));
process.on('exit', () => rmSync(workspace, { recursive: true, force: true }));

/** A new empty folder, removed when the tests end. */
export const scratch = () => mkdtempSync(join(workspace, 'case-'));

export const newSavePath = () => join(scratch(), 'game.json');

/** An environment that owes nothing to the machine's, and keeps saves out of the user's own folder. */
export function environment(extra = {}) {
  const home = scratch();
  return {
    PATH: process.env.PATH,
    HOME: home,
    XDG_STATE_HOME: join(home, 'state'),
    LANG: 'C.UTF-8',
    RECREO_WITHOUT: 'windows python2 java',
    // A sanitizer's report must not pass for one of the program's own exit codes.
    ASAN_OPTIONS: 'exitcode=99',
    UBSAN_OPTIONS: 'exitcode=99',
    ...extra,
  };
}

/** Runs to the end, and gives { status, signal, stdout, stderr }. */
export function run(args, { input = '', env = {}, program = recreo, ...options } = {}) {
  const usual = { encoding: 'utf8', timeout: 300_000, maxBuffer: 1 << 28 };
  const result = spawnSync(program, args, { input, env: environment(env), ...usual, ...options });
  if (result.error && result.error.code !== 'EPIPE') throw result.error;
  return result;
}

/** As run, for what must succeed. Gives its output. */
export function output(args, options) {
  const result = run(args, options);
  assert.equal(result.status, 0, `${args.join(' ')}\n${result.stdout.slice(-2000)}${result.stderr}`);
  return result.stdout;
}

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Types the lines into the dialogue of a game that `args` start, and gives its save. */
export function saveAfterTyping(args, lines) {
  const path = newSavePath();
  output([...args, '--ui', 'plain', '--save', path], { input: `${lines.join('\n')}\n` });
  return readJson(path);
}

/** For comparing saves, whose clocks depend on the machine's speed. */
export const withoutClock = (save) => ({ ...save, clock: null });

export const onPath = (name) => execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();

export function pages() {
  const docs = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', 'README.es.md', ...docs.map((name) => `docs/${name}`)];
}

/** One pattern that matches each of these in turn, with anything between them. */
export const inOrder = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('.*'), 's');

/** A page's code blocks in one language, as one script. */
export function commandsIn(page, language) {
  const blocks = [...readFileSync(join(root, page), 'utf8').matchAll(/^```(\w*)\n(.*?)^```$/gms)];
  return blocks.filter((block) => block[1] === language).map((block) => block[2]).join('');
}

/**
 * Polls until `probe` gives something true, and returns that. Many probes start a program, so a long wait
 * polls less often.
 */
export async function until(probe, describe = () => String(probe), seconds = 60) {
  const began = Date.now();
  const waited = () => Date.now() - began;
  while (waited() < seconds * 1000) {
    const found = await probe();
    if (found) return found;
    await sleep(Math.min(10 + waited() / 20, 50));
  }
  throw new Error(`waited in vain for ${describe()}`);
}

export const quoted = (words) => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');

/** The program takes keys that come faster than a hand for a paste, and plays none of them. */
const HAND_MS = 250;

/** An interactive shell in a tmux of its own, which ends with the test. */
export class Terminal {
  constructor(context, { columns = 80, rows = 24, env = {} } = {}) {
    this.folder = scratch();
    this.env = environment(env);
    this.tmux('-f', '/dev/null', 'new-session', '-d', '-x', `${columns}`, '-y', `${rows}`, '-c', this.folder,
      "exec env PS1='shell$ ' bash --norc --noprofile --noediting");
    this.shell = this.tmux('display', '-p', '#{pane_pid}').trim();
    // Killed outright, which ends tmux too: a hang-up during LeakSanitizer's last check leaves it spinning
    // for ever.
    context.after(() => spawnSync('pkill', ['-KILL', '--session', this.shell]));
  }

  tmux(...args) {
    const socket = join(this.folder, 'tmux');
    return execFileSync('tmux', ['-u', '-S', socket, ...args], { env: this.env, encoding: 'utf8' });
  }

  type(line) {
    this.tmux('send-keys', '-l', line);
    this.press('Enter');
  }

  /** Starts the program. When it ends the shell prints "status=N". */
  start(args, { variables = '', program = recreo } = {}) {
    this.type(`clear; ${variables} ${quoted([program, ...args])}; echo status=$?`);
  }

  /** One key after another, slowly enough to pass for a hand. */
  async tap(...keys) {
    for (const key of keys) {
      await sleep(HAND_MS);
      this.press(key);
    }
  }

  /** Waits for the screen to match, and then taps. */
  async tapWhen(pattern, ...keys) {
    await this.sees(pattern);
    await this.tap(...keys);
  }

  /** All at once, as a paste does. */
  press(...keys) {
    this.tmux('send-keys', ...keys);
  }

  resize(columns, rows) {
    this.tmux('resize-window', '-x', `${columns}`, '-y', `${rows}`);
  }

  screen(...options) {
    return this.tmux('capture-pane', '-p', ...options);
  }

  /** Waits for the screen to match, and returns it. */
  sees(pattern) {
    const matching = () => {
      const screen = this.screen();
      return pattern.test(screen) && screen;
    };
    return until(matching, () => `${pattern} in:\n${this.screen()}`);
  }
}
