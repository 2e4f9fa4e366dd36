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
    return JSON.stringify(flagshipFight(run.state, 0, run.game.setup));
  };
  const usual = firstFight([], []);
  const faults = ALL.flatMap(({ event, flag, deed, epilogue, lastFight }) => {
    const isChanged = firstFight([event.id], [flag]) !== usual;
    const note = sceneOf(run).lines[0]?.note ?? '';
    run.state.ending = 'flagship_beaten';
    const isInEpilogue = summaryOf(run).ending.epilogueLines.some((line) => line.deed === deed);
    return Object.entries({
      'is never earned': !idsSetBy(event.choices, 'flag').includes(flag),
      'is empty': !epilogue && !lastFight,
      'leaves the fight as it was': lastFight && !isChanged,
      'is not told': lastFight && !/^[^{}]+$/.test(note),
      'is not in the epilogue': epilogue && !isInEpilogue,
    }).flatMap(([fault, holds]) => (holds ? `${event.id}: ${flag} ${fault}` : []));
  });
  expect(faults).toEqual([]);
});
