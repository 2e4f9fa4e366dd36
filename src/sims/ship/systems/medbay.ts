import { itemAt } from '../../../kernel/lists';
import type { Crew, ShipContext } from '../schema';
import type { Combatant, Compartment } from '../state/combatant';
import { shipStat } from '../modifiers/modifier';
import type { FightView } from '../view/summary';
import { ALL, defineSystem, oneOrTwoBars } from './define';
import { heal } from '../../crew/sheet';
import { levelOf, manningOf } from '../combat/power';
import { hurt } from '../crew/members';
import { SECONDS_PER_TICK } from '../state/ticks';

/** Health a second, by bars of Medbay. */
export const MEDBAY_HEALING = [0, 6, 10, 19];
/** A share of their health. */
export const GO_HEAL_BELOW = 0.4;
const HACKED_DAMAGE = 10;

export const medbay = defineSystem({
  id: 'medbay',
  orders: null,
  run: {},
  recharge: null,
  modifiers: [],
  sale: { price: 40, bars: 1 },
  barPriceStep: 14,
  roomTiles: 4,
  posts: {},
  repairUrgency: 10,
  vitalBars: 0,
  presets: { attack: {}, brace: {}, run: {}, spare: {} },
  stances: {
    first: { 30: (view) => Number(isNeeded(view)) },
    attack: {},
    steady: {},
    brace: {},
    run: {},
    spare: { 23: (view, { takesShips }) => (takesShips && isNeeded(view) ? ALL : 0) },
  },
  guess: { bars: oneOrTwoBars },
});

/** Health a second. */
export function healingRate({ systems: { medbay: system } }: Combatant): number {
  return itemAt(MEDBAY_HEALING, levelOf(system)) * manningOf(system);
}

/** A tick's care for one of the ship's own crew who is aboard. */
export function treat(host: Combatant, member: Crew, room: Compartment, context: ShipContext): void {
  if (room.plan.system !== 'medbay') return treatFromAfar(host, member);
  const system = host.systems.medbay;
  heal(member, healingRate(host) * SECONDS_PER_TICK);
  if (system?.hacked) hurt(host, member, HACKED_DAMAGE * SECONDS_PER_TICK, 'hacking', context);
}

function treatFromAfar(host: Combatant, member: Crew): void {
  const percent = shipStat(host, 'remote_healing');
  if (percent > 0) heal(member, (healingRate(host) * SECONDS_PER_TICK * percent) / 100);
}

function isNeeded({ own, foe }: FightView): boolean {
  const isBoarded = foe.crew?.some(({ aboard }) => aboard === own.side) ?? false;
  const hasWounded = own.crew.some(
    ({ health, maxHealth, aboard, destination }) =>
      aboard === own.side && health < maxHealth * (destination === 'medbay' ? 1 : GO_HEAL_BELOW),
  );
  return hasWounded || isBoarded;
}
