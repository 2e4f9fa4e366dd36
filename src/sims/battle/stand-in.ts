import type { Action, Unit } from './schema';

/**
 * A copy to play ahead with. The rules replace lists and never change one in place, so a shallow copy will do. It is
 * spelt out because a spread gives the copies many hidden classes, which slows every rule that reads them.
 */
export function standIn(unit: Unit, order: Action | null): Unit & Record<keyof Unit, unknown> {
  return {
    id: unit.id,
    name: unit.name,
    stats: unit.stats,
    health: unit.health,
    weapon: unit.weapon,
    armor: unit.armor,
    items: unit.items,
    abilities: unit.abilities,
    effects: unit.effects,
    resists: unit.resists,
    fears: unit.fears,
    troops: unit.troops,
    description: unit.description,
    size: unit.size,
    look: unit.look,
    prey: unit.prey,
    conspicuous: unit.conspicuous,
    holdsGround: unit.holdsGround,
    nearDeath: unit.nearDeath,
    loot: unit.loot,
    side: unit.side,
    at: unit.at,
    status: unit.status,
    called: unit.called,
    plan: unit.plan,
    target: unit.target,
    chaseRounds: unit.chaseRounds,
    fleeing: unit.fleeing,
    cooldowns: unit.cooldowns,
    damageTaken: unit.damageTaken,
    hidden: unit.hidden,
    order,
  };
}
