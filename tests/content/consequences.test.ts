import { expect, test } from 'vitest';
import { eventsWith } from '../../src/content/event-content';
import { summaryOf } from '../../src/kernel/run';
import { flagshipFight } from '../../src/sims/voyage/flagship/fight';
import { idsSetBy } from '../../src/content/checks/event-reach';
import { sceneOf } from '../sims/voyage/aboard';
import { atLastExit } from '../sims/voyage/last-fight';
import { order } from '../sims/playing';

const ALL = eventsWith([]).flatMap((event) => (event.consequences ?? []).map((one) => ({ event, ...one })));

test('at least 12 choices change the last fight, and at least 24 add to the epilogue', () => {
  expect(ALL.filter(({ lastFight }) => lastFight).length).toBeGreaterThanOrEqual(12);
  expect(ALL.filter(({ epilogue }) => epilogue).length).toBeGreaterThanOrEqual(24);
});

test('each consequence can be earned, and then shows or does something', async () => {
  const run = await atLastExit();
  run.state.ship.hull = 10;
  const start = JSON.stringify(run.state);
  const firstFight = (seen, flags) => {
    run.state = { ...JSON.parse(start), seen, flags };
    order(run, { kind: 'face_flagship' });
    return flagshipFight(run.state, 0, run.game.setup);
  };
  const usual = firstFight([], []);
  for (const { event, flag, deed, epilogue, lastFight } of ALL) {
    expect(idsSetBy(event.choices, 'flag'), deed).toContain(flag);
    expect(epilogue ?? lastFight, deed).toBeTruthy();
    const fight = firstFight([event.id], [flag]);
    if (lastFight) {
      expect(fight, deed).not.toEqual(usual);
      expect(sceneOf(run).lines[0].note, deed).toMatch(/^[^{}]+$/);
    }
    run.state.ending = 'flagship_beaten';
    if (epilogue) expect(summaryOf(run).ending.epilogueLines.map((line) => line.deed)).toContain(deed);
  }
});
