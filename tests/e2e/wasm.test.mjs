// The controller and all below it, as WebAssembly under Node.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { ask, call, startEngine } from '../../src/ui/web/engine.js';
import { build, readJson, root } from './support.mjs';

await startEngine(readFileSync(join(build, 'web/recreo.wasm')), {});

test('it plays a stored game again, move for move', () => {
  const stored = readJson(join(root, 'tests/saves/version-1/tesoros-finished.json'));
  call('set_speed', 3);
  assert.equal(ask('start', { game: 'tesoros', seats: stored.seats, seed: stored.seed }, 0).error, '');
  for (let now = 0; ask('panel').card !== 'report'; now++) {
    assert.ok(now < 1000);
    for (const key of 'ly') ask('press', key.charCodeAt(0), now);
    ask('tick', now);
  }
  assert.deepEqual(ask('save'), stored);
  assert.equal(ask('panel').prompt, 'Player 1 wins!');
});
