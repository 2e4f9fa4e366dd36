// Where a sector's named captain waits.
import type { Random } from '../../../kernel/random';
import type { Beacon, Enemy, Voyage } from '../schema';
import { jumpsToExit } from './chart';

/** So that the ship has had time to prepare. */
const MOST_JUMPS_TO_EXIT = 3;

/** Every column between the ends has two beacons or more, each linked both ways, so there is always a way round. */
export function postCaptain({ chart, met = [] }: Voyage, enemies: Enemy[], random: Random): void {
  const unmet = enemies.filter(({ captain, spec }) => captain && !met.some(({ enemy }) => enemy === spec.id));
  const captains = unmet.filter(({ sectors }) => sectors.length === 0 || sectors.includes(chart.sector));
  const jumps = jumpsToExit(chart);
  const late = chart.beacons.filter((_, index) => (jumps[index] ?? Infinity) <= MOST_JUMPS_TO_EXIT);
  const ofKind = (beacons: Beacon[], wanted: Beacon['kind']) => beacons.filter(({ kind }) => kind === wanted);
  const free = [late, chart.beacons]
    .flatMap((beacons) => [ofKind(beacons, 'hostile'), ofKind(beacons, 'plain')])
    .find(({ length }) => length > 0);
  if (!free || captains.length === 0) return;
  Object.assign(random.pick(free), { kind: 'hostile', hazard: 'none', captain: random.pick(captains).spec.id });
}
