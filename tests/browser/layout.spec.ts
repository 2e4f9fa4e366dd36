import { expect, test } from './fixtures';

const SIZES = [
  { width: 1440, height: 900 },
  { width: 1280, height: 720 },
  { width: 844, height: 390 },
];

const SCREENS = [
  { name: 'title', address: '/', ready: 'Start the duel' },
  { name: 'duel', address: '/?scenario=classic&seed=a&t=1500', ready: 'Weapons power 1' },
  {
    name: 'skirmish',
    address: '/?scenario=skirmish&ship=apiary&enemy=life_sentence&seed=a&t=900',
    ready: 'Fire volley',
  },
  { name: 'battle', address: '/?scenario=boarding&depth=1&seed=a&t=2', ready: 'End round' },
  { name: 'derelict', address: '/?scenario=derelict&depth=1&seed=a&t=0', ready: 'Go on' },
  { name: 'rink', address: '/?scenario=hockey&seed=a&t=600', ready: 'Pull goalie' },
  { name: 'voyage', address: '/?scenario=voyage&seed=a', ready: 'Crew' },
  { name: 'end of a voyage', address: '/?scenario=voyage&seed=a&t=999999', ready: 'New voyage' },
  { name: 'box score', address: '/?scenario=hockey&rules=league&seed=a&t=99999', ready: 'Restart' },
];

for (const size of SIZES) {
  for (const { name, address, ready } of SCREENS) {
    test(`the ${name} fits ${size.width}×${size.height}`, async ({ page }) => {
      await page.setViewportSize(size);
      await page.goto(address);
      await expect(page.getByRole('button', { name: ready })).toBeVisible();
      const extent = await page.evaluate(() => ({
        width: document.body.scrollWidth,
        height: document.body.scrollHeight,
      }));
      expect(extent).toEqual(size);
      // A deck plan pans, so its rooms may lie past its edge.
      const controls = page.getByRole('button').and(page.locator(':not([aria-label="Deck plan"] *)'));
      for (const control of await controls.all()) await expect(control).toBeInViewport({ ratio: 0.99 });
    });
  }
}
