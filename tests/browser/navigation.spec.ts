import { button, expect, expectMeter, test } from './fixtures';

test('Back then Continue loses nothing', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Start the duel').click();
  await button(page, 'Pause').click();
  await button(page, 'Weapons power 1').click();
  await expectMeter(page, 'Reactor', 3);
  const charge = page.getByRole('progressbar', { name: 'Weapon charge' });
  const chargeBefore = await charge.getAttribute('aria-valuenow');

  await page.goBack();
  await button(page, 'Continue').click();
  await expectMeter(page, 'Reactor', 3);
  await expect(charge).toHaveAttribute('aria-valuenow', String(chargeBefore));
});

test('a bad link lands on the title with a message', async ({ page }) => {
  await page.goto('/?scenario=classic&enemyInterval=soon');
  await expect(page.getByRole('alert')).toContainText('enemyInterval');
  await expect(page.getByRole('heading', { name: 'Coldwake' })).toBeVisible();
});
