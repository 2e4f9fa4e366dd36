// Every screen and main dialog, and how to reach it. A tour loads the page once, and calls `check` at each stop.
import type { Page } from '@playwright/test';
import { GUIDE_TEXT } from '../../packs/guide';
import { button, expect, madeSave, pickFile, pressOnTitle } from '../fixtures';

type Check = (name: string) => Promise<void>;
type Tour = (page: Page, check: Check) => Promise<void>;

const shown = (page: Page, name: string) => expect(page.getByRole('button', { name }).first()).toBeVisible();

/** A screen that a link opens, with the buttons that each open a dialog over it. */
function at(address: string, ready: string, dialogs: string[] = []): Tour {
  return async (page, check) => {
    await page.goto(address);
    await shown(page, ready);
    await check('as it opens');
    for (const name of dialogs) await visitDialog(page, check, name);
  };
}

async function visitDialog(page: Page, check: Check, name: string): Promise<void> {
  const opener = page.getByRole('button', { name: new RegExp(`^${name}`) }).first();
  const dialog = page.locator('[aria-modal="true"]');
  await opener.click();
  await expect(dialog).toBeVisible();
  await check(name);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
}

export const TOURS: Record<string, Tour> = {
  title: at('/', 'Start the duel', ['Quick games', 'Saves and packs', 'Settings', 'Help']),
  hangar: async (page, check) => {
    await at('/?setup=voyage', 'Launch', ['Ranks', 'Daily voyage'])(page, check);
    await page.getByRole('radio', { name: 'Locked' }).first().check();
    await check('with a locked ship');
  },
  logbook: async (page, check) => {
    await pickFile(page, 'tests/fixtures/backups/v1-with-profile.json');
    await expect(page.getByRole('alert')).toContainText('Restored');
    await page.goto('/?setup=logbook');
    for (const name of ['Ships', 'Feats', 'Events', 'Enemies', 'Augments', 'Endings', 'Wins']) {
      await page.getByRole('button', { name: new RegExp(`^${name} \\d`) }).click();
      await check(name);
    }
  },
  'boarding set-up': at('/?setup=boarding', 'Launch'),
  'set-up': at('/?setup=skirmish', 'Launch'),
  duel: async (page, check) => {
    await at('/?scenario=classic&seed=a&t=1500', 'Weapons power 1', ['Menu'])(page, check);
    await button(page, 'Engines power 1').click();
    await button(page, 'Menu').click();
    await button(page, 'Title screen').click();
    await pressOnTitle(page, 'Saved games');
    await shown(page, 'Back up or restore');
    await check('Saved games');
  },
  skirmish: async (page, check) => {
    await at('/?scenario=skirmish&ship=apiary&enemy=life_sentence&seed=a&t=900', 'Fire volley', ['Edit presets'])(
      page,
      check,
    );
    await button(page, 'Forecast').click();
    await expect(page.getByRole('row', { name: /^Attack/ })).toContainText(/\d+%/, { timeout: 60_000 });
    await check('forecast');
  },
  'crowded fight': async (page, check) => {
    await pickFile(page, madeSave('crowded-fight'));
    await shown(page, 'Fire volley');
    await button(page, 'Burst +5').click();
    await page.keyboard.press(';');
    await expect(page.getByRole('button', { name: /^Oolu/ })).toHaveAttribute('aria-pressed', 'true');
    await check('in a burst');
    await page.setViewportSize({ width: 844, height: 390 });
    await button(page, 'Power panel').click();
    // A click fails on a control that another covers.
    await button(page, 'Standing order').click();
    await button(page, 'Mind control power 2').click();
    await expect(button(page, 'Mind control power 2')).toHaveAttribute('aria-pressed', 'true');
    await check('with the power panel');
  },
  'flagship fight': async (page, check) => {
    await pickFile(page, madeSave('flagship'));
    await shown(page, 'Battle stations');
    await check('its briefing');
    await button(page, 'Battle stations').click();
    await shown(page, 'Fire volley');
    await check('as it opens');
  },
  battle: at('/?scenario=boarding&depth=1&seed=a&t=2', 'End round'),
  'end of a battle': at('/?scenario=boarding&depth=1&seed=a&bot=veteran&t=99', 'Restart'),
  derelict: at('/?scenario=derelict&depth=1&seed=a&t=0', 'Go on', ['Gear']),
  'end of an expedition': at('/?scenario=derelict&depth=1&seed=a&t=99999', 'Restart'),
  rink: at('/?scenario=hockey&seed=a&t=600', 'Pull goalie', ['Teams']),
  'box score': at('/?scenario=hockey&rules=league&seed=a&t=99999', 'Restart'),
  prologue: at('/?scenario=onmaa&seed=a', 'Silence dialogue'),
  'flight school': at('/?scenario=tutorial&phase=first_flight&seed=a&t=0', 'Skip the flight', ['Skip the flight']),
  voyage: async (page, check) => {
    await at('/?scenario=voyage&seed=a', 'Crew', ['Ship', 'Crew', 'The season', 'The route', 'Journal'])(page, check);
    await page
      .getByRole('button', { name: /(unexplored|distress), in range$/ })
      .last()
      .click();
    await button(page, 'Jump · 1 fuel').click();
    await expect(page.getByRole('region', { name: 'At this beacon' })).toHaveAttribute('data-scene', 'story');
    await check('event');
  },
  'end of a voyage': at('/?scenario=voyage&seed=a&difficulty=easy&t=999999', 'New voyage', ['Full record']),
  store: async (page, check) => {
    await pickFile(page, madeSave('store'));
    await shown(page, 'Close');
    await check('as it opens');
  },
  'reward with no room': async (page, check) => {
    await pickFile(page, madeSave('no-room'));
    await visitDialog(page, check, 'Make room');
  },
  'one of three': async (page, check) => {
    await pickFile(page, madeSave('one-of-three'));
    await visitDialog(page, check, 'Take your pick');
  },
  'end of a fight': async (page, check) => {
    await at('/?scenario=classic&seed=a&t=99999', 'Restart')(page, check);
    await button(page, 'Debrief').click();
    await expect(page.getByRole('table', { name: 'Damage dealt' })).toBeVisible();
    await check('debrief');
  },
  'replay viewer': async (page, check) => {
    await pickFile(page, 'tests/fixtures/replays/v1-classic.json');
    await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible();
    await check('as it opens');
  },
  'list of packs': async (page, check) => {
    await pickFile(page, { name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(GUIDE_TEXT) });
    await shown(page, 'Remove Tinkers');
    await check('as it opens');
  },
};
