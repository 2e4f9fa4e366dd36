import { execFileSync } from 'node:child_process';
import * as z from 'zod/mini';
import { itemAt } from '../../../src/kernel/lists';
import { button, expect, test } from '../fixtures';

const STEPS_BEFORE_GOAL = 20;

const goalSchema = z.object({ t: z.number(), kind: z.literal('goal'), team: z.enum(['home', 'away']) });
const teamSchema = z.object({ goals: z.number(), shots: z.number() });
const resultSchema = z.object({ summary: z.object({ home: teamSchema, away: teamSchema }) });

function playHeadless() {
  const command = ['dist/cli/coldwake.js', 'run', 'hockey', '--seed', 'a', '--events', '--json'];
  const lines = execFileSync(process.execPath, command, { encoding: 'utf8' }).trim().split('\n');
  const records = lines.map((line): unknown => JSON.parse(line));
  const goals = records.flatMap((record) => goalSchema.safeParse(record).data ?? []);
  return { goals, ...resultSchema.parse(records.at(-1)) };
}

test('a goal is announced, replayed and followed by a face-off, and a skip ends as the command line does', async ({
  page,
}) => {
  const { goals, summary } = playHeadless();
  const goal = itemAt(goals, 0);
  const score = page.getByRole('status', { name: `${goal.team} goals` });
  const clock = page.getByRole('timer', { name: 'Time left' });

  // The test moves time itself, so that nothing brief is missed on a slow machine.
  await page.clock.install({ time: 0 });
  await page.goto(`/?scenario=hockey&seed=a&t=${goal.t - STEPS_BEFORE_GOAL}`);
  await expect(score).toHaveText('0');
  await page.clock.pauseAt(3_600_000);
  await button(page, 'Pause').click();
  await page.clock.runFor(800);
  await expect(score).toHaveText('1');
  await expect(page.getByRole('status', { name: 'Goal', exact: true })).toContainText('GOAL');
  await expect(clock).toHaveAttribute('data-running', 'false');

  await page.clock.runFor(1000);
  await button(page, 'Skip').click();
  await expect(button(page, 'Replay goal')).toBeEnabled();
  await button(page, '16×').click();
  await expect(async () => {
    await page.clock.runFor(50);
    expect(await clock.getAttribute('data-running')).toBe('true');
  }).toPass({ intervals: [0] });

  await button(page, 'Skip to the result').click();
  await page.clock.resume();
  const dialog = page.getByRole('dialog');
  // Nobody coached, so it is nobody's victory or defeat.
  await expect(dialog).toContainText('FULL TIME', { timeout: 60_000 });
  await expect(dialog.getByRole('listitem')).toHaveCount(goals.length);
  await expect(page.getByRole('status', { name: 'Home goals' })).toHaveText(String(summary.home.goals));
  await expect(dialog.getByRole('row', { name: `${summary.home.shots} Shots ${summary.away.shots}` })).toBeVisible();
});
