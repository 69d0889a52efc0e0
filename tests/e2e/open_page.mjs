// One Chromium for all the tests of a file, in which each test opens a page of its own.
import assert from 'node:assert/strict';
import { after } from 'node:test';

import { launch, visit } from './browser.mjs';

export const browser = await launch();
after(() => browser.close());

/** The options are those of `visit`. The test fails if the page has logged an error, or made a request. */
export async function openPage(context, options) {
  const { page, faults } = await visit(browser, options);
  context.after(async () => {
    await page.context().close();
    assert.deepEqual(faults, []);
  });
  return page;
}
