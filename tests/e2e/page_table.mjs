// A table, as the page shows it.
import { visit } from './browser.mjs';

/** Runs in the page. Animation would only make a test long. */
function preferInstant() {
  localStorage['recreo.settings'] ??= '{"format":"recreo settings","version":1,"speed":"instant"}';
}

/** Requests to the page's own server are no fault. Nor is a cut connection, which is logged as an error. */
export async function visitServer(browser, at, options = {}) {
  const visited = await visit(browser, { at, reducedMotion: 'reduce', ...options, before: preferInstant });
  const isFault = (text) => !text.startsWith(new URL('.', at).href) && !/Failed to load resource/.test(text);
  return { ...visited, faults: () => visited.faults.filter(isFault) };
}

/** Gives the table's link. */
export async function openTable(page, game, name, rules = {}) {
  await page.check(`[name=game][value=${game}]`);
  await page.click('#rule-details summary');
  for (const [key, value] of Object.entries(rules)) await page.fill(`#rules [name=${key}]`, `${value}`);
  await page.click('#play-online');
  await page.fill('#host-name', name);
  await page.dblclick('#new-table button');
  return page.inputValue('#table-link');
}

export async function takeSeat(page, name) {
  await page.fill('#guest-name', name);
  await page.click('#take-seat button');
  await page.waitForSelector('#seat-offer', { state: 'hidden' });
}

/** Presses one of the buttons that move whenever there is one, until the result is there. */
export async function playAtTable(page) {
  await page.waitForFunction(() => {
    const buttons = document.querySelectorAll('[data-verb=act][aria-disabled=false]');
    window.turn = (window.turn ?? 0) + Math.sign(buttons.length);
    buttons[(window.turn * 7 >> 2) % buttons.length]?.click();
    return document.querySelector('[data-verb=again][aria-disabled=false]');
  }, null, { polling: 20, timeout: 240_000 });
}
