import { button, expect, madeSave, pickFile, test } from '../fixtures';

/** Longer than any screen waits before it moves on by itself. */
const A_WHILE_MS = 10_000;

const log = (page) => page.getByRole('log', { name: 'Events' });
const expectPaused = (page) => expect(page.locator('[aria-label="Pause"]')).toHaveAttribute('aria-pressed', 'true');

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** Every switch that is down, every heading and clock, and the end of the log. */
function shown(page) {
  return page.evaluate(() => ({
    down: [...document.querySelectorAll('[aria-pressed="true"]')].map((one) => one.ariaLabel ?? one.textContent),
    signs: [...document.querySelectorAll('h1, h2, [role="timer"]')].map((one) => one.textContent),
    lines: [...document.querySelectorAll('[role="log"] p')].slice(-3).map((one) => one.textContent),
  }));
}

async function expectToComeBack(page, look = shown) {
  const left = await look(page);
  await page.reload();
  await expect.poll(() => look(page)).toEqual(left);
  await page.clock.fastForward(A_WHILE_MS);
  expect(await look(page)).toEqual(left);
}

async function playShips(page) {
  await press(page, '4×');
  await expect(log(page).locator('p')).not.toHaveCount(0, { timeout: 60_000 });
  await press(page, 'Pause');
}

async function playBattle(page) {
  await press(page, 'Log only', '2×');
  if (await button(page, 'Begin').isVisible()) await press(page, 'Begin');
  await page.keyboard.press('Enter');
  await expect(log(page)).toContainText('Round 1');
  await press(page, 'Pause');
}

async function playDerelict(page) {
  await press(page, 'Auto', '2×', 'Go on');
  await expect(log(page)).not.toBeEmpty();
  await press(page, 'Pause');
}

async function playHockey(page) {
  await press(page, 'Overlay');
  await expect(log(page)).not.toContainText('Welcome');
  await press(page, 'Pause', '16×');
}

/** The commentator picks among the events as they come, so it may take up from a later one. */
const shownOfHockey = async (page) => ({
  ...(await shown(page)),
  lines: (await log(page).textContent()).includes('Welcome'),
});

test.beforeEach(({ page }) => page.clock.install());

for (const { scenario, play, look } of [
  { scenario: 'classic', play: playShips },
  { scenario: 'skirmish', play: playShips },
  { scenario: 'boarding', play: playBattle },
  { scenario: 'derelict', play: playDerelict },
  { scenario: 'hockey', play: playHockey, look: shownOfHockey },
]) {
  test(`${scenario} comes back from a reload as it was left, and waits`, async ({ page }) => {
    await page.goto(`/?scenario=${scenario}&seed=a`);
    await play(page);
    await expectToComeBack(page, look);
  });
}

for (const { kind, play, look } of [
  { kind: 'ship', play: playShips },
  { kind: 'tactics', play: playBattle },
  { kind: 'derelict', play: playDerelict },
  { kind: 'hockey', play: playHockey, look: shownOfHockey },
]) {
  test(`a voyage comes back inside its ${kind} encounter as it was left, and waits`, async ({ page }) => {
    await pickFile(page, madeSave(kind));
    await expectPaused(page);
    if (kind !== 'derelict') await press(page, 'Pause');
    await play(page);
    await expectToComeBack(page, look);
  });
}

test('the prologue comes back in its battle', async ({ page }) => {
  await page.goto('/?scenario=tutorial&seed=a');
  await press(page, 'Silence dialogue', 'Fight');
  await playBattle(page);
  await expectToComeBack(page);
});

test('a derelict left running on Auto comes back paused, in the fight that was being watched', async ({ page }) => {
  await pickFile(page, 'tests/fixtures/short-wreck.json');
  await press(page, '4×', 'Lead', 'Pause');
  await expectToComeBack(page);
  await press(page, 'Menu', 'Title screen', 'Continue', '1×');
  await expect(button(page, 'End round')).toBeVisible();
  await press(page, 'Auto');
  await page.reload();
  await expect(button(page, 'Auto')).toHaveAttribute('aria-pressed', 'true');
  await expectPaused(page);
  await expectToComeBack(page);
});

test('a voyage comes back with the dialog that was open, and a store that was closed stays closed', async ({
  page,
}) => {
  await pickFile(page, madeSave('store'));
  for (const next of ['Ship', null]) {
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectToComeBack(page);
    await press(page, 'Close', ...(next ? [next] : []));
  }
  await expectToComeBack(page);
});
