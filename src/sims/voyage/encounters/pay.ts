// What a won fight pays. It is drawn from the fight's own luck, so the pay that was shown is the pay that is given.
import { itemAt } from '../../../kernel/lists';
import { Random } from '../../../kernel/random';
import { spendsMissile } from '../../ship/combat/charging';
import { whyCrewIsFull } from '../crew';
import { settled } from '../events/effects/table';
import { drawGear, drawPay } from '../events/finds';
import { isAtExit } from '../map/place';
import type { EventEffects, SceneOf, Voyage, VoyageSetup, Win } from '../schema';
import { voyageStat, whyNoRoom } from '../ship';
import { prizesOf } from './prizes';

/** Of the usual pay. */
const PAY_PERCENT = { destroyed: 100, overloaded: 40, crew_lost: 150, fleet: 25 };

interface Terms {
  /** Of the usual scrap. The more that the rest is worth, the less of it. */
  scrapPercent: number;
  /** Null if they have none, or it would be no use. */
  draw: (voyage: Voyage, scene: SceneOf<'ship'>, setup: VoyageSetup, random: Random) => EventEffects | null;
}

const TERMS: Terms[] = [
  { scrapPercent: 115, draw: () => ({}) },
  { scrapPercent: 70, draw: (_voyage, _scene, _setup, random) => ({ fuel: random.between(4, 6) }) },
  {
    scrapPercent: 70,
    draw: (_voyage, { game }, _setup, random) =>
      game.setup.player.weapons.some(spendsMissile) ? { missiles: random.between(5, 7) } : null,
  },
  { scrapPercent: 80, draw: (voyage) => (voyage.chart.isCharted || isAtExit(voyage) ? null : { chart: true }) },
  {
    scrapPercent: 30,
    draw({ ship }, { game }, { weapons }, random) {
      const theirs = game.setup.enemy.weapons.filter(
        ({ id }) => weapons.some((known) => known.id === id) && whyNoRoom(ship, 'weapon', id) === null,
      );
      return theirs.length > 0 ? { weapon: random.pick(theirs).id } : null;
    },
  },
  {
    scrapPercent: 25,
    draw(voyage, { game }, { names }, random) {
      const hands = game.state.crew.filter(({ side }) => side === 'enemy');
      const free = names.crew.filter((name) => !voyage.crew.some(({ sheet }) => sheet.name === name));
      if (whyCrewIsFull(voyage) || hands.length < 2 || free.length === 0) return null;
      const { species } = itemAt(game.setup.enemy.crew, random.pick(hands).number);
      return { recruit: { name: random.pick(free), species: species.id } };
    },
  },
];

/** Ask before the fight's losses are brought home. */
export function payFor(voyage: Voyage, scene: SceneOf<'ship'>, win: Win, setup: VoyageSetup): EventEffects[] {
  const { danger, luck = voyage.draws } = scene;
  const streamFor = (part: string) => Random.fromSeed(`${luck}/${part}`);
  const prize = 'prize' in danger ? danger.prize?.effects : undefined;
  return [
    ...settled(voyage, drawTakings(voyage, scene, win, setup, streamFor('takings')), setup, streamFor('gear')),
    { hull: voyageStat(voyage, 'hull_patch', setup) },
    { missiles: voyageStat(voyage, 'missile_maker', setup) },
    ...prizesOf(scene.game.setup.enemy, win).spoils,
    ...settled(voyage, prize ?? {}, setup, streamFor('prize')),
  ];
}

function drawTakings(
  voyage: Voyage,
  scene: SceneOf<'ship'>,
  win: Win,
  setup: VoyageSetup,
  random: Random,
): EventEffects {
  if (scene.danger.kind === 'fleet') return drawPay(voyage, PAY_PERCENT.fleet, setup, random);
  if (win === 'surrendered') {
    const offers = TERMS.flatMap(({ scrapPercent, draw }) => {
      const goods = draw(voyage, scene, setup, random);
      return goods ? { scrapPercent, goods } : [];
    });
    const { scrapPercent, goods } = random.pick(offers);
    const { scrap } = drawPay(voyage, scrapPercent, setup, random);
    return { scrap, fuel: random.between(1, 2), ...goods };
  }
  const pay = drawPay(voyage, PAY_PERCENT[win], setup, random);
  return win === 'overloaded' ? pay : { ...pay, ...drawGear(voyage, setup, random) };
}
