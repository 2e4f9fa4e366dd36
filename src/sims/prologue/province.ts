import { clamp } from '../../kernel/vector';
import { type ShipSetup, shipSetupSchema } from '../ship/schema';
import { MOST_SUPPORT, withSupport } from '../voyage/prologue';
import type { Prologue, PrologueSetup, Province } from './schema';

/** Where those who were recruited stand aboard. */
const RECRUITS_ROOM = 'port_hold';

export function changeSupport(province: Province, by: number): void {
  province.support = clamp(province.support + by, 0, MOST_SUPPORT);
}

export function flightFor({ province, heroes }: Prologue, setup: PrologueSetup): ShipSetup {
  const { player } = setup.flight;
  const recruits = heroes.flatMap(({ id, name, status }) =>
    player.crew.slice(0, Number(status === 'recruited')).map((like) => ({ ...like, id, name, room: RECRUITS_ROOM })),
  );
  // Parsing copies it, so that no two of the crew share a species in the state.
  return shipSetupSchema.parse({
    ...setup.flight,
    player: { ...withSupport(player, province.support), crew: [...player.crew, ...recruits] },
  });
}
