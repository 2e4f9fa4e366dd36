import { STEPS_PER_SECOND } from '../../src/kernel/contract';
import { sumOf } from '../../src/kernel/lists';
import { mean, median, ratio, share } from './intervals';
import { WAYS } from './pilots';
import { meanOf, winPercent } from './trials';
import { voyages } from './voyage-runs';

export const isWon = ({ outcome }) => outcome === 'victory';
const wins = async (pilot, difficulty) => share(await voyages(pilot, difficulty && { difficulty }), isWon);
const wonFights = ({ fights }) => fights.filter(isWon);

/** Run by run, on the same seeds. */
export async function pointsWorse(pilot) {
  const [usual, changed] = [await voyages('veteran'), await voyages(pilot)];
  return mean(usual.map((run, index) => 100 * (isWon(run) - isWon(changed[index]))));
}

const ofVeteran = (figureOf) => async () => figureOf(await voyages('veteran'));

const ROWS = [
  { name: 'veteran wins on easy, %', atLeast: 80, atMost: 98, measure: () => wins('veteran', 'easy') },
  { name: 'veteran wins on normal, %', atLeast: 45, atMost: 65, measure: () => wins('veteran') },
  { name: 'veteran wins on hard, %', atLeast: 15, atMost: 35, measure: () => wins('veteran', 'hard') },
  { name: 'rote wins on easy, %', atLeast: 30, atMost: 60, measure: () => wins('rote', 'easy') },
  { name: 'rote wins on normal, %', atMost: 15, measure: () => wins('rote') },
  { name: 'points lost by aiming only at Weapons', atLeast: 15, measure: () => pointsWorse('weaponsOnly') },
  { name: 'points lost by giving no crew orders', atLeast: 8, measure: () => pointsWorse('noCrewOrders') },
  {
    name: 'time after the enemy’s last attack in won fights on normal, %',
    atMost: 25,
    measure: ofVeteran((runs) =>
      ratio(
        runs,
        (run) => sumOf(wonFights(run), ({ idleSteps }) => idleSteps),
        (run) => sumOf(wonFights(run), ({ steps }) => steps),
      ),
    ),
  },
  {
    name: 'seconds in a won ordinary fight on normal, median',
    atLeast: 35,
    atMost: 70,
    measure: ofVeteran((runs) =>
      median(runs.flatMap(wonFights).flatMap(({ steps, isFlagship }) => (isFlagship ? [] : steps / STEPS_PER_SECOND))),
    ),
  },
  {
    name: 'lasers and flak among the weapons of winning ships on normal, %',
    atMost: 60,
    measure: ofVeteran((runs) =>
      ratio(
        runs.filter(isWon),
        ({ weapons }) => weapons.filter((kind) => kind === 'laser' || kind === 'flak').length,
        ({ weapons }) => weapons.length,
      ),
    ),
  },
  ...WAYS.map((way) => ({ name: `veteran wins when it favours ${way}, %`, atLeast: 30, measure: () => wins(way) })),
  {
    name: 'deaths at the flagship on normal, %',
    atMost: 50,
    measure: ofVeteran((runs) =>
      share(
        runs.filter(({ outcome }) => outcome === 'defeat'),
        ({ fights }) => fights.at(-1)?.isFlagship,
      ),
    ),
  },
  {
    name: 'minutes of unpaused fighting in a won run on normal',
    measure: ofVeteran((runs) => meanOf(runs.filter(isWon), ({ t }) => t / STEPS_PER_SECOND / 60)),
  },
  { name: 'random wins, %', atMost: 1.9, measure: async () => winPercent(await voyages('random')) },
  { name: 'passive wins, %', measure: async () => winPercent(await voyages('passive')) },
];

export const voyageBalance = ROWS.map((row) => ({ ...row, name: `voyage: ${row.name}` }));
