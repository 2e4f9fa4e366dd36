import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { button, expect, pickFile, test } from '../fixtures';

const CLI = join(process.env.COLDWAKE_SITE ?? 'dist/site', '../cli/coldwake.js');
const KEPT_DUEL = 'tests/fixtures/replays/v1-classic.json';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });

async function exported(page) {
  const downloading = page.waitForEvent('download');
  await button(page, 'Export replay').click();
  return (await downloading).path();
}

async function copied(page, name) {
  await button(page, name).click();
  await expect(page.getByText(/(Link|Challenge) copied/)).toContainText(name === 'Copy link' ? 'Link' : 'Challenge');
  return page.evaluate(() => navigator.clipboard.readText());
}

function changedDuel(changes) {
  const replay = { ...JSON.parse(readFileSync(KEPT_DUEL, 'utf8')), ...changes };
  return { name: 'duel.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(replay)) };
}

const CLICKS = {
  classic: ['Engines power 1'],
  skirmish: ['Standing order', 'Enemy Weapons room'],
  boarding: ['Defend', 'End round'],
  derelict: ['Go on', /^Recall/],
  hockey: [/^Press/],
  onmaa: ['Silence dialogue', /^Begin/, 'End round'],
  tutorial: ['Silence dialogue', 'Fight', /^Begin/, 'End round'],
  voyage: [/unexplored, in range$/, /^Jump · /],
};

for (const [scenario, clicks] of Object.entries(CLICKS)) {
  test(`${scenario}, played by clicks and exported, verifies on the command line`, async ({ page }) => {
    await page.goto(`/?scenario=${scenario}&seed=a`);
    for (const name of clicks) await page.getByRole('button', { name, exact: true }).last().click();
    await button(page, 'Menu').click();
    const path = await exported(page);
    expect(JSON.parse(readFileSync(path, 'utf8')).commands.length).toBeGreaterThan(0);
    const { stdout } = await promisify(execFile)(process.execPath, [CLI, 'verify', '--json', path]);
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, seed: 'a' });

    await button(page, 'Watch replay').click();
    await timeline(page).press('End');
    await button(page, 'Leave the replay').click();
    await expect(timeline(page)).toBeHidden();
    await expect(button(page, 'Menu')).toBeVisible();
  });
}

test('a link opens the fight read-only, seeks, and can be taken over', async ({ page }) => {
  await page.goto('/?scenario=classic&seed=a&bot=veteran&t=100000');
  await page.goto(await copied(page, 'Copy link'));
  await button(page, 'Pause the replay').click();
  await expect(button(page, 'Engines power 1')).toBeDisabled();
  await page.keyboard.press('1');
  await expect(page.getByRole('alert')).toContainText('This is a replay');

  await page.keyboard.press('End');
  await expect(page.getByRole('dialog')).toContainText('VICTORY');
  await timeline(page).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const time = await page.getByRole('timer').textContent();
  expect(time).not.toBe('0:00');

  await button(page, 'Take over from here').click();
  await expect(timeline(page)).toBeHidden();
  await expect(page.getByRole('timer')).toHaveText(time);
  await button(page, 'Menu').click();
  await button(page, 'Title screen').click();
  await expect(page.getByText('Classic duel, taken over')).toBeVisible();
});

test('a challenge starts on the same seed, and a cut-off link says so', async ({ page }) => {
  await page.goto('/?scenario=classic&seed=dare&bot=veteran&t=100000');
  const link = await copied(page, 'Copy challenge');
  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('To beat: victory');
  await button(page, 'Dismiss').click();
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toContainText('Seed: dare');

  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('it is cut off');
});

test('a replay from other rules says so, and shows its checkpoints and its log', async ({ page }) => {
  await pickFile(page, changedDuel({ rulesVersion: 999 }));
  const dialog = page.getByRole('dialog', { name: 'Made under other rules' });
  await dialog.getByText(/^Step/).last().click();
  await expect(dialog).toContainText('hull hit');
  await button(page, 'See the checkpoints').click();
  await timeline(page).press('End');
  await expect(page.getByRole('meter', { name: 'Enemy hull' })).toHaveAttribute('aria-valuenow', '0');

  await pickFile(page, changedDuel({ game: { scenario: '<b>chess</b>', options: {} } }));
  await expect(dialog).toContainText('<b>chess</b>');
  await button(page, 'Leave the replay').click();
  await expect(button(page, 'Start the duel')).toBeVisible();
});
