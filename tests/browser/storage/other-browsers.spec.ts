// What other browsers lack or do differently, acted out in this one.
import { button, expect, expectMeter, pickFile, test } from '../fixtures';

const DUEL = '/?scenario=classic&seed=a&paused=1';

test('with no Web Audio the game plays in silence', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of Object.getOwnPropertyNames(window))
      if (/^Audio|^(Gain|Oscillator)Node$/.test(name)) Reflect.deleteProperty(window, name);
  });
  await page.goto(DUEL);
  await button(page, 'Weapons power 1').click();
  await page.keyboard.press('m');
  await page.keyboard.press('Space');
  await expect(page.getByRole('progressbar', { name: 'Weapon charge' })).not.toHaveAttribute('aria-valuenow', '0');
  await expectMeter(page, 'Reactor', 3);
});

test('sound that iOS has interrupted is resumed by the next gesture, though an earlier try was refused', async ({
  page,
}) => {
  await page.addInitScript(() => {
    let tries = 0;
    Object.defineProperty(AudioContext.prototype, 'state', { get: () => 'interrupted' });
    AudioContext.prototype.resume = () => {
      document.documentElement.dataset.resumed = String(++tries);
      return Promise.reject(new DOMException('A call is on.', 'InvalidStateError'));
    };
  });
  await page.goto(DUEL);
  await button(page, 'Weapons power 1').click();
  await button(page, 'Engines power 1').click();
  await expect(page.locator('html')).toHaveAttribute('data-resumed', '2');
});

for (const isOld of [false, true]) {
  test.describe(`on a large screen, with rectangles that ${isOld ? 'leave out' : 'include'} the zoom`, () => {
    test.use({ viewport: { width: 2200, height: 1200 } });
    test.beforeEach(async ({ page }) => {
      if (!isOld) return;
      await page.addInitScript(() => {
        const { value: measure } = Object.getOwnPropertyDescriptor(Element.prototype, 'getBoundingClientRect');
        const currentZoom = Object.getOwnPropertyDescriptor(Element.prototype, 'currentCSSZoom');
        Reflect.deleteProperty(Element.prototype, 'currentCSSZoom');
        Element.prototype.getBoundingClientRect = function () {
          const [{ x, y, width, height }, zoom] = [measure.call(this), currentZoom.get.call(this)];
          return new DOMRect(x / zoom, y / zoom, width / zoom, height / zoom);
        };
      });
    });

    test('a click on the timeline lands under the pointer, and a tooltip by its button', async ({ page }) => {
      await pickFile(page, 'tests/fixtures/replays/v1-classic.json');
      const timeline = page.getByRole('slider', { name: 'Timeline' });
      const { x, y, width, height } = await timeline.boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down();
      const [now, most] = [await timeline.getAttribute('aria-valuenow'), await timeline.getAttribute('aria-valuemax')];
      expect(Math.abs(Number(now) - Number(most) / 2)).toBeLessThanOrEqual(1);
      await page.mouse.up();

      await page.goto(DUEL);
      await button(page, 'Menu').hover();
      const tipEdge = async () => {
        const tip = await page.locator('[data-radix-popper-content-wrapper]').boundingBox();
        return tip.x + tip.width;
      };
      await expect.poll(tipEdge).toBeGreaterThan((await button(page, 'Menu').boundingBox()).x);
    });
  });
}
