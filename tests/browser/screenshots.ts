// Remakes the pictures in docs/.
import { saveText } from '../../src/files/save-text';
import { arrivalAt } from '../arrive';
import { pickFile } from './fixtures';
import { withSite } from './site';

const playing = (link) => async (page) => {
  await page.goto(link, { waitUntil: 'networkidle' });
  await page.locator('canvas').first().waitFor();
  for (const note of await page.getByRole('button', { name: 'Got it' }).all()) await note.click();
  await page.mouse.move(0, 0);
  await page.keyboard.press('Space');
  await page.waitForTimeout(250);
};

const settled = (reach) => async (page) => {
  await reach(page);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(2500);
};

async function setCourse(page) {
  await page.goto('?scenario=voyage&seed=g', { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'in range' }).first().click();
}

const PICTURES = {
  skirmish: playing('?scenario=skirmish&enemy=closing_time&seed=readme&bot=veteran&t=1480'),
  battle: playing('?scenario=boarding&depth=8&seed=c&t=3'),
  derelict: playing('?scenario=derelict&depth=5&seed=a&t=40'),
  hockey: playing('?scenario=hockey&seed=a&rules=league&t=3050'),
  onmaa: playing('?scenario=onmaa&seed=a&t=8'),
  duel: playing('?scenario=classic&seed=readme&enemyInterval=1&t=700'),
  map: settled(setCourse),
  beacon: settled(async (page) => {
    await setCourse(page);
    await page.getByRole('button', { name: 'Jump · 1 fuel' }).click();
  }),
  store: settled(async (page) => {
    const buffer = Buffer.from(saveText(await arrivalAt('store', (voyage) => (voyage.scrap = 120))));
    await pickFile(page, { name: 'store.json', mimeType: 'application/json', buffer });
    await page.getByRole('list', { name: 'For sale' }).getByRole('button').first().click();
  }),
};

await withSite(async (newPage) => {
  for (const [name, reach] of Object.entries(PICTURES)) {
    const page = await newPage();
    await reach(page);
    await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 88 });
    await page.close();
  }
});
