import { GUIDE_TEXT } from '../../packs/guide';
import { button, expect, expectMeter, pickFile, test } from '../fixtures';

const round = (page) => page.getByRole('heading', { level: 1 });

test('a double click on End round plays one round, and the next click another', async ({ page }) => {
  await page.goto('/?scenario=boarding&seed=a');
  await button(page, 'Log only').click();
  await button(page, 'End round').dblclick();
  await expect(round(page)).toHaveText('Round 2');
  await button(page, 'End round').click();
  await expect(round(page)).toHaveText('Round 3');
});

test('a double click on the prologue’s Begin plays no round', async ({ page }) => {
  await page.goto('/?scenario=tutorial&seed=a');
  await button(page, 'Silence dialogue').click();
  await button(page, 'Fight').click();
  await button(page, 'Log only').click();
  await button(page, 'Begin').dblclick();
  await expect(button(page, 'End round')).toBeVisible();
  await expect(round(page)).toHaveText('Round 1');
});

test('a double click on Equip does not swap back', async ({ page }) => {
  await pickFile(page, 'tests/fixtures/short-wreck.json');
  await button(page, '4×').click();
  await expect(button(page, 'Settle')).toBeVisible();
  for (const name of ['Auto', 'Settle']) await button(page, name).click();
  await button(page, 'Gear').click();
  await page.getByRole('button', { name: /^Pry Bar/ }).click();
  await button(page, 'Equip').dblclick();
  await button(page, 'Close').click();
  await expect(page.getByRole('log', { name: 'Events' }).getByText('equips')).toHaveText(['Ada equips Pry Bar.']);
});

test('a double click on a pack’s Remove only asks', async ({ page }) => {
  await pickFile(page, { name: 'tinkers.json', mimeType: 'application/json', buffer: Buffer.from(GUIDE_TEXT) });
  await button(page, 'Remove Tinkers').dblclick();
  await expect(button(page, 'Really remove Tinkers')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Remove Tinkers')).toBeVisible();
});

test('a double click leaves open the dialog that it opened, and a click outside closes it', async ({ page }) => {
  await page.goto('/?scenario=voyage&seed=a');
  // Once, so that the dialog's code is there to open it between the two clicks.
  await button(page, 'Ship').click();
  await button(page, 'Close').click();
  await button(page, 'Menu').dblclick({ delay: 100 });
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.click(2, 400);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('switches and power bars take both clicks', async ({ page }) => {
  await page.goto('/?scenario=classic&seed=a&paused=1');
  // The first click sets two bars, and the second takes one of them back.
  await button(page, 'Weapons power 2').dblclick();
  await expectMeter(page, 'Reactor', 3);
  await button(page, 'Pause').dblclick();
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true');
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test('a double tap on End round plays one round, and a switch takes both taps', async ({ page, context }) => {
    await page.goto('/?scenario=boarding&seed=a');
    const input = await context.newCDPSession(page);
    async function doubleTap(name) {
      const { x, y, width, height } = await button(page, name).boundingBox();
      const startSeconds = Date.now() / 1000;
      // With times of their own, so that a slow machine does not pull the taps apart.
      for (const [place, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
        const touchPoints = type === 'touchStart' ? [{ x: x + width / 2, y: y + height / 2 }] : [];
        await input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: startSeconds + place * 0.06 });
      }
    }
    await button(page, 'Log only').tap();
    await doubleTap('End round');
    await doubleTap('Pause');
    await expect(round(page)).toHaveText('Round 2');
    await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'false');
  });
});
