// The games in a real terminal.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { Terminal, inOrder, readJson, until } from './support.mjs';

const saved = (terminal) => readJson(join(terminal.folder, 'game.json'));
const moves = (terminal) => saved(terminal).actions.filter((action) => !/^(layout|state)/.test(action));
const ludo = ['play', 'turtludo', '--players', '2', '--dice', '5,4,3,2', '--save', 'game.json'];

function programId(terminal) {
  return Number(execFileSync('pgrep', ['-P', terminal.shell], { encoding: 'utf8' }));
}

/** Sends bytes, and waits until the program has read them and gone back to sleep. A program that a busy
 * machine holds up would find the next ones waiting, and drop them all as one paste. */
async function sendAlone(terminal, text) {
  const id = programId(terminal), bytes = [...Buffer.from(text)];
  const field = (file, name) =>
    readFileSync(`/proc/${id}/${file}`, 'utf8').match(new RegExp(`^${name}:\\s+(\\w+)`, 'm'))[1];
  const activity = () => `${field('status', 'State')} ${field('status', 'voluntary_ctxt_switches')}`;
  const readBefore = Number(field('io', 'rchar'));
  terminal.press('-H', ...bytes.map((byte) => byte.toString(16)));
  await until(() => Number(field('io', 'rchar')) >= readBefore + bytes.length);
  await until(async () => {
    const before = activity();
    await sleep(150);
    return before.startsWith('S') && before === activity();
  });
}

const games = {
  turtludo: [['l'], /Pasos a la meta|Steps left/, /en la meta|reached the goal/],
  tesoros: [['l'], /víveres|provisions/, /×\s100\s\+\s0\.5\s×/],
  bola9: [['Up', 'Left', 'Down', 'Right'], /██.*██.*██/, /Tiros fallados|Missed shots/],
};

for (const [game, [keys, board, report]] of Object.entries(games)) {
  for (const lang of ['en', 'es']) {
    test(`${game} is played to its end by keys, in ${lang}`, async (context) => {
      const terminal = new Terminal(context);
      terminal.start(['play', game, '--seats', 'human,cpu', '--names', 'Begoña,李明', '--seed', '4',
        '--speed', 'instant', '--lang', lang]);
      assert.match(await terminal.sees(/Q (Quit|Salir)/), board);
      assert.match(terminal.screen(), /Begoña.*李明/s);
      for (let turn = 0;; turn++) {
        const screen = await terminal.sees(
          /L (Roll|Lanzar)|N Retr|← (Shoot|Tirar)|Play again|Jugar otra vez/,
        );
        if (/Play again|Jugar otra vez/.test(screen)) break;
        await terminal.tap(/N Retr/.test(screen) ? 'n' : keys[turn % keys.length]);
      }
      await terminal.tapWhen(report, lang === 'es' ? 's' : 'y');
      await terminal.tapWhen(/H (Hint|Pista)/, 'q');
      await terminal.sees(/recreo resume.*status=0/s);
    });
  }
}

test('the menu leads to a game with names and rules, and later continues it', async (context) => {
  const terminal = new Terminal(context, { columns: 120, rows: 40 });
  terminal.start(['--speed', 'instant']);
  assert.match(await terminal.sees(/Q Quit/), /^\n+ {48}\{1\} \(2\) {2}Recreo/);
  await terminal.tap('Down', 'Enter', '5', 'Ñusta', 'Escape');
  await terminal.tapWhen(/With friends/, '6', 'Down', 'Down', 'Down', 'Down', 'Left');
  await terminal.tapWhen(/‹ 45 ›/, '0', '2', 'l');
  await terminal.tapWhen(/Ñusta rolls/, 'Escape');
  await terminal.tapWhen(/Paused.*M +Leave for the first screen.*Q +Close Recreo/s, 'm');
  await terminal.tapWhen(/Continue Acumula-Tesoros/, 'Enter');
  assert.doesNotMatch(await terminal.sees(/Ñusta rolls.*Q Quit/s), / 46 /);
});

test('pieces travel cell by cell, and a key then only finishes the move', async (context) => {
  const terminal = new Terminal(context);
  terminal.start([...ludo, '--speed', 'slow']);
  await terminal.tapWhen(/Press L/, 'l', 'l');
  await terminal.sees(/Player 2 \(blue\): your turn/);
  assert.deepEqual(moves(terminal), ['die 5']);
  await terminal.tap('l');
  await terminal.sees(/Steps left: (61|60|59)/);
  await terminal.sees(/Steps left: 58/);
});

const modes = (terminal) =>
  terminal.tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{keypad_cursor_flag} #{mouse_any_flag}')
    .trim();

async function expectRestored(terminal) {
  terminal.type('test "$(stty -g)" = "$before" && echo "same""settings"');
  await terminal.sees(/samesettings/);
  assert.equal(modes(terminal), '0 1 0 0');
}

async function startMoving(context) {
  const terminal = new Terminal(context);
  terminal.type('before=$(stty -g)');
  terminal.start([...ludo, '--speed', 'slow']);
  await terminal.sees(/Press L/);
  assert.equal(modes(terminal), '1 0 1 1');
  await terminal.tap('l');
  await terminal.sees(/rolls a 5/);
  return terminal;
}

for (const ending of ['C-c', 'SIGTERM', 'SIGHUP']) {
  test(`${ending} in mid-animation leaves the terminal as it was, and the game saved`, async (context) => {
    const terminal = await startMoving(context);
    if (ending === 'C-c') terminal.press(ending);
    else process.kill(programId(terminal), ending);
    await terminal.sees(/game is saved.*shell\$/s);
    await expectRestored(terminal);
    assert.deepEqual(moves(terminal), ['die 5']);
  });
}

test('Ctrl-Z gives the terminal back, and fg goes on', async (context) => {
  const terminal = await startMoving(context);
  terminal.press('C-z');
  await terminal.sees(/Stopped.*shell\$/s);
  await expectRestored(terminal);
  terminal.type('fg');
  await terminal.sees(/Player 2 \(blue\): your turn/);
  assert.equal(modes(terminal), '1 0 1 1');
  await terminal.tap('l');
  await terminal.sees(/rolls a 4/);
});

test('the program ends when its terminal goes, even deaf to the hang-up', async (context) => {
  const terminal = new Terminal(context);
  terminal.type("trap '' HUP");
  terminal.start(ludo);
  await terminal.sees(/Press L/);
  const stat = `/proc/${programId(terminal)}/stat`;
  terminal.tmux('kill-server');
  await until(() => !existsSync(stat) || / Z /.test(readFileSync(stat, 'utf8')));
});

test('too small, it says the size and pauses; then it goes on', async (context) => {
  const terminal = new Terminal(context, { columns: 40, rows: 10 });
  terminal.start(['play', 'bola9', '--rule', 'shot_time=0', '--save', 'game.json']);
  await terminal.tapWhen(/80x24 needed/, 'Up');
  terminal.resize(1, 1);
  await sleep(500); // time that the clock must not count
  assert.deepEqual([saved(terminal).clock.game_ms, moves(terminal)], [0, []]);
  terminal.resize(80, 24);
  await terminal.tapWhen(/Shoot ball 1/, 'Left');
  await terminal.sees(/shoots the 1 up and left/);
  terminal.resize(79, 24);
  await terminal.sees(/It is 79x24/);
  terminal.resize(100, 30);
  await terminal.sees(/Player 2: your turn/);
  assert.deepEqual(moves(terminal), ['choice left']);
});

test('both encodings of the arrows shoot, and stray keys do nothing', async (context) => {
  const terminal = new Terminal(context);
  terminal.start(['play', 'bola9', '--speed', 'instant', '--rule', 'time=0', '--save', 'game.json']);
  await terminal.sees(/Shoot ball 1/);

  for (const stray of ['xñ李\x00\t\r', '\x1bOQ', '\x1b[99;9q', '\x1b[15~']) {
    await sendAlone(terminal, stray);
  }
  for (const [move, arrow] of ['\x1b[A', '\x1bOD', '\x1b[B', '\x1bOC'].entries()) {
    await sendAlone(terminal, arrow);
    await terminal.sees(new RegExp(`Move ${move + 1}.*← Shoot`, 's'));
  }
  assert.deepEqual(moves(terminal), ['choice up', 'choice left', 'choice down', 'choice right']);
});

test('a paste, the wheel and a held key play nothing more', async (context) => {
  const terminal = new Terminal(context);
  terminal.start(['play', 'bola9', '--speed', 'instant', '--rule', 'time=0', '--save', 'game.json']);
  await terminal.tapWhen(/Shoot ball 1/, 'Left');
  await terminal.sees(/Move 1/);
  for (const run of [['-l', 'hola, llego luego'], ['Up', 'Up', 'Up'], ['-N', '40', 'Down']]) {
    terminal.press(...run);
  }
  await terminal.tap('Escape');
  await terminal.sees(/Paused/);
  assert.deepEqual(moves(terminal), ['choice left']);
});

test('waiting for a key takes no CPU', async (context) => {
  const terminal = new Terminal(context);
  terminal.start(ludo);
  await terminal.sees(/Q Quit/);
  const read = (name) => readFileSync(`/proc/${programId(terminal)}/${name}`, 'utf8');
  await until(() => /^State:.*sleeping/m.test(read('status')));
  const activity = () => [read('stat').split(' ').slice(13, 15), /^voluntary.*/m.exec(read('status'))[0]];
  const before = activity();
  await sleep(500); // time in which it must not wake
  assert.deepEqual(activity(), before);
});

const colours = /\[[34]\d[;m]/;
const surroundings = [
  ['LANG=C', (screen) => assert.match(screen, /^[\n -~]*Begona[\n -~]*$/)],
  ['LANG=es_EC.UTF-8', (screen) => assert.match(screen, /Begoña.*██.*Tira la bola/s)],
  ['LANG=es_EC.ISO-8859-1', (screen) => assert.match(screen, /Begona.*##.*Tira la bola/s)],
  ['TERM=screen', (_, escaped) => assert.ok(escaped.includes('[42m') && !escaped.includes(';5;'))],
  ['TERM=vt100', (_, escaped) => assert.doesNotMatch(escaped, colours)],
  ['NO_COLOR=1', (_, escaped) => assert.doesNotMatch(escaped, /\[(3[0-8]|4[0-8])/)],
];

for (const [variables, expect] of surroundings) {
  test(`it can be played with ${variables}`, async (context) => {
    const terminal = new Terminal(context);
    terminal.start(['play', 'bola9', '--names', 'Begoña,李明'], { variables });
    expect(await terminal.sees(/Q (Quit|Salir)/), terminal.screen('-e').replaceAll(/\[[34]9m/g, ''));
  });
}

for (const kind of ['dumb', 'no-such-terminal']) {
  test(`TERM=${kind} gets the dialogue`, async (context) => {
    const terminal = new Terminal(context);
    terminal.start(['play', 'turtludo'], { variables: `TERM=${kind}` });
    await terminal.sees(/see TERM.*Choose 2, 3 or 4/s);
    terminal.press('C-d');
    await terminal.sees(/input ended.*status=2/s);
  });
}

test('the help scrolls, and a replay steps by keys', async (context) => {
  const terminal = await startMoving(context);
  await terminal.tap('?');
  await terminal.tapWhen(/How to play/, 'Down', 'Down', 'Down');
  await terminal.tapWhen(/Close Recreo/, 'Escape', 'l', 'q');
  await terminal.sees(/status=0/);
  terminal.start(['replay', 'game.json']);
  await terminal.tapWhen(/Move 0 of 2/, 'End');
  await terminal.tapWhen(/Move 2 of 2\. The save ends here/, 'Left');
  await terminal.sees(/Move 1 of 2/);
});

for (const [game, key, own, rivals] of [
  ['turtludo', 'l', /Tú: dado \d, al paso \d/, /La máquina \(azul\) saca/],
  ['tesoros', 'l', /Tú: dado \d, casilla \d/, /La máquina(:| saca)/],
  ['bola9', 'Up', /Tú: bola 1 entronada/, /La máquina: bola 2|La máquina tira la 2/],
]) {
  test(`at 80 by 24, one's own move in ${game} stays beside the computer's`, async (context) => {
    const terminal = new Terminal(context);
    terminal.start(['play', game, '--seats', 'persona,normal', '--seed', '3', '--lang', 'es']);
    await terminal.tapWhen(/Te toca/, key);
    await terminal.sees(inOrder(own, rivals));
    const screen = await terminal.sees(/Te toca/);
    assert.match(screen, inOrder(own, rivals));
  });
}

test("Bola 9's opening lines hide no ball", async (context) => {
  const terminal = new Terminal(context);
  const rack = '30,9 12,1 20,3 28,5 36,7 44,12 52,14 25,16 40,18';
  terminal.start(['play', 'bola9', '--lively', '--rack', rack, '--lang', 'es']);
  const rows = (await terminal.sees(/Mete las bolas.*tecla\./s)).split('\n');
  for (const [ball, place] of rack.split(' ').entries()) {
    const [x, y] = place.split(',').map(Number);
    assert.equal(rows[y + 1][rows[y + 1].indexOf('│') + 1 + x], `${ball + 1}`);
  }
});

test("the review's mistakes are whole in Spanish", async (context) => {
  const terminal = new Terminal(context);
  terminal.start(['play', 'bola9', '--lively', '--seats', 'easy,easy', '--rule', 'max_moves=16', '--seed',
    '3', '--speed', 'instant', '--lang', 'es']);
  await terminal.tapWhen(/E Análisis/, 'e');
  const screen = await terminal.sees(/▶/);
  const mistakes = screen.match(/Jugada \d+,/g);
  assert.ok(mistakes.length > 1, screen);
  assert.equal(screen.match(/puntos\)\./g).length, mistakes.length, screen);
  assert.doesNotMatch(screen, /…/);
});
