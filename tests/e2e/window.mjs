// The window, on an X server of its own, driven as a person would drive it. Its title says what it waits for.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

import { environment, recreo, until } from './support.mjs';

// SDL would otherwise talk to the machine's own message buses and speakers.
const NO_DESKTOP = { DBUS_SESSION_BUS_ADDRESS: 'disabled:', DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
  SDL_AUDIODRIVER: 'dummy' };

const OVER = /wins?!|a draw/;

// In a window of the usual size. The first of the leading buttons rolls, or pays a treasure.
const places = {
  leading: [900, 670],
  undo: [70, 728],
  pause: [530, 728],
  mute: [885, 728],
  help: [1000, 728],
  quit: [1110, 728],
  corner: [5, 5],
  secondGame: [590, 400],
  level: [1095, 405],
  lessLevel: [945, 405],
  firstRow: [850, 85],
  version: [760, 320],
  redBase: [110, 150],
  highDie: [148, 160],
  lowCell: [48, 354],
  review: [250, 728],
  firstMistake: [950, 135],
};

export async function ended(child) {
  await until(() => child.exitCode !== null || child.signalCode !== null, () => `${child.spawnfile} to end`);
  return child.signalCode ?? child.exitCode;
}

export class Window {
  static async open(context, args, program = recreo, layout = 'us', env = {}) {
    const window = new Window();
    const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp',
      '-noreset'], { stdio: ['ignore', 'pipe', 'ignore'] });
    context.after(async () => {
      window.program?.kill('SIGKILL');
      server.kill();
      await ended(server);
    });
    const [number] = await once(server.stdout, 'data');
    window.env = environment({ DISPLAY: `:${`${number}`.trim()}`, ...NO_DESKTOP, ...env });
    if (layout !== 'us') {
      execFileSync('setxkbmap', [layout], { env: window.env });
      // SDL 2.26 itself measures one byte past a letter that is not Latin.
      window.env.ASAN_OPTIONS += ':intercept_strlen=0';
    }
    window.program = spawn(program, [...args, '--ui', 'window'], { env: window.env,
      stdio: ['ignore', 'ignore', 'pipe'] });
    window.complaints = '';
    window.program.stderr.on('data', (words) => {
      window.complaints += words;
      process.stderr.write(words);
    });
    window.id = await until(() => window.xdotool('search', '--onlyvisible', '--name', ' - '));
    return window;
  }

  xdotool(...args) {
    return spawnSync('xdotool', args.map(String), { env: this.env, encoding: 'utf8' }).stdout.trim();
  }

  title() {
    return this.xdotool('getwindowname', this.id);
  }

  says(pattern) {
    return until(() => pattern.test(this.title()), () => `${pattern} in '${this.title()}'`);
  }

  press(...keys) {
    this.xdotool('key', ...keys);
  }

  click(place) {
    this.xdotool('mousemove', '--window', this.id, ...places[place], 'click', 1);
  }

  /** Calls `answer` with each prompt until the game is over. */
  async playOut(answer) {
    for (let turn = 0;; turn++) {
      await this.says(/your turn|pay a treasure|wins?!|a draw/i);
      const title = this.title();
      if (OVER.test(title)) return;
      answer(title, turn);
      await until(() => this.title() !== title, () => `a move after '${title}'`);
    }
  }

  colourAt(x, y) {
    return execFileSync('import', ['-window', this.id, '-crop', `1x1+${x}+${y}`, '-depth', '8', 'rgb:-'], {
      env: this.env,
    }).toString('hex');
  }
}
