// What a game round a battle gives to it, and takes back.
import * as z from 'zod/mini';
import type { Random } from '../../kernel/random';
import type { Sheet, Species } from '../crew/schema';
import { capHealth } from '../crew/sheet';
import { crewEncounter, drawEncounter } from './encounters';
import { watchedOver } from './harm';
import { type Battle, type Fighter, fighterSchema, type Lineup, type Monster, type Side } from './schema';
import { lineUpOnDeck } from './start';

const carriedBack = z.object(fighterSchema.shape);

const CREW_ACCENT = '#7cf0a8';

export function fighterOf(sheet: Sheet, { body, skin, description }: Species): Fighter {
  const look = { body, skin, accent: CREW_ACCENT };
  return { ...structuredClone(sheet), description, size: 'medium', look, prey: 'anyone', loot: [] };
}

/** The enemy is drawn for the depth and for how many have come, but never for how well they are armed. */
export function boardingSetup(
  name: string,
  party: Fighter[],
  depth: number,
  monsters: Monster[],
  random: Random,
): { lineup: Lineup } {
  const enemies = drawEncounter(monsters, crewEncounter(depth, party.length), random);
  return { lineup: lineUpOnDeck(name, watchedOver(party), enemies, random) };
}

/** The dead are among them. */
export function nearDeathIn({ units }: Battle): string[] {
  return units.filter(({ nearDeath }) => nearDeath).map(({ id }) => id);
}

/** What a battle hands back to the game round it: a side's wounds and gear, without its effects. The dead have no health. */
export function fightersAfter(battle: Battle, side: Side): Fighter[] {
  const fighters = battle.units
    .filter((unit) => unit.side === side)
    .map((unit) => carriedBack.parse({ ...unit, effects: [] }));
  for (const fighter of fighters) capHealth(fighter);
  return fighters;
}

/** Has the player's whole side run for its edge. */
export function soundRetreat(battle: Battle): void {
  for (const unit of battle.units) {
    if (unit.side === 'player' && unit.status === 'active')
      Object.assign(unit, { fleeing: true, order: null, plan: { action: 'flee' } });
  }
}
