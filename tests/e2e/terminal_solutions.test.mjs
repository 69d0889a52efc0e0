// The three solutions in a real terminal, as a person plays them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { compile, compileHurried, shots, solutions } from './solutions.mjs';
import { Terminal, output, quoted, until } from './support.mjs';

/** Starts a solution, and keeps all that the terminal is sent in a file. */
function open(context, program, seed = '5') {
  const terminal = new Terminal(context);
  terminal.tmux('pipe-pane', `cat > ${quoted([join(terminal.folder, 'sent')])}`);
  terminal.type('before=$(stty -g)');
  terminal.start([seed], { program });
  return terminal;
}

const sentTo = (terminal) => readFileSync(join(terminal.folder, 'sent'), 'utf8');

/** The shell has its keys, cursor and colours as they were, and the player saw no line for the grader. */
async function expectLeftClean(terminal) {
  await terminal.sees(/shell\$\s*$/);
  terminal.type('test "$(stty -g)" = "$before" && echo "same""settings"');
  await until(() => sentTo(terminal).includes('samesettings'), () => terminal.screen());
  assert.equal(terminal.tmux('display', '-p', '#{alternate_on} #{cursor_flag}').trim(), '0 1');
  const lastColour = sentTo(terminal).match(/\[[\d;]*m/g)?.at(-1) ?? '[0m';
  assert.equal(lastColour, '[0m');
  assert.doesNotMatch(sentTo(terminal), /@recreo/);
}

/** What a cell of TurtLudo's board shows, by the assignment's coordinates. */
const cellAt = (screen, x, y) => screen.split('\n')[1 + (280 - y) / 40][7 + (3 * (x + 280)) / 40];

test('TurtLudo asks again, draws the board, and is played to its end', async (context) => {
  const terminal = open(context, compileHurried('turtludo'));
  await terminal.sees(/Cuántos/);
  for (const [i, answer] of ['1', '5', 'dos', '', '22'].entries()) {
    terminal.type(answer);
    await terminal.sees(new RegExp(`(Cuántos.*){${i + 2}}`, 's'));
  }
  terminal.type(' 4 ');
  const start = await terminal.sees(/Jugador 1 \(rojo\), escribe l/);
  const starts = [[-280, 80], [280, -80], [-80, -280], [80, 280]];
  assert.deepEqual(starts.map(([x, y]) => cellAt(start, x, y)), ['@', '●', '■', '▲']);
  for (const paper of [41, 42, 43, 44, 47]) assert.ok(terminal.screen('-e').includes(`[${paper}m`));

  terminal.type('x');
  assert.doesNotMatch(await terminal.sees(/escribe l.*escribe l/s), /saca/);
  terminal.type('L');
  await terminal.sees(/saca.*escribe l/s);
  await until(() => {
    terminal.type('l');
    return /Gana/.test(sentTo(terminal));
  });
  assert.match(sentTo(terminal), /¡Gana el jugador (1 \(rojo|2 \(azul|3 \(amarillo|4 \(verde)\)!/);
  await expectLeftClean(terminal);
});

test("TurtLudo's board comes back after bad answers have scrolled it away", async (context) => {
  const terminal = open(context, compileHurried('turtludo'));
  await terminal.sees(/Cuántos/);
  terminal.type(`2${'\n'.repeat(30)}l`);
  const screen = await terminal.sees(/Va del paso.*escribe l/s);
  const [, x, y] = screen.match(/en \((.*),(.*)\)/).map(Number);
  assert.equal(cellAt(screen, x, y), '@');
  assert.equal(cellAt(screen, -280, 80), ' ');
  assert.equal(cellAt(screen, 280, -80), '●');
});

test('Acumula-Tesoros asks again, and is played to its end', async (context) => {
  const program = compileHurried('tesoros');
  const asksToPay = (seed) => output([seed], { program, input: 's\n'.repeat(2000) }).includes('Pagas');
  const seed = Array.from({ length: 50 }, (_, i) => `${i}`).find(asksToPay);
  const terminal = open(context, program, seed);
  assert.equal((await terminal.sees(/Turno/)).match(/^Elementos +(\S{50})$/m)[1].match(/[AVT]/g).length, 24);
  const answer = async (line) => {
    const asked = sentTo(terminal).length;
    terminal.type(line);
    const questions = /Presiona Enter|Pagas un tesoro|status=0/;
    return until(() => sentTo(terminal).slice(asked).match(questions)?.[0], () => terminal.screen());
  };
  let paid = 0;
  for (let question = await answer(''); question !== 'status=0';) {
    if (question === 'Pagas un tesoro') {
      assert.equal(await answer('quizá'), question);
      question = await answer('Sí');
      paid++;
    } else {
      question = await answer('');
    }
  }
  assert.ok(paid > 0);
  assert.equal(sentTo(terminal).match(/Paga un tesoro/g).length, paid);
  assert.match(terminal.screen(), /Riqueza del jugador 1.*Riqueza del jugador 2.*(Gana|empate)/s);
  await expectLeftClean(terminal);
});

test('Bola 9 draws its table, ignores other keys, and is played to its end', async (context) => {
  const terminal = open(context, compileHurried('bola9'));
  const lines = (await terminal.sees(/Jugador 1, tira la bola 1/)).split('\n');
  assert.equal(lines[0], `┌${'─'.repeat(70)}┐`);
  assert.equal(lines[21], `└${'─'.repeat(70)}┘`);
  for (const y of [0, 19]) assert.match(lines[y + 1], /^│██.{32}██.{32}██│$/);
  const table = lines.slice(1, 21).join('\n');
  assert.equal(table.match(/\d/g).sort().join(''), '123456789');
  assert.match(table, /←.↑.{71}1.{71}↓.→/s);

  terminal.press('x', 'A', 'Enter', 'F5', 'C-z', 'C-\\');
  for (const [shot, key] of shots.entries()) {
    terminal.press(key);
    const answered = () => sentTo(terminal).split(/El jugador \d \w+ la bola/)[shot + 1];
    if (/status/.test(await until(() => answered()?.match(/con una flecha|status=0/)))) break;
  }
  const screen = await terminal.sees(/status=0/);
  assert.match(screen, /Fin de la partida.\n(Jugador \d: \[.*\] {2}entronadas.*\n){2}¡Gana el jugador/);
  assert.doesNotMatch(screen.split('┘')[0], /[\d←↑→↓]/);
  await expectLeftClean(terminal);
});

test("Bola 9's ball is seen on its way, and a double tap does not take the rival's shot", async (context) => {
  const terminal = open(context, compile('bola9'));
  await terminal.sees(/Jugador 1, tira/);
  terminal.press('Up', 'Up');
  const places = new Set();
  await until(() => {
    places.add(terminal.screen().indexOf('1'));
    return /Jugador 2, tira.*\(1\d s\)/.test(terminal.screen());
  });
  assert.ok(places.size > 2);
  assert.equal(sentTo(terminal).match(/El jugador/g).length, 1);
});

const firstMoves = { turtludo: ['2', 'Enter', 'l', 'Enter'], tesoros: ['Enter'], bola9: ['Up'] };

for (const game of Object.keys(solutions)) {
  test(`${game}: Ctrl-C in the middle of a move leaves the terminal as it was`, async (context) => {
    const terminal = open(context, compile(game));
    await terminal.sees(/Cuántos|Turno|tira la bola/);
    await terminal.tap(...firstMoves[game]);
    terminal.press('C-c');
    await expectLeftClean(terminal);
  });

  test(`${game}: Ctrl-D ends it, and leaves the terminal as it was`, async (context) => {
    const terminal = open(context, compile(game));
    await terminal.sees(/Cuántos|Turno|tira la bola/);
    terminal.press('C-d');
    await terminal.sees(/La entrada terminó.*status=1/s);
    await expectLeftClean(terminal);
  });
}
