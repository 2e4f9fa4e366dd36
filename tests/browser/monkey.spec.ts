import { expect, test } from './fixtures';
import { installClock, installHands } from './monkey/hands';
import { playAtRandom } from './monkey/random-play';
import { SCREENS } from './monkey/screens';

const isLong = process.env.npm_lifecycle_event === 'monkey';
const SHORT_LIST = ['title', 'skirmish', 'boarding', 'derelict', 'hockey', 'voyage map'];
const seed = process.env.MONKEY_SEED ?? 'a';
const inputs = Number(process.env.MONKEY_INPUTS ?? (isLong ? 5000 : 60));

test.use({ acceptDownloads: false, permissions: ['clipboard-read', 'clipboard-write'] });

for (const name of isLong ? Object.keys(SCREENS) : SHORT_LIST) {
  const screen = SCREENS[name];
  test(`${name}: ${inputs} random inputs on seed ${seed} break nothing`, async ({ page }) => {
    test.setTimeout(180_000 + inputs * 200);
    // With a listener, no file picker opens.
    page.on('filechooser', () => {});
    await page.addInitScript(installClock, seed);
    await page.addInitScript(installHands);
    await page.goto('/');
    const { made, fault } = await page.evaluate(playAtRandom, {
      screen: { ...screen, file: await screen.file?.() },
      inputs,
    });
    const logged = (await page.consoleMessages()).filter((message) => message.type() === 'error');
    const errors = [...(await page.pageErrors()).map(({ stack }) => stack), ...logged.map((message) => message.text())];
    const repeat = `Repeat it: MONKEY_SEED=${seed} MONKEY_INPUTS=${inputs} npm run monkey -- --grep "${name}:"`;
    expect({ made, fault, errors }, repeat).toEqual({ made: inputs, fault: null, errors: [] });
  });
}
