// These throw on purpose, so they take the plain `test`, which allows errors.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { test } from '@playwright/test';
import { button, expect, expectMeter, pickFile } from '../fixtures';

const CLI = join(process.env.COLDWAKE_SITE ?? 'dist/site', '../cli/coldwake.js');

async function startDuel(page) {
  await page.goto('/?scenario=classic&seed=a&paused=1');
  await button(page, 'Weapons power 1').click();
  await expectMeter(page, 'Reactor', 3);
}

async function exportedReport(page) {
  const downloading = page.waitForEvent('download');
  await button(page, 'Export report').click();
  const path = await (await downloading).path();
  return { path, report: JSON.parse(readFileSync(path, 'utf8')) };
}

/** Its next call throws. */
function breakBuiltIn(page, owner, method) {
  return page.evaluate(
    ([ownerName, methodName]) => {
      const [target, sound] = [window[ownerName].prototype, window[ownerName].prototype[methodName]];
      target[methodName] = function () {
        target[methodName] = sound;
        throw new Error('A loose wire.');
      };
    },
    [owner, method],
  );
}

test('an error in the frame loop stops the game, and its report opens as a save', async ({ page }) => {
  await startDuel(page);
  await breakBuiltIn(page, 'OffscreenCanvasRenderingContext2D', 'clearRect');
  await page.keyboard.press('Space');
  await expect(page.getByRole('alert')).toContainText('A loose wire.');
  const { path, report } = await exportedReport(page);
  expect(report.crash.stack).toContain('A loose wire.');
  const { stdout } = await promisify(execFile)(process.execPath, [CLI, 'run', path, '--json', '--until', report.t]);
  expect(JSON.parse(stdout)).toMatchObject({ seed: 'a', t: report.t, hash: report.hash });

  await button(page, 'Try again').click();
  await expectMeter(page, 'Reactor', 3);
  await pickFile(page, path);
  await expectMeter(page, 'Reactor', 3);
});

test('an error in a handler leads to the title, with the game saved', async ({ page }) => {
  await startDuel(page);
  await breakBuiltIn(page, 'Event', 'preventDefault');
  await page.keyboard.press('Space');
  await expect(page.getByRole('alert')).toContainText('A loose wire.');
  await Promise.all([page.waitForEvent('load'), button(page, 'Title screen').click()]);
  await button(page, 'Continue').click();
  await expectMeter(page, 'Reactor', 3);
});

test('a screen that did not load can be tried again', async ({ page }) => {
  await page.route('**/HangarScreen-*.js', (route) => route.abort());
  await page.goto('/?setup=voyage');
  expect((await exportedReport(page)).report).toEqual({ crash: expect.objectContaining({ address: '?setup=voyage' }) });
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByRole('button', { name: 'Launch' })).toBeVisible();
});

test('a tooltip or a dialog that does not load leaves the game playable', async ({ page }) => {
  await page.route(/\/(TooltipBubble|DialogFrame|HelpDialog)-.*\.js/, (route) => route.abort());
  const tooltipFailed = page.waitForEvent('requestfailed', (request) => request.url().includes('TooltipBubble'));
  await startDuel(page);
  await button(page, 'Menu').hover();
  await tooltipFailed;

  await page.keyboard.press('?');
  await expect(page.getByRole('alert')).toContainText('A part of the game did not load.');
  await button(page, 'Dismiss').click();

  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toContainText('Seed: a');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Menu').click();
  await button(page, 'Resume').click();
  await button(page, 'Weapons power 2').click();
  await expectMeter(page, 'Reactor', 2);
});
