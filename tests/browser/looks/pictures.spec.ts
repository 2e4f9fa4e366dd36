import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, madeSave, pickFile, test } from '../fixtures';
import { launchOptions } from '../launch';
import { changedPatches, decode, drawDiff } from './picture-match';
import { TITLE } from '../../title-controls';

test.use({
  deviceScaleFactor: 1,
  reducedMotion: 'reduce',
  // Hinting changes the width of words from one machine to the next.
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, '--font-render-hinting=none', '--disable-lcd-text'],
  },
});

const FIGHT = '/?scenario=skirmish&enemy=closing_time&seed=readme&bot=veteran';

/** A link, a released save, or the name of a made one. */
const SCREENS = {
  title: '/',
  hangar: '/?setup=voyage',
  'skirmish-setup': '/?setup=skirmish',
  duel: '/?scenario=classic&seed=readme&enemyInterval=1&t=700',
  skirmish: `${FIGHT}&t=1676`,
  'fight-end': `${FIGHT}&t=100000`,
  boarding: '/?scenario=boarding&depth=8&seed=c&t=3',
  derelict: '/?scenario=derelict&depth=5&seed=a&t=40',
  hockey: '/?scenario=hockey&seed=a&rules=league&t=3050',
  onmaa: '/?scenario=onmaa&seed=a&t=8',
  prologue: 'v1-prologue-rebuild.json.gz',
  'voyage-store': 'v1-voyage-at-store.json.gz',
  // These show the crew. The released voyage names one in letters that our fonts lack, which each machine draws its own way.
  'voyage-map': '/?scenario=voyage&seed=g&difficulty=easy',
  'voyage-event': 'story',
  'voyage-ending': '/?scenario=voyage&seed=a&difficulty=easy&bot=passive&t=1000000',
};

/** How long a screen must look the same before it counts as finished, when there is no picture to wait for. */
const STILL_MS = 2000;

const referencePath = (name: string) => join(import.meta.dirname, 'pictures', `${name}.jpg`);
const reference = (name: string) => decode(readFileSync(referencePath(name)));
const shoot = (page: Page) => page.screenshot({ type: 'jpeg', quality: 80, animations: 'disabled' });

/** Runs in the page. Frames and timers still come, but no time passes in them, so idle figures hold their first pose. */
function stopAnimationClock() {
  const nextFrame = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => nextFrame(() => callback(0));
  performance.now = () => 0;
}

async function open(page: Page, source: string) {
  await page.addInitScript(stopAnimationClock);
  if (source.startsWith('/')) await page.goto(source);
  else {
    const isReleased = source.endsWith('.gz');
    await pickFile(page, isReleased ? join(import.meta.dirname, '../../fixtures/saves', source) : madeSave(source));
    await expect(page.locator(TITLE)).toBeHidden();
    await page.mouse.move(0, 0);
  }
  await page.getByRole('button').first().waitFor();
  await page.evaluate(() => document.documentElement.toggleAttribute('data-painted', true));
}

async function shootWhenStill(page: Page) {
  await page.waitForLoadState('networkidle');
  let shot = await shoot(page);
  await expect(async () => {
    const before = shot;
    await page.waitForTimeout(STILL_MS);
    shot = await shoot(page);
    expect(changedPatches(decode(before), decode(shot)).length, 'patches that still move').toBe(0);
  }).toPass({ timeout: 20_000 });
  return shot;
}

/** Waits for the screen to match, so that a slow machine only takes longer. */
async function expectPicture(page: Page, name: string) {
  const expected = reference(name);
  let shot;
  let changed;
  try {
    await expect(async () => {
      shot = await shoot(page);
      changed = changedPatches(expected, decode(shot));
      expect(changed.length, `patches that differ from ${name}.jpg`).toBe(0);
    }).toPass({ timeout: 40_000, intervals: [100, 250, 500] });
  } catch (error) {
    if (!changed) throw error;
    const files = { expected: readFileSync(referencePath(name)), actual: shot, diff: drawDiff(decode(shot), changed) };
    for (const [kind, file] of Object.entries(files)) {
      const path = test.info().outputPath(`${kind}.jpg`);
      writeFileSync(path, file);
      await test.info().attach(kind, { path });
    }
    throw error;
  }
}

async function record(page: Page, name: string) {
  const path = referencePath(name);
  const shot = await shootWhenStill(page);
  if (existsSync(path) && changedPatches(reference(name), decode(shot)).length === 0) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, shot);
}

for (const [name, source] of Object.entries(SCREENS)) {
  test(`${name} looks as recorded`, async ({ page }, { config }) => {
    await open(page, source);
    if (['all', 'changed'].includes(config.updateSnapshots)) await record(page, name);
    else await expectPicture(page, name);
  });
}

test.describe('the comparison', () => {
  const changesFrom = (name: string, shot: Buffer) => changedPatches(reference(name), decode(shot)).length;

  test('accepts other antialiasing, and rejects a blank canvas', async ({ page }) => {
    await open(page, SCREENS.skirmish);
    await expectPicture(page, 'skirmish');
    const sharp = await shoot(page);
    await page.addStyleTag({ content: 'html { filter: blur(0.6px); translate: 0.3px 0.3px; }' });
    const soft = await shoot(page);
    expect(soft.equals(sharp)).toBe(false);
    expect(changesFrom('skirmish', soft)).toBe(0);

    await page.addStyleTag({ content: 'canvas { opacity: 0 !important; }' });
    expect(changesFrom('skirmish', await shoot(page))).toBeGreaterThan(0);
  });

  test('rejects a duel with one crew member missing', () => {
    const picture = reference('duel');
    const at = (y: number) => (y * picture.width + 329) * 4;
    // Covers Ranil with the bare floor from the other end of the engine room.
    for (let row = 0; row < 24; row++) picture.data.copyWithin(at(226 + row), at(318 + row), at(318 + row) + 24 * 4);
    expect(changedPatches(reference('duel'), picture).length).toBeGreaterThan(0);
  });

  test('rejects the same fight a few steps later', async ({ page }) => {
    await open(page, `${FIGHT}&t=1679`);
    expect(changesFrom('skirmish', await shootWhenStill(page))).toBeGreaterThan(0);
  });
});
