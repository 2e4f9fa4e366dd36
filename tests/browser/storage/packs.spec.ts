import { gzipSync } from 'node:zlib';
import { GUIDE_TEXT } from '../../packs/guide';
import { button, expect, expectMeter, pickFile, test } from '../fixtures';

const TINKERS = { name: 'tinkers.json', mimeType: 'application/json', buffer: Buffer.from(GUIDE_TEXT) };

test('a pack outlasts a reload, and its game goes on after it is removed', async ({ page }) => {
  await pickFile(page, TINKERS);
  await expect(page.getByRole('region', { name: 'Tinkers' })).toContainText('Adds Magpie');
  await page.reload();
  await button(page, 'Play Spoons at dawn').click();
  await expectMeter(page, 'Player hull', 26);

  await page.goBack();
  await button(page, 'Remove Tinkers').click();
  await button(page, 'Really remove Tinkers').click();
  await expect(page.getByRole('status')).toHaveText('New games start with no packs.');
  await page.goto('/');
  await button(page, 'Continue').click();
  await expect(page.getByText('Spoon Thrower').first()).toBeVisible();
});

test('a dropped pack with a mistake is refused, with its line', async ({ page }) => {
  await page.goto('/?setup=packs');
  await expect(button(page, 'Add a pack')).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text.replace('twin_laser', 'twin_lazer')], 'tinkers.json'));
    return dropped;
  }, GUIDE_TEXT);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText(/line \d+, ships\[0\]\.weapons\[1\].*Did you mean "twin_laser"/);
});

test('a gzipped pack is added as a plain one is', async ({ page }) => {
  await pickFile(page, { name: 'tinkers.json.gz', mimeType: 'application/gzip', buffer: gzipSync(GUIDE_TEXT) });
  await expect(page.getByRole('region', { name: 'Tinkers' })).toContainText('Adds Magpie');
});
