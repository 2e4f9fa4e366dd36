// Deeds that are made for an enemy's countdowns.
import { stepsIn } from '../../../kernel/contract';
import { statOf } from '../../crew/sheet';
import { ION_LOCK_STEPS } from '../combat/damage';
import { settlePower } from '../combat/power';
import { BOLT_GAP_STEPS, launch } from '../combat/shots';
import { materialise } from '../crew/walking';
import type { ShipContext } from '../schema';
import type { Combatant } from '../state/combatant';
import { findRoom } from '../state/deck';
import { isCloaked } from '../systems/cloak';
import { dropLayersTo } from '../systems/shields';

export function dump(combatant: Combatant, boltsPerLayer: number, context: ShipContext): void {
  const { ship, systems, side, foe } = combatant;
  const { shields } = systems;
  if (!shields) return;
  for (let bolt = 0; bolt < ship.shieldLayers * boltsPerLayer; bolt++) {
    const { index } = context.random.pick(foe.deck.rooms);
    launch(foe, { side, mount: 'shields', slot: 0 }, index, bolt * BOLT_GAP_STEPS, context);
  }
  dropLayersTo(combatant, 0);
  shields.locks = Array.from({ length: shields.bars }, () => ION_LOCK_STEPS);
  settlePower(combatant, shields);
}

/** Each fresh raider takes the place, and the name, of one who is dead or resting. */
export function raid(combatant: Combatant, most: number, { random, emit }: ShipContext): void {
  const { fight, side, foe, deck } = combatant;
  const pad = findRoom(deck, 'teleporter');
  const party = [...fight.fallen, ...fight.crew.filter(({ aboard, isControlled }) => aboard === side && !isControlled)]
    .filter((member) => member.side === side && member.station === 'teleporter' && !member.clone)
    .slice(0, most);
  if (!pad || party.length === 0 || isCloaked(foe)) return;
  const manned = foe.deck.rooms.filter(({ system }) => system);
  const room = random.pick(manned.length > 0 ? manned : foe.deck.rooms);
  for (const member of party) {
    if (member.health === 0) {
      fight.fallen = fight.fallen.filter((dead) => dead !== member);
      materialise(combatant, member, pad);
      fight.crew.push(member);
    }
    member.health = statOf(member, 'health');
    materialise(foe, member, room);
  }
  emit({ kind: 'boarded', side: foe.side, room: room.id, crew: party.map(({ id }) => id) });
}

export function signal({ fight }: Combatant, jumps: number): void {
  fight.fleetGains = (fight.fleetGains ?? 0) + jumps;
}

/** Only the enemy has a captain who runs. */
export function flee({ fight, side }: Combatant, seconds: number, { emit }: ShipContext): void {
  if (side !== 'enemy') return;
  if (fight.fleeAt === null) emit({ kind: 'enemy_fleeing' });
  fight.fleeAt = Math.min(fight.fleeAt ?? Infinity, fight.steps + stepsIn(seconds));
}
