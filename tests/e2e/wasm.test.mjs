// The controller and all below it, as WebAssembly under Node.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { ask, startEngine, t } from '../../src/ui/web/engine.js';
import { build, readJson, root } from './support.mjs';

const bytes = readFileSync(join(build, 'web/recreo.wasm'));
await startEngine(bytes, {});

test('it plays a stored game again, move for move', () => {
  const stored = readJson(join(root, 'tests/saves/version-1/tesoros-finished.json'));
  ask('prefer', { speed: 'instant' }, 'en', false, false);
  assert.equal(ask('start', { game: 'tesoros', seats: stored.seats, seed: stored.seed }, 0).error, '');
  for (let now = 0; ask('panel').card.kind !== 'report'; now += 1000) {
    assert.ok(now < 1e6);
    ask('tick', now);
    for (const key of 'ly') ask('press', key.charCodeAt(0), false, now);
  }
  assert.deepEqual(ask('save'), { ...stored, rules: { ...stored.rules, roll: 'one' } });
  assert.equal(ask('panel').prompt, 'You win!');
});

test('no export returns anything, so no result can point into arguments that have been freed', () => {
  const module = new WebAssembly.Module(bytes);
  const imports = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]));
  const { exports } = new WebAssembly.Instance(module, { host: imports, wasi_snapshot_preview1: imports });
  for (const name of ['claim', 'translate', 'new_settings', 'encoding_of']) {
    assert.equal(exports[name](16, 0), undefined, name);
  }
  // Too long for freed memory to keep it by luck.
  const english = 'Not in the catalogue. '.repeat(50);
  assert.equal(t(english), english);
});
