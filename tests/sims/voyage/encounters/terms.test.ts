import { expect, test } from 'vitest';
import { copyRun, summaryOf } from '../../../../src/kernel/run';
import { acceptsTerms } from '../../../../src/sims/voyage/ai/terms';
import { order } from '../../playing';
import { arriveAt, fightRigged, finishEncounter, sceneOf, setOut, sinkEnemy } from '../aboard';

const met = arriveAt(await setOut(), 'hostile');
const fighting = order(copyRun(met), { kind: 'continue' });

function offered(luck) {
  const run = copyRun(fighting);
  run.state.scene.luck = luck;
  Object.assign(run.state.scene.game.state, { surrender: 'offered' }).player.missiles = 1;
  return run;
}
const paidIn = (run) => sceneOf(order(finishEncounter(run), { kind: 'leave_encounter' })).spoils;

test('terms vary, and both they and the wreck pay exactly what was shown', () => {
  const kinds = new Set();
  for (let luck = 0; luck < 24; luck++) {
    const [accepted, refused] = [true, false].map((accept) =>
      order(offered(luck), { kind: 'answer_surrender', accept }),
    );
    const { accept, wreck } = summaryOf(offered(luck)).terms;
    sinkEnemy(refused.state.scene.game.state);
    expect([paidIn(accepted), paidIn(refused)]).toEqual([accept.lines, wreck.lines]);
    for (const { about } of accept.lines) kinds.add(about);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['scrap', 'fuel', 'weapon', 'crew', 'map']));
  expect(summaryOf(fighting).terms).toBeNull();
});

test('a ship that blows itself up pays 40%', () => {
  const [sunk, blown] = [{}, { overloaded: true }].map(
    (how) =>
      fightRigged(copyRun(met), ({ enemy }) => Object.assign(enemy, { hull: 0, ...how })).state.scene.spoils[0].scrap,
  );
  expect(blown / sunk).toBeCloseTo(0.4, 1);
});

test('the veteran refuses poor terms from a ship that is nearly dead, unless it needs the fuel', () => {
  const { encounter } = summaryOf(offered(0));
  const fight = { ...encounter, enemy: { ...encounter.enemy, hull: 1 } };
  const pay = (effects) => ({ lines: [], things: [], spoils: [effects] });
  const terms = { accept: pay({ scrap: 15, fuel: 5 }), wreck: pay({ scrap: 35 }) };
  expect([12, 2].map((fuel) => acceptsTerms(terms, fight, fuel))).toEqual([false, true]);
});
