import { button, expect, expectMeter, test } from '../fixtures';

const SIDEWAYS = { width: 844, height: 390 };
const UPRIGHT = { width: 390, height: 844 };

test.use({ viewport: SIDEWAYS, hasTouch: true, isMobile: true });

test('a duel is played by touch alone', async ({ page }) => {
  await page.goto('/?scenario=classic&seed=a&t=1500&speed=4');
  await button(page, 'Engines power 1').tap();
  for (const name of ['Pause', 'Menu'])
    expect(await button(page, name).boundingBox()).toMatchObject({ width: 44, height: 44 });
  await expectMeter(page, 'Reactor', 1);
  await button(page, 'Pause').tap();
  await expect(page.getByRole('dialog')).toContainText(/VICTORY|DEFEAT/, { timeout: 120_000 });
  await expect(page.getByRole('dialog')).not.toContainText('to restart');
  await button(page, 'Restart').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a voyage is launched and makes its first jump by touch alone', async ({ page }) => {
  await page.goto('/?setup=voyage');
  await button(page, 'Launch').tap();
  await page
    .getByRole('button', { name: /, in range$/ })
    .first()
    .tap();
  const supplies = page.getByRole('group', { name: 'Supplies' });
  const before = await supplies.textContent();
  await button(page, 'Jump · 1 fuel').tap();
  await expect(supplies).not.toHaveText(before);
});

test('a long press explains a control, and does not press it', async ({ page }) => {
  await page.goto('/?scenario=classic&seed=a&paused=1');
  const bar = button(page, 'Engines power 1');
  const { x, y, width, height } = await bar.boundingBox();
  const finger = await page.context().newCDPSession(page);
  await finger.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
  });
  await expect(page.getByRole('tooltip')).toContainText('Engines');
  await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(page.getByRole('tooltip')).toBeHidden();
  await expectMeter(page, 'Reactor', 0);
  await bar.tap();
  await expectMeter(page, 'Reactor', 1);
});

test('a phone held upright is asked to turn, and the game waits', async ({ page }) => {
  const request = page.getByRole('dialog', { name: 'Turn your phone' });
  await page.setViewportSize(UPRIGHT);
  await page.goto('/?scenario=classic&seed=a');
  await expect(request).toBeVisible();
  await expect(page.getByLabel('Player hull')).toBeAttached();
  await page.setViewportSize(SIDEWAYS);
  await expect(request).toBeHidden();
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true');

  await page.setViewportSize(UPRIGHT);
  await button(page, 'Play upright anyway').tap();
  await button(page, 'Pause').tap();
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'false');
});
