// The guide to adding a game, followed: a folder and one line give Pig every command and every front end.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';

import { download, launch, myTurn, startGame, visit } from './browser.mjs';
import { checkout, cloneAfresh, shell } from './checkout.mjs';
import { Server } from './server.mjs';
import { Terminal, commandsIn, output, readJson, run, scratch, until } from './support.mjs';
import { Window } from './window.mjs';

cloneAfresh();
const cwd = scratch();
const program = join(checkout, 'build/recreo');
const recreo = (line, input = '') => output(line.split(' '), { program, cwd, input });
const playing = (save) => `play pig --seats human,cpu --seed 2 --speed instant --save ${join(cwd, save)}`;

/** Rolls twice and keeps, whatever the die shows. */
const keyAt = (turn) => 'llk'[turn % 3];
const played = (save) => readJson(join(cwd, save));

test('it takes one line', () => {
  shell(commandsIn('docs/architecture.md', 'shell'), checkout);
  assert.equal(shell('git diff --numstat', checkout), '1\t0\tsrc/games/list.c\n');
});

test('it plays as a dialogue, and is saved, resumed and replayed', () => {
  assert.match(recreo(playing('plain.json'), 'l\nl\nk\n'.repeat(100)), /banks.*wins!/s);
  recreo(playing('resumed.json'), 'l\nl\nk\nq\n');
  recreo('resume resumed.json', 'l\nl\nk\n'.repeat(100));
  assert.deepEqual(played('resumed.json'), played('plain.json'));
  assert.match(recreo('replay plain.json'), /wins!/);
  assert.match(recreo('play pig', '3\nh\no\nq\n'), /How many.*Hint: Roll.*Winning chances/s);
});

test('it has rules, a referee, pictures, odds and a review', () => {
  assert.match(recreo('rules pig --rule target=30'), /30 points win.*@recreo/s);
  recreo('export plain.json pig.csv');
  assert.equal(JSON.parse(recreo('check pig pig.csv --json'))[0].status, 'ok');
  const wrong = run(['check', 'pig', '-'], { program, input: '@recreo 1 roll 4 4\n@recreo 1 roll 3 8\n' });
  assert.equal(wrong.status, 1);
  assert.match(wrong.stdout, /:2:/);
  recreo('export plain.json pig.svg');
  assert.match(readFileSync(join(cwd, 'pig.svg'), 'utf8'), /<svg/);
  const { wins } = JSON.parse(recreo('simulate pig --seats cpu,random --games 5000 --seed 1 --json'));
  assert.ok(wins[0] > 2 * wins[1]);
  assert.equal(JSON.parse(recreo('review plain.json --json')).luck.length, 2);
  assert.match(run(['solve', 'pig'], { program }).stderr, /simulate pig/);
});

test('it plays at a table, and `grade` says what it lacks', async (context) => {
  const server = await Server.open(context, { program });
  assert.match(
    recreo(`play pig --seats human,cpu --server ${server.address} --save table.json`,
      'l\nl\nk\n'.repeat(1000)),
    /wins!/,
  );
  assert.equal(JSON.parse(recreo('review table.json --json')).game, 'pig');
  await server.stop();
  const { status, stderr } = run(['grade', 'pig', join(checkout, 'examples/class')], { program });
  assert.deepEqual([status, /has no criteria/.test(stderr)], [2, true], stderr);
});

const actions = (save) => played(save).actions.length;

test('it plays in a terminal', async (context) => {
  const terminal = new Terminal(context);
  terminal.start(playing('terminal.json').split(' '), { program });
  // The keys' row offers a choice only once a double tap can no longer make it.
  const offered = /Player 1: roll.*L Roll|Play again/s;
  for (let turn = 0; !/Play again/.test(await terminal.sees(offered)); turn++) {
    const move = /Move \d+|$/.exec(terminal.screen())[0];
    await terminal.tap(keyAt(turn));
    await until(() => /Move \d+|$/.exec(terminal.screen())[0] !== move);
  }
  assert.deepEqual(played('terminal.json'), played('plain.json'));
});

test('it plays in the window', async (context) => {
  const window = await Window.open(context, playing('window.json').split(' '), program);
  for (let turn = 0; actions('window.json') < actions('plain.json'); turn++) {
    await window.says(/Player 1: roll|wins!/);
    const title = window.title();
    window.press(keyAt(turn));
    await until(() => window.title() !== title || /wins!/.test(title));
  }
  assert.deepEqual(played('window.json'), played('plain.json'));
});

/** Runs in the page. */
function countSounds() {
  const { start } = AudioBufferSourceNode.prototype;
  window.sounds = 0;
  AudioBufferSourceNode.prototype.start = function(...values) {
    window.sounds++;
    start.apply(this, values);
  };
}

test('it plays, makes sounds and is refereed in the page', async (context) => {
  const browser = await launch('chromium');
  context.after(() => browser.close());
  const { page, faults } = await visit(browser, { at: pathToFileURL(join(checkout, 'build/recreo.html')).href,
    hash: '#game=pig&seed=2', before: countSounds });
  await startGame(page, 'computer', 'fast');
  for (let turn = 0; await myTurn(page); turn++) await page.keyboard.press(keyAt(turn));
  assert.deepEqual(await download(page), played('plain.json'));
  assert.ok(await page.evaluate(() => window.sounds) > 10);
  await page.click('header [data-do=referee]');
  await page.setInputFiles('#logs', join(cwd, 'pig.csv'));
  await page.waitForSelector('#verdicts [data-status=ok]');
  assert.deepEqual(faults, []);
});
