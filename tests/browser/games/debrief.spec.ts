import { button, expect, madeSave, pickFile, test } from '../fixtures';

test('a voyage’s fight is debriefed and practised, and a reload gives the real voyage back', async ({ page }) => {
  await pickFile(page, madeSave('thrown-fight'));
  const clock = page.getByRole('timer', { name: 'Game time' });
  const practice = page.getByRole('complementary', { name: 'Practice' });
  const endedAt = String(await clock.textContent());

  await button(page, 'Debrief').click();
  const debrief = page.getByRole('dialog', { name: 'DEBRIEF' });
  await expect(debrief.getByRole('table', { name: 'Hull lost' })).toBeVisible();
  await expect(debrief.getByText(`At ${endedAt}`)).toBeVisible();
  await debrief
    .locator('.u-over')
    .first()
    .hover({ position: { x: 1, y: 20 } });
  await expect(debrief.getByText('At 0:00')).toBeVisible();
  const worst = await debrief.getByRole('heading', { name: /worst ten seconds/ }).textContent();
  const from = String(/\d+:\d\d/.exec(String(worst)));

  await button(page, 'Retry from there').click();
  await expect(practice).toBeVisible();
  await expect(clock).toHaveText(from);
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Space');
  await expect(clock).not.toHaveText(from);
  // Pausing is one of the things that would save a real game.
  await page.keyboard.press('Space');

  await page.reload();
  await expect(button(page, 'Debrief')).toBeVisible();
  await expect(clock).toHaveText(endedAt);
  await expect(practice).toBeHidden();
});
