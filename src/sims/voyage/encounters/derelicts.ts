// Going into a derelict: how it is drawn, what the ship can do for its team, and what the time there costs.
import type { Fighter } from '../../battle/schema';
import { crewEncounter } from '../../battle/setup/encounters';
import { drawnSetup } from '../../derelict/aftermath';
import type { ShipHelp } from '../../derelict/schema';
import { MOST } from '../limits';
import { nextPlace, nextStream } from '../map/place';
import type { SceneOf, Voyage, VoyageContext, VoyageSetup } from '../schema';
import { barsOf } from '../ship';
import { derelicts } from './games';

export const ROOMS_PER_FLEET_JUMP = 8;
/** A derelict's scrap is counted for a game with no ship to spend it on. */
const SCRAP_KEPT_PERCENT = 70;

/** It holds a fight for a full team, whoever comes. */
export function beginDerelict(
  voyage: Voyage,
  { name, depth, rooms }: SceneOf<'muster'>,
  party: Fighter[],
  context: VoyageContext,
): SceneOf<'derelict'> {
  const { monsters, items, roomKinds } = context.setup;
  const drawn = drawnSetup(
    { rooms, depth, scaling: 'depth', monsters, kinds: roomKinds, budget: crewEncounter(depth, MOST.team).budget },
    party,
    items,
    nextStream(voyage, context),
    helpFrom(voyage),
  );
  const setup = { ...drawn, maze: { ...drawn.maze, name } };
  return { kind: 'derelict', game: derelicts.start(nextPlace(voyage), setup, context) };
}

export function helpFrom({ ship }: Voyage): ShipHelp {
  return {
    sensors: barsOf(ship, 'sensors'),
    teleporter: barsOf(ship, 'teleporter') > 0,
    hacking: barsOf(ship, 'hacking') > 0,
    drone: barsOf(ship, 'drones') > 0,
    cloneBay: barsOf(ship, 'clone_bay') > 0,
  };
}

export function scrapKeptOf(found: number, { difficulty }: VoyageSetup): number {
  return Math.round((found * SCRAP_KEPT_PERCENT * difficulty.payPercent) / 10_000);
}

/** `time` is in rooms' worth. */
export function fleetGainIn(time: number): number {
  return Math.floor(time / ROOMS_PER_FLEET_JUMP);
}
