// The three solutions for Windows: built by MinGW-w64, and played under Wine.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test, { after } from 'node:test';

import { compile, shots, solutions, verdictOn } from '../e2e/solutions.mjs';
import { Terminal, output, quoted, root, scratch, until } from '../e2e/support.mjs';

// As in wine.mjs, which would also build recreo.exe.
const env = {
  WINEPREFIX: join(root, 'build/wine'),
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
};
const quietly = { env: { ...process.env, ...env }, stdio: 'ignore' };
mkdirSync(env.WINEPREFIX, { recursive: true });
spawnSync('wineserver', ['--persistent'], quietly);
execFileSync('wine', ['wineboot'], quietly);
after(() => spawnSync('wineserver', ['--kill'], quietly));

const MINGW = 'x86_64-w64-mingw32-gcc';

// Pauses are made short. And Wine listens to a terminal only after a peek, which its _kbhit never makes.
const HELPER = `#include <windows.h>
static void WINAPI sleep_less(DWORD milliseconds) { SleepEx(milliseconds / 50, FALSE); }
void (WINAPI *__imp_Sleep)(DWORD) = sleep_less;
__attribute__((constructor)) static void listen_to_terminal(void) {
    INPUT_RECORD event;
    DWORD count;
    PeekConsoleInput(GetStdHandle(STD_INPUT_HANDLE), &event, 1, &count);
}
`;

function forWindows(game) {
  const helper = join(scratch(), 'helper.c');
  writeFileSync(helper, HELPER);
  return compile(game, { compiler: MINGW, options: [helper] });
}

const underWine = (program) => ['--addr-no-randomize', 'wine', program, '5'];

test('each builds alone with no warning', () => {
  for (const game of Object.keys(solutions)) compile(game, { compiler: MINGW });
});

for (const game of ['turtludo', 'tesoros']) {
  test(`${game} plays a legal game`, () => {
    const { input } = solutions[game];
    const printed = output(underWine(forWindows(game)), { program: 'setarch', env, input });
    assert.equal(verdictOn(game, printed).status, 'ok');
    assert.match(printed, /¡Gana el jugador|Hay empate/);
  });
}

test("bola9 plays a legal game by a console's arrow keys", async (context) => {
  const terminal = new Terminal(context, { env });
  const command = quoted(['setarch', ...underWine(forWindows('bola9'))]);
  terminal.type(`: > log.txt; echo "be""gun"; ${command} >> log.txt; echo status=$?`);
  await terminal.sees(/begun/);
  const printed = () => readFileSync(join(terminal.folder, 'log.txt'), 'utf8');
  const names = { Up: 'arriba', Down: 'abajo', Right: 'derecha', Left: 'izquierda' };
  const pressed = [];
  for (const key of shots) {
    const sinceLastShot = () => printed().split(/@recreo \d/)[pressed.length];
    await until(() => /con una flecha|entronadas/.test(sinceLastShot()), () => printed().slice(-300));
    if (/entronadas/.test(sinceLastShot())) break;
    // Wine's _kbhit overlooks an arrow until a letter follows it.
    terminal.press(key, 'x');
    pressed.push(names[key]);
  }
  await terminal.sees(/status=0/);
  assert.deepEqual(printed().match(/(?<=@recreo [\d ]+)[a-z]+/g), pressed);
  assert.equal(verdictOn('bola9', printed()).status, 'ok');
});
