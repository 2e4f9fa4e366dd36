import { checkIds, checkIndexes, Misfit } from '../../kernel/fit';
import type { Derelict, DerelictSetup } from './schema';

export function checkFit({ rooms, vault, path, plan }: Derelict, { items, kinds = [] }: DerelictSetup): void {
  if (path.length === 0) throw new Misfit('the team is in no room');
  checkIndexes(
    'room',
    [vault, plan.door, ...path, ...plan.route, ...rooms.flatMap(({ exits, sealed = [] }) => [...exits, ...sealed])],
    rooms,
  );
  const loot = rooms.flatMap(({ monsters }) => monsters.flatMap((monster) => monster.loot.map(({ item }) => item)));
  checkIds('item', loot, items);
  checkIds(
    'kind of room',
    rooms.flatMap(({ place }) => place?.kind ?? []),
    kinds,
  );
}
