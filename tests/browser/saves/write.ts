// Writes the saves that tests start from into the folder named. It is bundled first, to load the game's JSON content.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { saveText } from '../../../src/files/save-text';
import { arrivalAt, rewardToPickFrom, rewardWithNoRoom } from '../../arrive';
import { order } from '../../sims/playing';
import { setOut, skipTo } from '../../sims/voyage/aboard';
import { thrownFight } from '../../voyage-fights';
import { CROWDED_FIGHT } from './crowded';
import { coachingCall, ENCOUNTERS, OFFERS } from './encounters';
import { FIGHTS } from './fights';

const withStory = (run) => ({ ...run, state: { ...run.state, scene: { kind: 'story', id: 'pie_boat' } } });

async function flagshipFight() {
  const run = skipTo(await setOut(), 5);
  run.state.chart.trail.push(run.state.chart.beacons.length - 1);
  return order(run, { kind: 'face_flagship' });
}

const RUNS = {
  ...ENCOUNTERS,
  ...OFFERS,
  'coaching-call': coachingCall(),
  ...FIGHTS,
  'crowded-fight': CROWDED_FIGHT,
  'thrown-fight': (await thrownFight()).run,
  story: await arrivalAt('plain', () => {}).then(withStory),
  store: await arrivalAt('store', (voyage) => (voyage.scrap = 200)),
  flagship: await flagshipFight(),
  'no-room': await rewardWithNoRoom(),
  'one-of-three': await rewardToPickFrom(),
};

const folder = process.argv[2];
mkdirSync(folder, { recursive: true });
for (const [name, run] of Object.entries(RUNS)) writeFileSync(join(folder, `${name}.json`), saveText(run));
