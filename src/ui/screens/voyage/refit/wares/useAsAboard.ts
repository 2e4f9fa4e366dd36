import { pacedDrone } from '../../../../../sims/ship/view/drone-pace';
import type { Thing } from '../../../../../sims/voyage/view/summary';
import { useVoyage } from '../../connection';

/** Gives a thing the figures that this ship's quirk makes it work by. */
export function useAsAboard(): (thing: Thing) => Thing {
  const ship = useVoyage(({ setup }) => setup.ship);
  return (thing) => (thing.kind === 'drone' ? { ...thing, spec: pacedDrone(thing.spec, ship) } : thing);
}
