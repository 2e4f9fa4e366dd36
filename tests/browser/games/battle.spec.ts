import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import * as z from 'zod/mini';
import { button, expect, pickFile, test } from '../fixtures';

const CARGO_HOLD = 'tests/fixtures/tactics.json';

const resultSchema = z.object({
  outcome: z.string(),
  summary: z.object({
    units: z.array(z.object({ id: z.string(), at: z.array(z.number()), health: z.number(), status: z.string() })),
  }),
});

function playHeadless(...flags: string[]) {
  const command = ['dist/cli/coldwake.js', 'run', 'boarding', '--seed', 'a', '--json', ...flags];
  const lastLine = execFileSync(process.execPath, command, { encoding: 'utf8' }).trim().split('\n').at(-1);
  const { outcome, summary } = resultSchema.parse(JSON.parse(lastLine ?? ''));
  const standing = summary.units.filter(({ status }) => status === 'active');
  return { outcome, units: standing.map(({ id, at, health }) => `${id} ${at.join()} ${health}`).toSorted() };
}

async function expectBoard(page: Page, units: string[]): Promise<void> {
  const read = () =>
    page
      .locator('[data-unit]')
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.unit} ${dataset.at} ${dataset.health}`).toSorted());
  await expect.poll(read).toEqual(units);
}

const unit = (page: Page, id: string) => page.locator(`[data-unit="${id}"]`);
const heading = (page: Page, name: string) => page.getByRole('heading', { level: 1, name, exact: true });

test('a round is led by clicks', async ({ page }) => {
  await pickFile(page, CARGO_HOLD);
  await unit(page, 'bo').click();
  await button(page, 'Defend').click();
  await unit(page, 'ada').click();
  await unit(page, 'loader').click();
  await expect(page.getByRole('region', { name: 'Selected unit' })).toContainText(/Your order Close in on loader/i);
  await button(page, 'End round').click();
  await expect(heading(page, 'Round 2')).toBeVisible();
  await expect(unit(page, 'ada')).not.toHaveAttribute('data-at', '2,3');
  await expect(page.getByRole('log', { name: 'Events' })).toContainText(/bo defends\./i);
});

test('the animated battle ends where the headless one does', async ({ page }) => {
  const { outcome, units } = playHeadless('--bot', 'veteran');
  await page.goto('/?scenario=boarding&seed=a&bot=veteran&speed=4');
  await expect(page.getByRole('dialog')).toContainText(outcome.toUpperCase(), { timeout: 120_000 });
  await expectBoard(page, units);
});

test('so does a round that is skipped midway, and a battle that is settled', async ({ page }) => {
  await page.goto('/?scenario=boarding&seed=a&bot=veteran&t=2');
  await button(page, 'End round').click();
  await expect(page.getByRole('log', { name: 'Events' })).toContainText('Round 3');
  await button(page, 'Skip').click();
  await expectBoard(page, playHeadless('--bot', 'veteran', '--until', '3').units);
  await button(page, 'Settle').click();
  await expectBoard(page, playHeadless('--bot', 'veteran').units);
});

test('the log-only view tells the whole battle, and a victory leads deeper', async ({ page }) => {
  await page.goto('/?scenario=boarding&depth=1&seed=a&bot=veteran&t=2');
  await button(page, 'Log only').click();
  await expect(page.locator('[data-unit]')).toHaveCount(0);
  await button(page, 'Settle').click();
  await expect(page.getByRole('log', { name: 'Events' })).toContainText(/^Round 1.*falls\./);
  await button(page, 'Deeper').click();
  await expect(page).toHaveURL(/depth=2/);
  await expect(heading(page, 'Round 1')).toBeVisible();
});

test('a dropped file is played, and survives Back and a reload', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, 'Start the duel')).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'tactics.json'));
      return transfer;
    },
    readFileSync(CARGO_HOLD, 'utf8'),
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await button(page, 'End round').click();
  await page.goBack();
  await button(page, 'Continue').click();
  await expect(page.getByText('The cargo hold')).toBeVisible();
  await expect(heading(page, 'Round 2')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'Round 2')).toBeVisible();
  await page.goto('/?file=other.json');
  await expect(page.getByRole('alert')).toContainText('Open the file again');
});

test('a bad file is explained on the title', async ({ page }) => {
  const text = readFileSync(CARGO_HOLD, 'utf8').replace('"health_potion"', '"helth_potion"');
  await pickFile(page, { name: 'typo.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await expect(page.getByRole('alert')).toContainText(/typo\.json.*health_potion/);
  await expect(button(page, 'Start the duel')).toBeVisible();
});
