import { button, expect, expectMeter, madeSave, pickFile, test } from '../fixtures';

test('a name is composed through an IME, and only the Enter after it launches', async ({ page }) => {
  await page.goto('/?setup=voyage');
  await page.getByRole('radio', { name: 'Apiary' }).check();
  await page.getByLabel('Seed').fill('a');
  const field = page.getByLabel('Name of crew member 1');
  await field.focus();

  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: 'やまだ', selectionStart: 3, selectionEnd: 3 });
  await page.keyboard.press('Enter');
  await ime.send('Input.insertText', { text: '山田' });
  await expect(field).toHaveValue('山田');
  await expect(page).toHaveURL(/setup=voyage/);

  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/ship=apiary.*seed=a/);
  await button(page, 'Crew').click();
  await expect(page.getByRole('heading', { name: '山田' })).toBeVisible();
});

test('the whole hangar is on screen, on a laptop and on a phone', async ({ page }) => {
  await page.goto('/?setup=voyage');
  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(viewport);
    await expect(button(page, 'Launch')).toBeInViewport({ ratio: 1 });
    for (const input of await page.locator('input').all()) await expect(input).toBeInViewport({ ratio: 0.99 });
  }
});

test('scrap is spent at a store and on the ship, and a double click sells one thing', async ({ page }) => {
  await pickFile(page, madeSave('store'));
  const scrap = page.getByRole('status', { name: 'Scrap' });
  await expect(scrap).toHaveText('200 scrap');

  await page.getByRole('button', { name: /^Sell \d/ }).click();
  const ours = page.getByRole('list', { name: 'Aboard' }).getByRole('listitem');
  const owned = await ours.count();
  // Two of a kind share a card.
  await ours.filter({ hasNotText: '×' }).first().getByRole('button').click();
  await page.getByRole('button', { name: /^Sell \D/ }).dblclick();
  await expect(ours).toHaveCount(owned - 1);

  await page.getByRole('button', { name: /^Weapons and drones/ }).click();
  const ware = page.getByRole('list', { name: 'For sale' }).getByRole('listitem').first();
  const name = await ware.getAttribute('aria-label');
  await ware.getByRole('button').click();
  await page.keyboard.press('Enter');
  await expect(ware).toContainText('Sold');
  // Esc must close the store and nothing more.
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'Ship').click();
  await expect(page.getByRole('region', { name: 'Your ship' })).toContainText(name);
  const bars = Number(await page.getByRole('meter', { name: 'Reactor bars' }).getAttribute('aria-valuenow'));
  const upgrade = page.getByRole('button', { name: 'Upgrade Reactor' });
  const price = Number(await upgrade.textContent());
  const before = Number.parseInt(await scrap.textContent());
  await upgrade.click();
  await expectMeter(page, 'Reactor bars', bars + 1);
  await expect(scrap).toHaveText(`${before - price} scrap`);
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
