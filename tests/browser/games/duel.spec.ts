import { button, expect, expectMeter, test } from '../fixtures';

test('the duel plays to a victory, and R restarts it', async ({ page }) => {
  await page.goto('/?scenario=classic&seed=a&speed=4');
  await expect(page.getByRole('dialog')).toContainText('VICTORY (R to restart)', { timeout: 120_000 });
  await expectMeter(page, 'Enemy hull', 0);
  await page.keyboard.press('r');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('meter', { name: 'Enemy hull' })).not.toHaveAttribute('aria-valuenow', '0');
});

test('with its shields down the ship is lost', async ({ page }) => {
  await page.goto('/?scenario=classic&seed=a&speed=4&enemyInterval=0.25&paused=1');
  await button(page, 'Shields power 1').click();
  await page.getByRole('group', { name: 'Shields power' }).click({ button: 'right' });
  await expectMeter(page, 'Reactor', 2);
  await page.keyboard.press('Space');
  await expect(page.getByRole('dialog')).toContainText('DEFEAT (R to restart)');
  await expectMeter(page, 'Player hull', 0);
  await expect(button(page, 'Harder')).toBeHidden();
  await button(page, 'Restart').click();
  await expectMeter(page, 'Reactor', 0);
});

test('R does nothing during the fight', async ({ page }) => {
  await page.goto('/?scenario=classic&seed=a&t=600');
  await expectMeter(page, 'Enemy hull', 10);
  await page.keyboard.press('r');
  await page.keyboard.press('Shift+Digit1');
  await expectMeter(page, 'Reactor', 1);
  await expectMeter(page, 'Enemy hull', 10);
});

test('a crew member walks to the room that is clicked', async ({ page }) => {
  await page.goto('/?scenario=classic&seed=a&paused=1');
  const card = page.getByRole('group', { name: 'Crew', exact: true }).getByRole('button', { name: 'Elena' });
  await card.click();
  await button(page, 'Medbay room').click();
  await expect(card).toContainText('To Medbay');
  await page.keyboard.press('Space');
  await expect(card).toContainText('In Medbay');
  await expect(page.getByRole('log', { name: 'Events' })).toContainText('Elena reaches Medbay.');
});
