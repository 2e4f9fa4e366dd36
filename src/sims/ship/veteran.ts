import type { BotView } from '../../kernel/contract';
import type { ShipCommand } from './schema';
import { BARS_PER_LAYER } from './shields';
import type { FightSummary, ShipSummary } from './summary';
import type { SystemId } from './systems';

const THINK_EVERY_STEPS = 30;

/** Keeps the weapons at full, powers a shield layer only while one is up or about to be, and flies on the rest. */
export function shipVeteran(view: BotView<FightSummary, ShipCommand>): ShipCommand[] {
  if (view.t % THINK_EVERY_STEPS !== 0) return [];
  const ship = view.summary.player;
  const wantsShield = ship.shields > 0 || ship.shieldReturn > 0.8;
  return powerInOrder(ship, [
    ['weapons', Infinity],
    ['shields', wantsShield ? BARS_PER_LAYER : 0],
    ['engines', Infinity],
  ]);
}

function powerInOrder(ship: ShipSummary, wishes: [SystemId, number][]): ShipCommand[] {
  let spare = ship.reactor;
  const levels = new Map<SystemId, number>();
  for (const [id, wish] of wishes) {
    const level = Math.min(wish, spare, ship.systems.find((system) => system.id === id)?.bars ?? 0);
    levels.set(id, level);
    spare -= level;
  }
  return ship.systems
    .map(({ id, power }) => ({ id, power, level: levels.get(id) ?? 0 }))
    .filter(({ power, level }) => power !== level)
    .toSorted((a, b) => a.level - a.power - (b.level - b.power))
    .map(({ id, level }) => ({ kind: 'power', system: id, level }));
}
