import type { Page, ViewportSize } from '@playwright/test';
import { seriousFaults } from '../axe';
import { expect, setTextSize, test } from '../fixtures';
import { TOURS } from './tours';

const LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 844, height: 390 };
const DESKTOPS = [
  { width: 2560, height: 1440 },
  { width: 1440, height: 900 },
];
const isLong = process.env.npm_lifecycle_event === 'layout';
const SIZES = [...(isLong ? DESKTOPS : []), PHONE, LAPTOP];
const WITH_LARGEST_TEXT = isLong ? [PHONE, { width: 1366, height: 650 }, { width: 1440, height: 900 }] : [];
// A phone folds panels and drops labels, so it can have faults of its own.
const AUDITED = isLong ? [PHONE, LAPTOP] : [LAPTOP];

// Otherwise contrast could be measured halfway through a fade.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** The buttons that lie past the window's edge, where no scrolling or panning brings them back. */
function strayButtons(): string[] {
  const canMove = (element: Element | null): boolean =>
    element !== null &&
    (element.ariaLabel === 'Deck plan' ||
      /auto|scroll/.test(getComputedStyle(element).overflow) ||
      canMove(element.parentElement));
  const strays = [...document.querySelectorAll('button')].filter((control) => {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const isOutside = Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
    return isOutside && control.checkVisibility({ visibilityProperty: true }) && !canMove(control);
  });
  return strays.map((control) => control.ariaLabel ?? control.textContent);
}

async function expectToFit(page: Page, size: ViewportSize, where: string): Promise<void> {
  await page.setViewportSize(size);
  const extent = () => page.evaluate(() => ({ width: document.body.scrollWidth, height: document.body.scrollHeight }));
  await expect.poll(extent, where).toEqual(size);
  await expect.poll(() => page.evaluate(strayButtons), where).toEqual([]);
}

for (const [screen, tour] of Object.entries(TOURS)) {
  test(`the ${screen} fits ${SIZES.length} sizes, and axe finds no serious fault`, async ({ page }) => {
    await tour(page, async (stop) => {
      for (const size of WITH_LARGEST_TEXT) {
        await setTextSize(page, 'largest');
        await expectToFit(page, size, `${stop}, with the largest text at ${size.width}×${size.height}`);
        await setTextSize(page, 'normal');
      }
      for (const size of SIZES) {
        const where = `${stop}, at ${size.width}×${size.height}`;
        await expectToFit(page, size, where);
        if (AUDITED.includes(size)) expect.soft(await seriousFaults(page), where).toEqual([]);
      }
    });
  });
}
