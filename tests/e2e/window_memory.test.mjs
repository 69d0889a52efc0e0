// What makes a player come back, in the window: the lively rules, sound, the memory and the review.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { newSavePath, readJson, recreo, scratch, until } from './support.mjs';
import { Window, ended } from './window.mjs';

const open = (context, line, env) => Window.open(context, line ? line.split(' ') : [], recreo, 'us', env);

async function quit(window) {
  window.press('q');
  assert.deepEqual([await ended(window.program),
    window.complaints.replace(/^.*(SDL disk|Writing to file).*\n/gm, '')], [0, '']);
}

for (const [place, choice] of [['highDie', 'high'], ['lowCell', 'low']]) {
  test(`a click on ${place} takes that die`, async (context) => {
    const save = newSavePath();
    const window = await open(context,
      `play turtludo --players 2 --rule roll=two --dice 4,2 --speed instant --save ${save}`);
    window.press('l');
    await window.says(/take the 2/);
    window.click(place);
    await window.says(/Player 2/);
    await quit(window);
    assert.deepEqual(readJson(save).actions, ['die 4', 'die 2', `choice ${choice}`]);
  });
}

test('the menu remembers Lively', async (context) => {
  const env = { XDG_CONFIG_HOME: scratch() };
  const first = await open(context, '', env);
  for (const [place, title] of [
    ['secondGame', /Against/],
    ['version', /Version: Lively/],
    ['firstRow', /Your turn/],
  ]) {
    first.click(place);
    await first.says(title);
  }
  await quit(first);

  const second = await open(context, '', env);
  await second.says(/Acumula-Tesoros/);
  second.press('Return', 'Down', 'Down', 'Down');
  await second.says(/Version: Lively/);
});

/**
 * Rolls once with SDL's audio going to a file, and gives the loudest sample. Muted from the start, it opens
 * no device.
 */
async function peakOfARoll(context, env, before) {
  const recording = join(scratch(), 'sound.raw');
  const recorded = () => new Uint8Array(existsSync(recording) ? readFileSync(recording) : []);
  const window = await open(context, 'play turtludo --players 2 --dice 5', { ...env, SDL_AUDIODRIVER: 'disk',
    SDL_DISKAUDIOFILE: recording });
  await before?.(window, () => until(() => recorded().length > 100_000));
  window.press('l');
  await window.says(/Player 2.*your turn/);
  await quit(window);
  return new Float32Array(recorded().buffer).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

test('a move is heard, quietly, until the mute, which is remembered', async (context) => {
  const env = { XDG_CONFIG_HOME: scratch() };
  const peak = await peakOfARoll(context, env, (_, deviceOpens) => deviceOpens());
  assert.ok(peak > 0.01 && peak < 0.5, `${peak}`);
  assert.equal(
    await peakOfARoll(context, env, (window, deviceOpens) => deviceOpens().then(() => window.click('mute'))),
    0,
  );
  assert.equal(await peakOfARoll(context, env), 0);
});

test('with no audio device the game is only silent', async (context) => {
  const window = await open(context, 'play turtludo --players 2 --dice 5 --speed fast', {
    SDL_AUDIODRIVER: 'none-such',
  });
  window.press('l');
  await window.says(/Player 2.*your turn/);
  await quit(window);
});

test('a result leads to the review, and a mistake to its position', async (context) => {
  const window = await open(context,
    'play bola9 --seats human,best --seed 3 --rule boost=2 --rule time=0 --speed instant');
  await window.playOut(() => window.press('Up'));
  window.click('review');
  await window.says(/Move 29, You: up and right\. Better: down and right/);
  window.click('firstMistake');
  await window.says(/Mistake 1 of 1\. - Move 28/);
  await quit(window);
});
