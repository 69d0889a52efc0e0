// For scripts/pictures: grades a small class, and photographs its desk in each language into a folder.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

import { launch } from '../tests/e2e/browser.mjs';
import { gradeInto, marks, openDesk } from '../tests/e2e/desk.mjs';
import { folderOf, sample, samples } from '../tests/e2e/grading.mjs';

const folder = 'handed_in/turtludo';
const programs = readdirSync(join(samples, folder)).filter((name) => name.endsWith('.py')).sort().slice(0, 6);

const browser = await launch();
for (const [lang, student] of [['en', 'Student'], ['es', 'Estudiante']]) {
  const files = programs.map((name,
    index) => [`class/${student} ${index + 1}/ludo.py`, sample(`${folder}/${name}`)]
  );
  const cwd = folderOf(Object.fromEntries(files));
  gradeInto(cwd, 'turtludo', 'class', '--lang', lang);
  marks(cwd, '--scale', '1-7', '--pass', '4@60');
  const desk = await openDesk(cwd, { args: ['--lang', lang] });
  const page = await browser.newPage({ locale: lang, viewport: { width: 1360, height: 880 } });
  await page.goto(`${desk.link}#criterion/board`);
  await page.waitForSelector('.chosen');
  await page.keyboard.type('555555');
  await page.waitForSelector('.progress.done');
  await page.click('#places a');
  await page.click('tbody tr:has(.chip.failed):has(.badge.none) a');
  await page.locator('.stage img').evaluate((image) => image.decode());
  await page.screenshot({ path: join(process.argv[2], `desk-${lang}.png`) });
  await desk.stop();
}
await browser.close();
