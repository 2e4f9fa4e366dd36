import { clamp } from '../../kernel/vector';
import { type ShipSetup, shipSetupSchema } from '../ship/schema';
import type { Prologue, PrologueSetup, Province } from './schema';

const MOST_SUPPORT = 100;
const BARE_HULL = 20;
const SUPPORT_FOR = { hullPoint: 10, missile: 12 };
/** Where those who were recruited stand aboard. */
const RECRUITS_ROOM = 'port_hold';

export function changeSupport(province: Province, by: number): void {
  province.support = clamp(province.support + by, 0, MOST_SUPPORT);
}

/** A grateful province patches the hull and fills the racks. */
export function outfitFor(support: number): { hull: number; missiles: number } {
  return {
    hull: BARE_HULL + Math.floor(support / SUPPORT_FOR.hullPoint),
    missiles: Math.floor(support / SUPPORT_FOR.missile),
  };
}

export function flightFor({ province, heroes }: Prologue, setup: PrologueSetup): ShipSetup {
  const { player } = setup.flight;
  const recruits = heroes.flatMap(({ id, name, status }) =>
    player.crew.slice(0, Number(status === 'recruited')).map((like) => ({ ...like, id, name, room: RECRUITS_ROOM })),
  );
  // Parsing copies it, so that no two of the crew share a species in the state.
  return shipSetupSchema.parse({
    ...setup.flight,
    player: { ...player, ...outfitFor(province.support), crew: [...player.crew, ...recruits] },
  });
}
