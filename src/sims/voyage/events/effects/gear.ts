import * as z from 'zod/mini';
import { idSchema } from '../../../../kernel/fields';
import { itemAt } from '../../../../kernel/lists';
import type { Random } from '../../../../kernel/random';
import { systemIdSchema } from '../../../ship/schema';
import { ALTERNATIVES, type SystemId, SYSTEMS } from '../../../ship/systems/list';
import { barPrice, resaleOf, thingOf } from '../../store/catalogue';
import { drawByRarity } from '../../store/rarity';
import { type Voyage, type VoyageSetup, ANY } from '../../schema';
import { GEAR, isDuplicate } from '../spoils';
import { addBar, barsOf, mostBarsOf, addGoods, whyNoRoom } from '../../ship';
import { augmentsToFind, drawItem } from '../finds';
import { type Effect, gain } from './effect';

type Gear = (typeof GEAR)[number];

/** What does not fit is broken up for what a store would pay. */
const gear = (
  goods: Gear,
  draw: (voyage: Voyage, setup: VoyageSetup, random: Random) => { id: string },
): Effect<Gear> => ({
  schema: idSchema,
  references: (id) => (id === ANY ? [] : [{ to: goods, id }]),
  foretell: ({ ship }, id) => gain(isDuplicate(ship, goods, id) ? 'scrap' : goods),
  settle: (voyage, id, setup, random) => (id === ANY ? draw(voyage, setup, random).id : id),
  apply(voyage, id, { setup }) {
    const thing = thingOf(setup, goods, id);
    if (whyNoRoom(voyage.ship, goods, id) === null) {
      addGoods(voyage.ship, goods, id);
      return [{ about: goods, text: thing.spec.name, isLoss: false }];
    }
    voyage.scrap += resaleOf(thing);
    const why = isDuplicate(voyage.ship, goods, id) ? 'No use for a second' : 'No room for the';
    return [{ about: 'scrap', text: `${why} ${thing.spec.name}: +${resaleOf(thing)} scrap`, isLoss: false }];
  },
});

const drawOne = (things: Parameters<typeof drawByRarity>[0], sector: number, random: Random) =>
  itemAt(drawByRarity(things, 1, sector, random), 0);

export const weapon = gear('weapon', ({ sector }, { weapons }, random) => drawOne(weapons, sector, random));
export const drone = gear('drone', ({ sector }, { drones }, random) => drawOne(drones, sector, random));
export const augment = gear('augment', (voyage, setup, random) =>
  drawOne(augmentsToFind(voyage, setup), voyage.sector, random),
);
export const item = gear('item', ({ sector }, { items }, random) => drawItem(items, sector + 1, random));

/** A free bar, where there is room for one. It goes to the system's alternative, if the ship has that instead. */
export const upgrade: Effect<'upgrade'> = {
  schema: z.enum([...systemIdSchema.options, 'reactor']),
  references: null,
  foretell: (voyage, wanted) => gain(upgradeOf(voyage, wanted).hasRoom ? 'system' : 'scrap'),
  settle: null,
  apply(voyage, wanted) {
    const { system, bars, hasRoom } = upgradeOf(voyage, wanted);
    const name = system === 'reactor' ? 'Reactor' : SYSTEMS[system].name;
    if (hasRoom) {
      addBar(voyage.ship, system);
      return [{ about: 'system', text: `+1 bar of ${name}`, isLoss: false }];
    }
    const scrap = Math.floor(barPrice(system, bars) / 2);
    voyage.scrap += scrap;
    return [{ about: 'scrap', text: `No room for a bar of ${name}: +${scrap} scrap`, isLoss: false }];
  },
};

function upgradeOf({ ship }: Voyage, wanted: SystemId | 'reactor') {
  const system: SystemId | 'reactor' = ship.systems.find(({ id }) => ALTERNATIVES[id] === wanted)?.id ?? wanted;
  const bars = barsOf(ship, system);
  return { system, bars, hasRoom: bars > 0 && bars < mostBarsOf(system) };
}
