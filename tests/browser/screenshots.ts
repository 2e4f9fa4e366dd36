// Remakes the pictures in docs/.
import { withSite } from './site';

const PICTURES = {
  skirmish: '?scenario=skirmish&enemy=closing_time&seed=readme&bot=veteran&t=1480',
  battle: '?scenario=boarding&depth=8&seed=c&t=3',
  derelict: '?scenario=derelict&depth=5&seed=a&t=40',
  hockey: '?scenario=hockey&seed=a&rules=league&t=3050',
  onmaa: '?scenario=onmaa&seed=a&t=8',
  duel: '?scenario=classic&seed=readme&enemyInterval=1&t=700',
  voyage: '?scenario=voyage&seed=a',
};

async function makeFirstJump(page) {
  await page
    .getByRole('button', { name: /(unexplored|distress), in range$/ })
    .last()
    .dblclick();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(2000);
}

await withSite(async (newPage) => {
  for (const [name, link] of Object.entries(PICTURES)) {
    const page = await newPage();
    await page.goto(link, { waitUntil: 'networkidle' });
    if (name === 'voyage') await makeFirstJump(page);
    else await page.keyboard.press('Space');
    await page.waitForTimeout(250);
    await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 88 });
    await page.close();
  }
});
