// What every port must do just as the native build does.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { root, run, scratch } from '../e2e/support.mjs';

const LIVELY = { turtludo: 'roll=two', tesoros: 'roll=two', bola9: 'boost=2' };

/** Other C libraries round the last digits of a logarithm otherwise. */
const rounded = (text) => text.replace(/\d+\.\d{9,}(e-?\d+)?/g, (number) => Number(number).toPrecision(8));

/** `runPort` is as `run`. */
export function testSameResults(runPort) {
  const folders = [scratch(), scratch()];

  /** Each runs in a folder of its own, unless one is given. */
  function same(line, { cwd, input, written } = {}) {
    const args = [...line.split(' '), '--lang', line.length % 2 ? 'es' : 'en'];
    const [native, port] = [run, runPort].map((runner, i) => {
      const { status, stdout, stderr } = runner(args, { cwd: cwd ?? folders[i], input });
      return { status, stdout: rounded(stdout), stderr,
        file: written && readFileSync(join(folders[i], written), 'utf8') };
    });
    assert.ok(native.status === 0 || native.stdout, native.stderr);
    assert.deepEqual(port, native, line);
  }

  for (const [game, lively] of Object.entries(LIVELY)) {
    test(`${game}: the same games, saves, logs, reviews and odds`, () => {
      for (const [index, rules] of ['', ` --rule ${lively}`].entries()) {
        const save = `año-${game}-${index}.json`;
        const who = '--seats best,random --names Ñusta';
        same(`play ${game} ${who} --seed 1844674407370955161${index}${rules} --save ${save}`, {
          written: save,
        });
        same(`export ${save} ${save}.csv`, { written: `${save}.csv` });
        same(`review ${save} --json`);
        same(`simulate ${game} --seed 5 --games 20000 --json${rules}`);
      }
      same(`play ${game} --seats human,cpu --seed 3 --ui plain --save ${game}.json`, {
        input: 'h\no\nb\nl\nup\nl\nq\n',
      });
      same(`rules ${game} --out ${game}.html`, { written: `${game}.html` });
    });

    test(`${game}: the example logs get the same verdicts`, () => {
      for (const folder of ['logs', 'honest-logs']) {
        const cwd = join(root, 'tests', folder);
        same(`check ${game} --json ${readdirSync(cwd).filter((name) => name.startsWith(game)).join(' ')}`, {
          cwd,
        });
      }
    });
  }

  test('the same exact odds', () => {
    for (const line of ['turtludo --players 3', 'turtludo --rule roll=two', 'bola9 --seed 9']) {
      same(`solve ${line} --json`);
    }
    same('simulate turtludo --players 4 --seed 2 --games 50000 --json');
  });
}
