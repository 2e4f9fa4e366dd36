import type { Page } from '@playwright/test';
import { GUIDE_TEXT } from '../../packs/guide';
import { button, expect, pickFile, setTextSize, test } from '../fixtures';

const FIGHT = '/?scenario=skirmish&ship=wayfarer&seed=a&t=30';

/** Runs in the page. Notes how tall the tag "Evade" is whenever it is set, in the canvas's own pixels. */
function watchTag(): void {
  const { value: fillText } = Object.getOwnPropertyDescriptor(CanvasRenderingContext2D.prototype, 'fillText');
  CanvasRenderingContext2D.prototype.fillText = function (words, ...rest) {
    const size = Number(/([\d.]+)px/.exec(this.font)[1]) * this.getTransform().d;
    if (words.startsWith('Evade')) document.documentElement.dataset.tagSize = String(size);
    fillText.call(this, words, ...rest);
  };
}

const tagSize = (page: Page) => page.evaluate(() => Number(document.documentElement.dataset.tagSize));
const nameSize = (page: Page) =>
  page
    .getByRole('group', { name: 'Burst Laser' })
    .getByText('Burst Laser', { exact: true })
    .evaluate((name) => Number.parseFloat(getComputedStyle(name).fontSize) * name.currentCSSZoom);

for (const { least, ...size } of [
  { width: 1366, height: 650, least: 1.25 },
  { width: 844, height: 390, least: 1.1 },
]) {
  test(`the largest text is ${least} times the size at ${size.width}×${size.height}, on canvas too`, async ({
    page,
  }) => {
    await page.addInitScript(watchTag);
    await page.setViewportSize(size);
    await page.goto(FIGHT);
    await expect.poll(() => tagSize(page)).toBeGreaterThan(0);
    const [name, tag] = [await nameSize(page), await tagSize(page)];
    await setTextSize(page, 'largest');
    await expect.poll(() => nameSize(page)).toBeGreaterThanOrEqual(name * least);
    await expect.poll(() => tagSize(page)).toBeGreaterThanOrEqual(tag * least);
    await expect(button(page, 'Fire volley')).toBeInViewport({ ratio: 0.99 });
    // A click fails on a control that another covers.
    await button(page, 'Standing order').click();
  });
}

test.describe('on a phone with the largest text', () => {
  test.use({ viewport: { width: 844, height: 390 } });

  test('the Teams dialog shows its buttons', async ({ page }) => {
    await page.goto('/?scenario=hockey&seed=a&t=1');
    await setTextSize(page, 'largest');
    await page.getByRole('button', { name: 'Teams' }).click();
    await expect(button(page, 'New match')).toBeInViewport({ ratio: 0.99 });
  });

  test("a pack's error lies above the list of packs", async ({ page }) => {
    const file = { name: 'file.json', mimeType: 'application/json' };
    await pickFile(page, { ...file, buffer: Buffer.from(GUIDE_TEXT) });
    await expect(button(page, 'Use Tinkers')).toBeVisible();
    await setTextSize(page, 'largest');
    await page.getByLabel('Pack to add').setInputFiles({ ...file, buffer: Buffer.from('{') });
    const error = await page.getByRole('alert').boundingBox();
    await button(page, 'Use Tinkers').scrollIntoViewIfNeeded();
    expect((await button(page, 'Use Tinkers').boundingBox()).y).toBeGreaterThan(error.y + error.height);
  });
});
