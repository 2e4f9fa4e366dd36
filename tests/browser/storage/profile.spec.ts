import { button, expect, test } from '../fixtures';
import { hurryFrames, loseVoyage } from '../lose-voyage';

test('a first voyage, though lost, opens a ship that can then be flown', async ({ page }) => {
  await page.addInitScript(hurryFrames);
  await page.goto('/');
  await button(page, 'New voyage').click();
  await expect(page.getByRole('radio', { name: /Locked$/ })).toHaveCount(6);
  await page.getByRole('radio', { name: /^Hard/ }).check();
  await page.getByLabel('Seed').fill('a');
  await button(page, 'Launch').click();
  await loseVoyage(page);

  const opened = page.getByRole('list', { name: 'This voyage opened' });
  await expect(opened).toContainText('Barefaced');
  await page.reload();
  await expect(opened).toContainText('Barefaced');
  await button(page, 'Fly the Barefaced').click();
  await expect(page.getByRole('radio', { name: /Locked$/ })).toHaveCount(5);
  await button(page, 'Launch').click();
  await expect(page).toHaveURL(/ship=barefaced/);
});
