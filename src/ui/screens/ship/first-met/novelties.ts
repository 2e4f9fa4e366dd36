// Everything in a fight that a player may not have met, each in the words that its own tooltip uses.
import { capitalised } from '../../../../kernel/words';
import { abilityWords, ruleWords, threatWords } from '../../../../sims/ship/modifiers/words';
import { NO_HAZARD, type ShipSetup, type ShipSpec, type Side } from '../../../../sims/ship/schema';
import { SPECIALITIES } from '../../../../sims/ship/systems/all';
import { SYSTEMS } from '../../../../sims/ship/systems/list';
import type { FightSummary } from '../../../../sims/ship/view/summary';
import { keyName } from '../../../input/bindings';
import { classRule, droneRule, extraRules } from '../hud/weapons/rule-words';
import { DISPLAYS } from '../systems/all';

export interface Novelty {
  /** The same for the same thing, whoever has it. It is stored. */
  id: string;
  name: string;
  words: string;
}

/** The most pressing first. It names only what can be seen from outside the other ship. */
export function noveltiesIn(summary: FightSummary, setup: ShipSetup): Novelty[] {
  const { player, enemy, hazard } = setup;
  return [
    ...summary.threats.map(({ name, spec }) => novelty('countdown', name, name, threatWords(spec))),
    ...(enemy.traits ?? []).map(({ id, name, description, advice }) =>
      novelty('trait', id, name, `${description} ${advice}`),
    ),
    ...(player.augments ?? []).map((spec) => novelty('augment', spec.id, spec.name, ruleWords(spec).join(' '))),
    ...(hazard.id === NO_HAZARD ? [] : [novelty('hazard', hazard.id, hazard.name, hazard.description)]),
    ...fittings('enemy', summary, setup),
    ...fittings('player', summary, setup),
    ...abilities(player),
  ];
}

function novelty(kind: string, id: string, name: string, words: string): Novelty {
  return { id: `${kind}:${id}`, name, words };
}

function fittings(side: Side, summary: FightSummary, setup: ShipSetup): Novelty[] {
  const { weapons, drones } = setup[side];
  const whose = side === 'player' ? 'Your' : 'Their';
  // Every ship has the others, and Flight school teaches them.
  const systems = summary[side].rooms.flatMap(({ system }) => (system && SPECIALITIES.includes(system) ? system : []));
  return [
    ...systems.map((id) => novelty('system', id, `${whose} ${SYSTEMS[id].name}`, DISPLAYS[id].help(setup.rules))),
    ...weapons.flatMap((weapon) => {
      const name = `${whose} ${weapon.name}`;
      const extras = Object.entries(extraRules(weapon)).flatMap(([id, words]) =>
        words ? novelty('mechanic', id, name, words) : [],
      );
      return [novelty('class', weapon.class, name, classRule(weapon)), ...extras];
    }),
    ...drones.map((drone) => novelty('drone', drone.role, `${whose} ${drone.name}`, droneRule(drone))),
  ];
}

function abilities({ crew }: ShipSpec): Novelty[] {
  return crew.flatMap(({ name, species: { id, ability } }) => {
    if (!ability) return [];
    const words = `${capitalised(abilityWords(ability))} Select ${name}, and press ${keyName('ability')}.`;
    return novelty('ability', id, ability.name, words);
  });
}
