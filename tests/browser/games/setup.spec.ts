import { button, expect, test, pressOnTitle } from '../fixtures';

test('the Skirmish card leads through set-up to the fight picked, and Back keeps the picks', async ({ page }) => {
  const radio = (name: string) => page.getByRole('radio', { name });
  await page.goto('/');
  await pressOnTitle(page, 'Skirmish');
  await radio('Wayfarer').press('ArrowDown');
  await expect(page.getByRole('region', { name: 'Apiary' })).toContainText('Wasp');
  await button(page, 'Raider').click();
  await radio('Slag Mule').check();
  await radio('Nebula').check();
  await button(page, 'Launch').click();
  await expect(page).toHaveURL(/scenario=skirmish&ship=apiary&enemy=slag_mule&hazard=nebula$/);
  await expect(page.getByRole('meter', { name: 'Enemy hull' })).toBeVisible();

  await page.goBack();
  await expect(radio('Slag Mule')).toBeChecked();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Coldwake' })).toBeVisible();
});

test('Enter launches against a random enemy, which the link then names', async ({ page }) => {
  await page.goto('/?setup=skirmish');
  await page.getByRole('radio', { name: 'Random' }).check();
  await expect(page.getByRole('heading', { name: 'Unknown contact' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/&enemy=\w+&/);
  await expect(page.getByRole('meter', { name: 'Enemy hull' })).toBeVisible();
});

/** Runs in the page. The names of the radios that are not wholly in sight. */
function cutOff(radios: Element[]) {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((seen) => {
      observer.disconnect();
      resolve(seen.filter((one) => one.intersectionRatio < 0.99).map(({ target }) => target.parentElement.textContent));
    });
    for (const radio of radios) observer.observe(radio);
  });
}

test('every choice is on screen, on a laptop and on a phone', async ({ page }) => {
  await page.goto('/?setup=skirmish');
  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(viewport);
    await expect(button(page, 'Launch')).toBeInViewport({ ratio: 1 });
    for (const tier of await page.getByRole('group', { name: 'Tier' }).getByRole('button').all()) {
      await tier.click();
      await expect(tier).toHaveAttribute('aria-pressed', 'true');
      await expect.poll(() => page.getByRole('radio').evaluateAll(cutOff)).toEqual([]);
    }
  }
});

test('an unknown set-up lands on the title with a message', async ({ page }) => {
  await page.goto('/?setup=skrimish');
  await expect(page.getByRole('alert')).toContainText('Did you mean "skirmish"?');
});
