// Everything in a fight that a player may not have met, each in the words that its own tooltip uses.
import { capitalised } from '../../../../kernel/words';
import { abilityWords, ruleWords, threatWords } from '../../../../sims/ship/modifiers/words';
import { NO_HAZARD, type ShipSetup, type ShipSpec, type Side } from '../../../../sims/ship/schema';
import { GUN_ROOM_BARS } from '../../../../sims/ship/combat/gun-rooms';
import { pacedDrone } from '../../../../sims/ship/view/drone-pace';
import { systemOf } from '../../../../sims/ship/view/preview';
import { SPECIALITIES } from '../../../../sims/ship/systems/all';
import { SYSTEMS } from '../../../../sims/ship/systems/list';
import type { FightSummary } from '../../../../sims/ship/view/summary';
import type { Hints } from '../../../input/hints';
import { classRule, droneRule, extraRules } from '../hud/weapons/rule-words';
import { DISPLAYS } from '../systems/all';

export interface Novelty {
  /** The same for the same thing, whoever has it. It is stored. */
  id: string;
  name: string;
  words: string;
  /** How to use it, on the device in use. */
  howTo?: (hints: Hints) => string;
}

const GUN_ROOMS = novelty(
  'ship',
  'gun_rooms',
  'Their gun rooms',
  `Each gun has its own room, with ${GUN_ROOM_BARS} bars. Break those to silence it. Breaking Weapons slows every gun.`,
);
const NO_SHIELDS = novelty(
  'ship',
  'no_shields',
  'No Shields',
  'Every shot that you do not dodge hits. Keep Engines powered, and break their guns early.',
);
const NO_WEAPONS = novelty(
  'ship',
  'no_weapons',
  'No weapons',
  'There is nothing to aim. Your drones choose their own targets, so keep Drones powered.',
);
const NO_AIR = novelty(
  'ship',
  'no_air',
  'No air',
  'Your ship never has any. Fires die out, and anyone aboard who breathes will choke.',
);

/** The most pressing first. It names only what can be seen from outside the other ship. */
export function noveltiesIn(summary: FightSummary, setup: ShipSetup): Novelty[] {
  const { player, enemy, hazard } = setup;
  return [
    ...summary.threats.map(({ name, spec }) => novelty('countdown', name, name, threatWords(spec))),
    ...oddities(player, summary),
    ...(enemy.gunRooms ? [GUN_ROOMS] : []),
    // A trait that is a countdown has been explained as one.
    ...(enemy.traits ?? []).flatMap(({ id, name, description, advice, threats }) =>
      threats?.some((threat) => threat.name === name) ? [] : novelty('trait', id, name, `${description} ${advice}`),
    ),
    ...(player.augments ?? []).map((spec) => novelty('augment', spec.id, spec.name, ruleWords(spec).join(' '))),
    ...(hazard.id === NO_HAZARD ? [] : [novelty('hazard', hazard.id, hazard.name, hazard.description)]),
    ...[player, enemy].flatMap(({ inForce = [] }) =>
      inForce.map(({ name, description }) => novelty('rule', name, name, description)),
    ),
    ...fittings('enemy', summary, setup),
    ...fittings('player', summary, setup),
    ...abilities(player),
  ];
}

function novelty(kind: string, id: string, name: string, words: string): Novelty {
  return { id: `${kind}:${id}`, name, words };
}

/** What the player's ship does without, each by itself, and then what it has in return. */
function oddities({ quirk }: ShipSpec, { player }: FightSummary): Novelty[] {
  const rules = quirk && ruleWords({ modifiers: quirk.modifiers, reactions: [] }).join(' ');
  return [
    ...(systemOf(player, 'shields') ? [] : [NO_SHIELDS]),
    ...(systemOf(player, 'weapons') ? [] : [NO_WEAPONS]),
    ...(player.isAirless ? [NO_AIR] : []),
    ...(rules ? [novelty('quirk', quirk.name, quirk.name, rules)] : []),
  ];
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
    ...drones.map((drone) =>
      novelty('drone', drone.role, `${whose} ${drone.name}`, droneRule(pacedDrone(drone, setup[side]))),
    ),
  ];
}

function abilities({ crew }: ShipSpec): Novelty[] {
  return crew.flatMap(({ name, species: { id, ability } }) => {
    if (!ability) return [];
    const howTo = ({ nameOf, press }: Hints) =>
      nameOf('ability')
        ? `Select ${name}, and press ${nameOf('ability')}.`
        : `Select ${name}. ${press} the button by their name.`;
    return { ...novelty('ability', id, ability.name, capitalised(abilityWords(ability))), howTo };
  });
}
