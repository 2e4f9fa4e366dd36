import { test as base, button, expect, expectMeter } from '../fixtures';
import { startHost } from './host';

const test = base.extend({
  host: async ({ page }, runTest, testInfo) => {
    const host = await startHost(testInfo.outputPath('host'));
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await runTest(host);
    host.stop();
  },
});

test.use({ serviceWorkers: 'allow' });

test('after one visit under a sub-path, it installs and plays with the network off', async ({
  page,
  context,
  host,
}) => {
  const manifest = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(manifest.errors).toEqual([]);
  expect(manifest.manifest).toMatchObject({ name: 'Coldwake', startUrl: host.url, scope: host.url });
  await expect(button(page, 'Update game')).toBeHidden();
  host.stop();
  await context.setOffline(true);

  await button(page, 'Start the duel').click();
  await button(page, 'Pause').click();
  await button(page, 'Weapons power 1').click();
  await expectMeter(page, 'Reactor', 3);

  await page.goto(`${host.url}?scenario=voyage&seed=a`);
  await page
    .getByRole('button', { name: /unexplored, in range$/ })
    .last()
    .click();
  await button(page, 'Jump · 1 fuel').click();
  await expect(page.getByRole('region', { name: 'At this beacon' })).toBeVisible();
});

test('an update waits for the title screen and for other tabs, and keeps the save', async ({ page, context, host }) => {
  await button(page, 'Start the duel').click();
  await button(page, 'Pause').click();
  await button(page, 'Weapons power 1').click();
  host.publish('Newer');
  const other = await context.newPage();
  await other.goto(host.url);
  await other.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await button(other, 'Update game').click();
  await expect(other.getByRole('alert')).toContainText('open in another tab');

  // The host no longer has this screen's code.
  await other.goto(`${host.url}?setup=voyage`);
  await expect(other.getByRole('button', { name: 'Launch' })).toBeVisible();
  await other.close();
  await expectMeter(page, 'Reactor', 3);
  await expect(button(page, 'Update game')).toBeHidden();
  await expect(page).toHaveTitle('Coldwake');

  await page.goBack();
  await button(page, 'Update game').click();
  await expect(page).toHaveTitle('Newer');
  await button(page, 'Continue').click();
  await expectMeter(page, 'Reactor', 3);
});
