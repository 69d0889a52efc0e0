// Nothing is lost.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { environment, inOrder, output, quoted, readJson, recreo, root, run, scratch,
  until } from './support.mjs';

const fixtures = join(root, 'tests/saves/version-1');
const rolls = (count) => 'l\n'.repeat(count);
const ludo = ['play', 'turtludo', '--seats', 'human,cpu,human', '--seed', '8'];

function copyOf(name) {
  const path = join(scratch(), name);
  fs.copyFileSync(join(fixtures, name), path);
  return path;
}

function savesFolder() {
  const env = { XDG_STATE_HOME: scratch() };
  const folder = join(env.XDG_STATE_HOME, 'recreo');
  return { env, folder, files: () => (fs.existsSync(folder) ? fs.readdirSync(folder).sort() : []) };
}

/** A game that waits for its lines. */
async function running(context, args, env) {
  const child = spawn(recreo, args, { env: environment(env) });
  context.after(() => child.kill('SIGKILL'));
  child.stdin.on('error', () => {});
  await once(child.stdout, 'data');
  child.stdout.resume();
  return child;
}

async function finish(child, input) {
  child.stdin.end(input);
  assert.deepEqual(await once(child, 'exit'), [0, null]);
}

test('every version 1 save opens whole, and goes on as it did', () => {
  const endings = readJson(join(fixtures, '../endings.json'));
  assert.deepEqual(Object.keys(endings).sort(), fs.readdirSync(fixtures).sort());
  for (const [name, ending] of Object.entries(endings)) {
    const path = copyOf(name);
    const before = readJson(path);
    assert.ok(
      output(['resume', path], { input: 'l\nn\nup\nleft\n'.repeat(400) }).endsWith(`${ending.said}\n`),
      name,
    );
    const after = readJson(path);
    assert.equal(after.actions.length, ending.actions);
    const newerRules = after.game === 'bola9' ? { boost: 0 } : { roll: 'one' };
    assert.deepEqual({ ...after, clock: before.clock,
      actions: after.actions.slice(0, before.actions.length) }, { ...before,
      rules: { ...(after.actions.length > before.actions.length && newerRules), ...before.rules } });
    assert.ok(after.clock.game_ms >= before.clock.game_ms);
  }
});

for (const [game, input] of [
  ['turtludo', rolls(300)],
  ['tesoros', 'l\ny\n'.repeat(300)],
  ['bola9', 'left\n'.repeat(300)],
]) {
  test(`${game}, killed at random moments and resumed, ends as the unbroken game`, async (context) => {
    const folder = scratch();
    const args = ['play', game, '--seats', 'human,random', '--seed', '21',
      ...(game === 'bola9' ? ['--rule', 'time=0'] : [])];
    output([...args, '--save', join(folder, 'whole.json')], { input });
    const whole = readJson(join(folder, 'whole.json'));
    const path = join(folder, 'killed.json');
    let reached = 0;
    for (let round = 0; round < 12; round++) {
      const child = await running(context, round ? ['resume', path] : [...args, '--save', path]);
      const exited = child.exitCode === null && once(child, 'exit');
      child.stdin.write(input);
      await sleep((round * 7) % 5);
      child.kill('SIGKILL');
      await exited;
      const { actions } = readJson(path);
      assert.deepEqual(actions, whole.actions.slice(0, actions.length));
      assert.ok(actions.length >= reached);
      reached = actions.length;
    }
    output(['resume', path], { input });
    assert.deepEqual(readJson(path), whole);
  });
}

test('resume takes the latest unfinished game, past finished, untouched and broken ones', () => {
  const { env, folder, files } = savesFolder();
  assert.match(run(['resume'], { env }).stderr, /no unfinished game/);
  output(['play', 'bola9', '--seats', 'cpu,cpu'], { env });
  assert.deepEqual(files(), []);
  output(['play', 'bola9'], { env, input: 'q\n' });
  output([...ludo, '--names', 'Second'], { env, input: 'l\nq\n' });
  output(ludo, { env, input: rolls(300) });
  fs.writeFileSync(join(folder, 'broken.json'), '{"format": "rec');
  output(['play', 'tesoros'], { env, input: 'q\n' });
  const resumed = run(['resume'], { env, input: 'q\n' });
  assert.match(resumed.stdout, /Second/);
  assert.match(resumed.stderr, /broken\.json.*cut short/);
  assert.match(output([], { env, input: 'c\nq\n' }), /Continue TurtLudo.*Second/s);
  assert.equal(files().length, 5);
  assert.match(output([], { env, input: 'g\n1\n1\n' }),
    inOrder(/1\. TurtLudo · finished · \d{4}-\d\d-\d\d \d\d:\d\d\. Steps left · /,
      /2\. TurtLudo · move \d.*Second: \d+.*0\. Back.*wins!\n$/));
});

test('--save refuses a file that exists, unless forced, and one that a game holds', async (context) => {
  const path = join(scratch(), 'game.json');
  fs.writeFileSync(path, 'precious');
  assert.match(run([...ludo, '--save', path]).stderr, /already exists.*--force/);
  assert.equal(fs.readFileSync(path, 'utf8'), 'precious');
  assert.match(run([...ludo, '--save', scratch(), '--force']).stderr, /not an ordinary file/);
  await running(context, [...ludo, '--save', path, '--force']);
  assert.equal(readJson(path).game, 'turtludo');
  assert.match(run([...ludo, '--save', path, '--force']).stderr, /running game/);
});

test('of two games started on one new file, the slower is kept in the folder of saves', async (context) => {
  const { env, files } = savesFolder();
  const path = join(scratch(), 'game.json');
  const slower = await running(context, ['play', 'turtludo', '--save', path], env);
  output(['play', 'bola9', '--save', path], { input: 'q\n' });
  await finish(slower, '2\nl\nq\n');
  assert.equal(readJson(path).game, 'bola9');
  assert.match(files().join(), /^turtludo-/);
});

test('with no XDG_STATE_HOME, games are kept under the home folder', () => {
  const env = { HOME: scratch(), XDG_STATE_HOME: '' };
  output(ludo, { env, input: 'l\nq\n' });
  assert.equal(fs.readdirSync(join(env.HOME, '.local/state/recreo')).length, 1);
  assert.match(run(ludo, { env: { ...env, HOME: '' }, input: 'l\nq\n' }).stdout,
    /Neither XDG_STATE_HOME nor HOME/);
});

test('a relative XDG_STATE_HOME is ignored', () => {
  const [HOME, cwd] = [scratch(), scratch()];
  output(ludo, { cwd, env: { HOME, XDG_STATE_HOME: 'state' }, input: 'l\nq\n' });
  assert.deepEqual(
    [fs.readdirSync(cwd).length, fs.readdirSync(join(HOME, '.local/state/recreo')).length],
    [0, 1],
  );
});

test('a read-only file is never replaced', () => {
  const { env, files } = savesFolder();
  const path = copyOf('turtludo-unfinished.json');
  fs.writeFileSync(`${path}.csv`, 'precious');
  for (const file of [path, `${path}.csv`]) fs.chmodSync(file, 0o444);
  for (const args of [['export', path, `${path}.csv`], [...ludo, '--save', path, '--force']]) {
    const { status, stderr } = run(args);
    assert.deepEqual([status, /read-only/.test(stderr)], [2, true]);
  }
  assert.match(output(['resume', path], { env, input: 'l\nq\n' }),
    /cannot be changed, so the game goes on in/);
  assert.equal(files().length, 1);
  assert.equal(fs.readFileSync(`${path}.csv`, 'utf8'), 'precious');
  assert.deepEqual(readJson(path), readJson(join(fixtures, 'turtludo-unfinished.json')));
});

test('the lock is a file beside the save, and what a killed game left is cleared', async (context) => {
  const folder = scratch();
  const path = join(folder, 'game.json');
  const child = await running(context, [...ludo, '--save', path]);
  assert.deepEqual(fs.readdirSync(folder).sort(), ['.recreo-game.json.lock', 'game.json']);
  child.kill('SIGKILL');
  await once(child, 'exit');
  for (const name of ['.recreo-game.json.draft', '.recreo-a1b2c3', '.recreo-notes.txt']) {
    fs.writeFileSync(join(folder, name), '{');
  }
  for (const name of ['.recreo-a1b2c3', '.recreo-notes.txt']) fs.utimesSync(join(folder, name), 1e9, 1e9);
  assert.doesNotMatch(output(['resume', path], { input: 'q\n' }), /Another game/);
  assert.deepEqual(fs.readdirSync(folder).sort(), ['.recreo-notes.txt', 'game.json']);
});

test('the command to go on can be pasted, whatever the name', () => {
  const cwd = scratch();
  const command = /To go on: recreo (.*)/.exec(
    output([...ludo, '--save', "Ana's $game ñ.json"], { cwd, input: 'l\nq\n' }),
  )[1];
  assert.match(output(['-c', `"$0" ${command}`, recreo], { program: 'bash', cwd, input: 'q\n' }),
    /your turn/);
});

test('a shot made for a slow player is told as such, and is not their mistake', () => {
  const path = join(fixtures, 'bola9-out-of-time.json');
  assert.match(output(['replay', path]), /Too slow! At random: Player 2 shoots/);
  assert.ok(JSON.parse(output(['review', path, '--json'])).mistakes.every(({ move }) => move !== 2));
});

test('two games that resume one save never share it', async (context) => {
  const { env, folder, files } = savesFolder();
  const path = copyOf('turtludo-unfinished.json');
  const before = readJson(path).actions.length;
  const first = await running(context, ['resume', path], env);
  first.stdin.write('l\n');
  await until(() => readJson(path).actions.length > before);
  assert.match(output(['resume', path], { env, input: rolls(300) }), /Another game has that file/);
  await finish(first, 'q\n');
  assert.equal(files().length, 1);
  assert.ok(readJson(join(folder, files()[0])).actions.length > readJson(path).actions.length + 5);
});

test('when a write fails the player is told once, the game goes on, and the earlier save stays whole', () => {
  const path = copyOf('turtludo-unfinished.json');
  const { stdout, stderr, status } = run(['-c', `ulimit -f 0; exec ${quoted([recreo, 'resume', path])}`], {
    program: 'bash',
    input: rolls(300),
  });
  assert.equal(stdout.match(/could not be saved.*go on playing/g).length, 1);
  assert.match(stdout, /wins!/);
  assert.match(stderr, /could not be saved/);
  assert.equal(status, 2);
  assert.deepEqual(readJson(path), readJson(join(fixtures, 'turtludo-unfinished.json')));
  assert.equal(fs.readdirSync(join(path, '..')).length, 1);
  assert.match(run(ludo, { env: { XDG_STATE_HOME: path }, input: rolls(300) }).stdout,
    /could not be saved.*wins!/s);
});

test('a bad save names its cause and is left alone', () => {
  const sound = fs.readFileSync(join(fixtures, 'turtludo-unfinished.json'), 'utf8');
  const faults = [
    ['', /empty/],
    [sound.slice(0, 200), /cut short/],
    [sound.replace('"version": 1', '"version": 2'), /newer/],
    [sound.replace('"die 6"', '"die 1"'), /altered/],
    [sound + ' '.repeat(8 << 20), /8 MiB/],
    [`{"a":${'['.repeat(9999)}`, /damaged/],
  ];
  for (const [text, cause] of faults) {
    const path = join(scratch(), 'bad\x1b.json');
    fs.writeFileSync(path, text);
    for (const args of [['resume', path], ['replay', path], ['export', path, `${path}.csv`]]) {
      const { status, stderr } = run(args);
      assert.equal(status, 2);
      assert.match(stderr, cause);
      assert.match(stderr, /bad\?\.json/);
    }
    assert.equal(fs.readFileSync(path, 'utf8'), text);
  }
});

test('a save that went through a Windows editor opens', () => {
  const text = fs.readFileSync(join(fixtures, 'turtludo-unfinished.json'), 'utf8').replaceAll('\n', '\r\n');
  for (const bytes of [Buffer.from(`\ufeff${text}`), Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(text.replace('李明', ''), 'latin1')]) {
    const path = join(scratch(), 'game.json');
    fs.writeFileSync(path, bytes);
    assert.match(output(['replay', path]), /Begoña \(red\) rolls/);
  }
});

test('a game is deleted only when the player confirms, and never while it is played', async (context) => {
  const { env, folder, files } = savesFolder();
  fs.mkdirSync(folder);
  const putSave = (fixture, name, age) => {
    fs.copyFileSync(join(fixtures, fixture), join(folder, name));
    fs.utimesSync(join(folder, name), 1e9 - age, 1e9 - age);
  };
  for (let age = 10; age < 62; age++) {
    putSave('tesoros-finished.json', `tesoros-20260101-120000-7-${age}.json`, age);
  }
  putSave('turtludo-unfinished.json', 'turtludo-20260101-120000-7-1.json', 100);
  putSave('tesoros-finished.json', 'mine.json', 100);
  putSave('tesoros-finished.json', '.recreo-abcdef', 100);
  const before = files();
  output([...ludo, '--save', join(scratch(), 'elsewhere.json')], { env, input: rolls(300) });
  assert.deepEqual(files(), before);
  output(ludo, { env, input: rolls(300) });
  const gone = () => before.filter((name) => !files().includes(name));
  assert.deepEqual(gone(), ['.recreo-abcdef']);

  const second = 'tesoros-20260101-120000-7-10.json';
  assert.match(output([], { env, input: 'g\n2\nd\n0\nq\n' }), inOrder(/Seed 8 · Classic/, /for good\?/));
  assert.deepEqual(gone(), ['.recreo-abcdef']);
  output([], { env, input: 'g\n2\nd\n2\nq\n' });
  assert.deepEqual(gone(), ['.recreo-abcdef', second]);

  const held = join(folder, 'held.json');
  fs.copyFileSync(join(fixtures, 'turtludo-unfinished.json'), held);
  await running(context, ['resume', held], env);
  assert.match(output([], { env, input: 'g\n1\nd\n2\nq\n' }), /being played in another Recreo/);
  assert.ok(fs.existsSync(held));
});

test('what was undone can be redone after a resume, and is no part of a replay', () => {
  const path = join(scratch(), 'game.json');
  output([...ludo, '--save', path], { input: `${rolls(3)}q\n` });
  const whole = readJson(path);
  output(['resume', path], { input: 'u\nu\nq\n' });
  const { actions, undone } = readJson(path);
  assert.deepEqual([...actions, ...undone], whole.actions);
  assert.match(output(['replay', path], { input: 'q\n' }), new RegExp(`Move 0 of ${actions.length}\\.`));
  output(['resume', path], { input: 'r\nr\nq\n' });
  assert.deepEqual(readJson(path), whole);
});

test("a rematch's save keeps everyone's name", () => {
  const path = copyOf('turtludo-unfinished.json');
  fs.writeFileSync(path,
    JSON.stringify({ ...readJson(path), names: readJson(path).names.map(() => ''), rotation: 1 }));
  assert.match(output(['resume', path], { input: 'l\nq\n' }), /\{2\} \w+ 2 \(red\)/);
  assert.equal(readJson(path).rotation, 1);
});

test('a replay goes forward, back and to either end, and changes nothing', () => {
  const path = copyOf('tesoros-finished.json');
  const said = output(['replay', path], { input: '\nnext\nback\nend\nstart\nauto\nq\n' });
  assert.match(said, /Move 0 of.*Move 1 of.*Move 2 of.*Move 1 of.*Wealth = .*wins!.*Move 0 of.*wins!/s);
  assert.deepEqual(fs.readFileSync(path), fs.readFileSync(join(fixtures, 'tesoros-finished.json')));
});

test('an exported log is what the referee accepts, and never lands on its input', () => {
  const path = copyOf('tesoros-finished.json');
  const log = join(path, '../log.CSV');
  output(['export', path, log]);
  assert.match(fs.readFileSync(log, 'utf8'), /^player,die,position,state,item,picked,wealth\r?\n1,/);
  output(['check', 'tesoros', log]);
  output(['export', path, log, '--move', '3']);
  assert.equal(fs.readFileSync(log, 'utf8').trim().split('\n').length, 4);

  const full = run(['-c', `ulimit -f 0; exec ${quoted([recreo, 'export', path, log])}`], { program: 'bash' });
  assert.equal(full.status, 2);
  assert.equal(fs.readFileSync(log, 'utf8').trim().split('\n').length, 4);
  assert.equal(fs.readdirSync(join(path, '..')).length, 2);

  fs.symlinkSync(path, `${path}.csv`);
  assert.match(run(['export', path, `${path}.csv`]).stderr, /the save itself/);
  assert.match(run(['export', path, `${path}.txt`]).stderr, /csv, svg, png or pdf/);
  assert.match(run(['export', path, log, '--move', '9999']).stderr, /from 0 to/);
});

test('a picture that lacks fonts says so', () => {
  const path = copyOf('tesoros-finished.json');
  const FONTCONFIG_FILE = join(scratch(), 'fonts.conf');
  fs.writeFileSync(FONTCONFIG_FILE, `<fontconfig><cachedir>${scratch()}</cachedir></fontconfig>`);
  assert.match(run(['export', path, `${path}.png`], { env: { FONTCONFIG_FILE } }).stderr, /show as boxes/);
  assert.equal(run(['export', path, `${path}.png`]).stderr, '');
});
