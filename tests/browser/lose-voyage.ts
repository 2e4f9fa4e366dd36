import type { Page } from '@playwright/test';

const MOST_MOVES = 400;

/** Runs in the page. Each frame comes at once, and claims that a quarter of a second has passed. */
export function hurryFrames(): void {
  let skippedMs = 0;
  window.requestAnimationFrame = (callback) =>
    window.setTimeout(() => callback(performance.now() + (skippedMs += 250)), 4);
  window.cancelAnimationFrame = (id) => window.clearTimeout(id);
}

/** From the map: looks for a fight, lowers the shields and waits, until the voyage is over. */
export async function loseVoyage(page: Page): Promise<void> {
  const panel = page.getByRole('region', { name: 'At this beacon' });
  const named = (name) => page.getByRole('button', { name, exact: true });
  const goOn = page.getByRole('dialog').locator('[data-variant="go"]');
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    await panel.or(named('Engage')).or(goOn).or(named('Full record')).first().waitFor({ timeout: 120_000 });
    if (await named('Full record').isVisible()) return;
    if (await goOn.isVisible()) await goOn.click();
    else if (await named('Engage').isVisible()) {
      const shields = page.getByRole('button', { name: /^Shields power \d/, pressed: true });
      while ((await shields.count()) > 0) await shields.last().click();
      await page.keyboard.press('+');
      await page.keyboard.press('+');
      await named('Engage').click();
    } else if ((await panel.getAttribute('data-scene')) === 'map') {
      const hostile = page.getByRole('button', { name: /hostile.*in range$/ });
      const unknown = page.getByRole('button', { name: /(unexplored|distress).*in range$/ });
      await ((await hostile.count()) > 0 ? hostile : unknown).last().click();
      await page.keyboard.press('Enter');
    } else if (await named('Pass by').isVisible()) await named('Pass by').click();
    else if (await named('Battle stations').isVisible()) await named('Battle stations').click();
    else await panel.getByRole('button', { disabled: false }).first().click();
  }
  throw new Error('The voyage did not end.');
}
