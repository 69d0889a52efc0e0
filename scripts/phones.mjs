// For scripts/pictures: photographs each game in the page, on a phone, into the folder that it is given.
import { join } from 'node:path';

import { launch, myTurn, phone, startGame, visit } from '../tests/e2e/browser.mjs';

const shots = [
  ['#game=turtludo&players=4&seed=4', 7, 'light'],
  ['#game=tesoros&seed=12', 7, 'dark'],
  ['#game=bola9&seed=5', 3, 'light'],
];

const browser = await launch();
for (const [index, [hash, moves, colorScheme]] of shots.entries()) {
  const { page } = await visit(browser, { ...phone, viewport: { width: 360, height: 700 }, locale: 'es', hash,
    colorScheme });
  await startGame(page);
  for (let move = 0; await myTurn(page) && move < moves; move++) await page.tap('#actions button');
  await page.screenshot({ path: join(process.argv[2], `phone-${index}.png`) });
}
await browser.close();
