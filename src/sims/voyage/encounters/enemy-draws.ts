// Which design is met, and what it draws from its pools.
import { itemAt, preferring, range, sumOf } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { MOST_TRAITS, type ShipSpec, type Temperament, type TraitSpec } from '../../ship/schema';
import { withTrait } from '../../ship/traits/give';
import { sectorOf } from '../map/place';
import type { Enemy, Voyage, VoyageSetup } from '../schema';
import { voyageStat } from '../ship';
import { byId } from '../store/catalogue';

/** How often a ship is one of the sector's own, while some of them and some strangers are still to be met. */
const LOCAL_PERCENT = 80;
/** For each sector of a voyage, the odds of no trait, one and two. */
const TRAIT_ODDS = [
  [10, 90, 0],
  [10, 65, 25],
  [5, 50, 45],
  [5, 35, 60],
  [0, 30, 70],
];

/** Those not met yet or, when all have been, those met longest ago. */
export function freshest(enemies: Enemy[], { met = [] }: Pick<Voyage, 'met'>): Enemy[] {
  const lastMet = ({ spec }: Enemy) => met.findLastIndex(({ enemy }) => enemy === spec.id);
  const earliest = Math.min(...enemies.map(lastMet));
  return enemies.filter((enemy) => lastMet(enemy) === earliest);
}

function ordinary({ enemies }: VoyageSetup): Enemy[] {
  return preferring(enemies, ({ captain }) => !captain);
}

/** The sector's own people, and strangers of the tier. A sector with no people of its own has everyone's. */
export function drawDesign(
  voyage: Voyage,
  { tier, temperament }: { tier: number; temperament?: Temperament },
  setup: VoyageSetup,
  random: Random,
): Enemy {
  const sector = sectorOf(voyage, setup);
  const all = ordinary(setup);
  const isLocal = ({ sectors }: Enemy) => sectors.includes(sector.id);
  const peers = preferring(all, (enemy) => enemy.tier === tier);
  const about = all.some(isLocal)
    ? all.filter((enemy) => isLocal(enemy) || (enemy.sectors.length === 0 && enemy.tier === tier))
    : peers;
  const asked = [about, peers].map((list) => list.filter((enemy) => enemy.temperament === temperament));
  const fresh = freshest(asked.find(({ length }) => length > 0) ?? about, voyage);
  const [wantsLocal, usual] = [random.chance(LOCAL_PERCENT), random.chance(50) && sector.temperament];
  const near = preferring(fresh, (enemy) => isLocal(enemy) === wantsLocal);
  return random.pick(preferring(near, (enemy) => !usual || enemy.temperament === usual));
}

/** One of the fleet's own, of about the tier. */
export function drawHunter(voyage: Voyage, tier: number, setup: VoyageSetup, random: Random): Enemy {
  const fleet = preferring(ordinary(setup), ({ isFleet }) => isFleet);
  const near = preferring(fleet, (enemy) => Math.abs(enemy.tier - tier) <= 1);
  return random.pick(freshest(near, voyage));
}

/** One from each pool in turn, and then more from the last, for as long as there are bars and slots. */
export function drawRack<Mounted extends { id: string; draw: number }>(
  pools: string[][],
  catalogue: Mounted[],
  { bars, slots }: { bars: number; slots: number },
  random: Random,
): Mounted[] {
  const lists = pools.map((pool) => pool.map((id) => byId(catalogue, id)));
  const rack: Mounted[] = [];
  for (const slot of range(slots)) {
    const spare = bars - sumOf(rack, ({ draw }) => draw);
    const fitting = itemAt(lists, Math.min(slot, lists.length - 1)).filter(({ draw }) => draw <= spare);
    // The second pool often has what makes the first of use, so the first leaves room for it.
    const kept = slot === 0 && lists[1] ? Math.min(...lists[1].map(({ draw }) => draw)) : 0;
    if (fitting.length > 0) rack.push(random.pick(preferring(fitting, ({ draw }) => draw <= spare - kept)));
  }
  return rack;
}

/** Their ids. The first sector teaches them: one at a time, new ones first, and never the same twice running. */
export function drawTraits(voyage: Voyage, enemy: Enemy, spec: ShipSpec, setup: VoyageSetup, random: Random): string[] {
  const { sector, met = [] } = voyage;
  const odds = itemAt(TRAIT_ODDS, sector - 1);
  const usual = random.weighted(range(odds.length), (at) => itemAt(odds, at)) ?? 0;
  const least = enemy.captain ? MOST_TRAITS : voyageStat(voyage, 'enemy_traits', setup);
  const count = Math.max(least, Math.min(usual, setup.difficulty.mostTraits));
  let pool: TraitSpec[] = random.shuffled(enemy.traits).map((id) => byId(setup.traits, id));
  if (sector === 1 && least === 0) {
    const isKnown = ({ id }: TraitSpec) => Number(met.some(({ traits }) => traits.includes(id)));
    pool = pool.filter(({ id }) => !met.at(-1)?.traits.includes(id)).toSorted((a, b) => isKnown(a) - isKnown(b));
  }
  const drawn: string[] = [];
  let ship = spec;
  for (const trait of pool) {
    if (drawn.length === count) break;
    const given = withTrait(ship, trait);
    if (typeof given === 'string') continue;
    ship = given;
    drawn.push(trait.id);
  }
  return drawn;
}
