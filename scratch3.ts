import { withSite } from './tests/browser/site';
import { saveText } from './src/files/save-text';
import { loadGame } from './src/games/scenarios';
import { play } from './src/games/play';
import { startRun } from './src/kernel/run';
import { planWith } from './src/sims/ship/state/refit';
import { arrivalAt } from './tests/arrive';
import { here } from './src/sims/voyage/map/chart';
const fit = (s, id, bars, power = 0) => ({
  ...s,
  ...planWith(s, id),
  reactor: s.reactor + 1,
  systems: [...s.systems.filter((x) => x.id != id && !(id == 'clone_bay' && x.id == 'medbay')), { id, bars, power }],
});
const g = await loadGame({
  scenario: 'skirmish',
  options: { ship: 'uninvited', enemy: 'long_division', hazard: 'none' },
});
const setup = {
  ...g.setup,
  player: fit(fit(g.setup.player, 'clone_bay', 2), 'mind_control', 1, 1),
  enemy: fit(fit(g.setup.enemy, 'mind_control', 1), 'clone_bay', 1),
};
const run = startRun({ ...g, setup }, 'a');
play(run, { bot: () => [], until: 560 });
run.state.fallen = run.state.crew.splice(2, 1).map((m) => ({ ...m, health: 0 }));
const fight = saveText(run);
const v = await arrivalAt('store', (x) => {
  x.scrap = 200;
});
const w = here(v.state.chart).wares;
w.filter((x) => x.kind == 'system').forEach((x, i) => (x.of = ['clone_bay', 'mind_control'][i]));
await withSite(async (newPage) => {
  const open = async (text) => {
    const page = await newPage();
    page.on('pageerror', (e) => console.log('ERR', e.message));
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto('/', { waitUntil: 'networkidle' });
    await page
      .locator('input[type=file]')
      .first()
      .setInputFiles({ name: 's.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    await page.waitForTimeout(2500);
    return page;
  };
  let page = await open(fight);
  const shot = (n) => page.screenshot({ path: `/tmp/minds_${n}.png` });
  await page.keyboard.press('Space');
  await page.waitForTimeout(1200);
  await shot(1);
  try {
    await page.keyboard.press('Digit5');
    await page.keyboard.press('KeyL');
    await page.getByRole('button', { name: 'Enemy Weapons room' }).click({ timeout: 3000 });
    await page.waitForTimeout(5000);
    await page.keyboard.press('Space');
    await page
      .getByRole('button', { name: /^(Turn|\d+ s)/ })
      .first()
      .hover({ timeout: 2000 })
      .catch(() => {});
    await page.waitForTimeout(800);
  } catch (e) {
    console.log(e.message);
  }
  await shot(2);
  await page.mouse.move(0, 0);
  await page.setViewportSize({ width: 844, height: 390 });
  await page.waitForTimeout(1000);
  await shot(3);
  await page.close();
  page = await open(saveText(v));
  await page
    .getByText('Clone bay')
    .first()
    .hover({ timeout: 2000 })
    .catch(() => {});
  await page.waitForTimeout(700);
  await shot(4);
});
