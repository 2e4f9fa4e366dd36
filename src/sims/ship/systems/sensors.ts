// What one ship can know of the other. Every summary asks here.
import type { Combatant } from '../state/combatant';
import { levelOf } from '../combat/power';
import type { Crew, ShipEvent } from '../schema';
import { SYSTEMS } from './list';
import { shipStat } from '../modifiers/modifier';
import { defineSystem, oneOrTwoBars } from './define';

export const SEES = { rooms: 1, crew: 2, charge: 3 } as const;

export const sensors = defineSystem({
  id: 'sensors',
  orders: null,
  run: {},
  recharge: null,
  modifiers: [],
  sale: null,
  barPriceStep: 14,
  roomTiles: 2,
  posts: { 50: 1 },
  repairUrgency: 0,
  vitalBars: 0,
  presets: { attack: {}, brace: {}, run: {}, spare: {} },
  stances: { first: {}, attack: {}, steady: {}, brace: {}, run: {}, spare: {} },
  guess: { bars: oneOrTwoBars },
});

/** Someone manning them adds a level. */
export function sensorLevel(combatant: Combatant): number {
  const { systems, rules } = combatant;
  if (!rules.sensors) return SEES.charge;
  const level = Math.floor(shipStat(combatant, 'sensors', levelOf(systems.sensors)));
  const isManned = level > 0 && (systems.sensors?.manning ?? 0) > 0;
  return Math.min(SYSTEMS.sensors.mostBars, level + (isManned ? 1 : 0));
}

/** Whether the viewer has boarders in this room of the other ship, or sees it through someone controlled. */
export function hasEyesIn({ fight, side, foe }: Combatant, room: number): boolean {
  return fight.crew.some(
    (eyes) =>
      (eyes.side === side || eyes.isControlled) && eyes.aboard !== side && foe.deck.roomAt(eyes.tile).index === room,
  );
}

export function seesMember(viewer: Combatant, member: Crew): boolean {
  if (member.side === viewer.side || member.aboard === viewer.side || sensorLevel(viewer) >= SEES.crew) return true;
  return hasEyesIn(viewer, viewer.foe.deck.roomAt(member.tile).index);
}

const LEVEL_NEEDED: Partial<Record<ShipEvent['kind'], number>> = {
  system_damaged: SEES.rooms,
  system_repaired: SEES.rooms,
  system_locked: SEES.rooms,
  trait_acted: SEES.rooms,
  fire_started: SEES.rooms,
  fire_out: SEES.rooms,
  breach_opened: SEES.rooms,
  breach_sealed: SEES.rooms,
  crew_arrived: SEES.crew,
  crew_near_death: SEES.crew,
  crew_died: SEES.crew,
  crew_cloned: SEES.crew,
  clone_failing: SEES.crew,
  clone_lost: SEES.crew,
  skill_gained: SEES.crew,
  crew_ability_used: SEES.crew,
  weapon_ready: SEES.charge,
  jump_ready: SEES.charge,
};

/** Whether a player with these sensors would know that the event had happened. */
export function isNoticed(event: ShipEvent, sensors: number): boolean {
  if (!('side' in event) || event.side === 'player') return true;
  if (event.kind === 'crew_ability_used' && event.aboard === 'player') return true;
  return (event.kind === 'crew_died' && event.cause === 'combat') || sensors >= (LEVEL_NEEDED[event.kind] ?? 0);
}
