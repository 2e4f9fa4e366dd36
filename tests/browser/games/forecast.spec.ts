import { button, expect, test } from '../fixtures';

test('a forecast fills in on a phone, clear of the power controls, and a row is applied', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto('/?scenario=skirmish&enemy=rust_terrier&seed=a&paused=1');
  await button(page, 'Power panel').click();
  await button(page, 'Forecast').click();
  const panel = page.getByRole('region', { name: 'Forecast' });
  await expect(panel.getByRole('row', { name: /^Attack/ })).toContainText(/\d+% \d+–\d+/, { timeout: 60_000 });

  const box = await panel.boundingBox();
  const power = await page.getByRole('region', { name: 'Power' }).boundingBox();
  expect(box.y + box.height).toBeLessThanOrEqual(power.y);
  expect(await panel.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);

  await button(page, 'Apply Run').click();
  await expect(panel).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, 'Weapons panel').click();
  await expect(button(page, 'Run')).toHaveAttribute('aria-pressed', 'true');
});
