import { button, expect, expectMeter, test } from '../fixtures';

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

test('the game works from an address with a key that is not ours', async ({ page }) => {
  await page.goto('/index.html?v=123');
  await expect(button(page, 'Start the duel')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Start the duel').click();
  await button(page, 'Weapons power 1').click();
  await page.goBack();
  await expect(page).toHaveURL(/index.html\?v=123$/);
  await expect(button(page, 'Pause')).toHaveCount(0);
  await button(page, 'Continue').click();
  await expectMeter(page, 'Reactor', 3);
});

test("a voyage's link leads back to it, whatever a site has added", async ({ page }) => {
  await page.goto('/index.html?v=1&scenario=voyage&seed=a');
  await page
    .getByRole('button', { name: /unexplored, in range$/ })
    .last()
    .click();
  await button(page, 'Jump · 1 fuel').click();
  await button(page, 'Menu').click();
  await button(page, 'Title screen').click();
  await expect(button(page, 'Continue')).toBeVisible();
  await page.goto('/index.html?scenario=voyage&seed=a&ref=x');
  await expect(page.getByRole('group', { name: 'Supplies' })).toContainText('15 fuel');
});
