// When a captain uses the crew's abilities. It goes by what each one does, so it understands a pack's too.
import { stepsIn } from '../../../kernel/contract';
import type { ShipCommand } from '../schema';
import type { AbilitySummary, CrewSummary, FightView } from '../view/summary';
import { THINK_EVERY_STEPS } from './orders';
import { stepsToImpact, stepsToThreat, systemOf } from './reading';

/** An enemy's captain thinks of it only this often, and not as the fight begins. */
const ENEMY_EVERY_STEPS = stepsIn(15);
/** For engines to spool, and layers to return. */
const SOON_STEPS = stepsIn(6);

/** Whether an effect would be worth having on this crew member now. */
const WORTH: Record<string, (view: FightView, member: CrewSummary) => boolean> = {
  lunge: () => true,
  heal: (_, { nearDeath }) => nearDeath,
  regeneration: (_, { health, maxHealth }) => health * 2 < maxHealth,
  blow_damage: (_, { task }) => task === 'fighting',
  repair_speed: ({ own }, { task, room }) =>
    task === 'mending' && own.systems.some(({ id, broken }) => id === room && broken > 1),
  manning(view, { task, room }) {
    if (task !== 'manning') return false;
    if (room === 'weapons') return view.own.weapons.some(({ status }) => status === 'charging');
    if (room === 'drones') return view.own.drones.some(({ running }) => running);
    return (room === 'engines' || room === 'pilot') && view.own.evasion > 0 && stepsToThreat(view) <= SOON_STEPS;
  },
  free_power: ({ own }, { room }) =>
    own.systems.some(({ id, power, freePower }) => id === room && power > 0 && freePower === 0),
  room_seal(view, { room }) {
    const { own, foe, shots } = view;
    if (own.rooms.some(({ id, isSealed }) => id === room && isSealed)) return false;
    // An enemy's captain is too slow to catch a shot, and seals up against the next.
    if (own.side === 'enemy') return stepsToImpact(view) < Infinity || Boolean(systemOf(own, 'weapons')?.broken);
    const isAimedAt = foe.weapons.some(({ target }) => target === room) && stepsToThreat(view) <= SOON_STEPS;
    return isAimedAt || shots.some(({ at, rooms }) => at === own.side && rooms.includes(room));
  },
};

/** One at a time, so that two are never spent on the same need. */
export function planAbility(view: FightView): ShipCommand[] {
  const { own, steps } = view;
  if (own.side === 'enemy' && (steps < ENEMY_EVERY_STEPS || steps % ENEMY_EVERY_STEPS >= THINK_EVERY_STEPS)) return [];
  const user = own.crew.find((member) => member.ability?.refusal === null && isWorthIt(view, member, member.ability));
  return user ? [{ kind: 'use_ability', crew: user.id }] : [];
}

function isWorthIt(view: FightView, user: CrewSummary, { reach, targets, effects }: AbilitySummary): boolean {
  const helped = reach === 'nearby' ? view.own.crew.filter(({ id }) => targets.includes(id)) : [user];
  return helped.some(
    (member) =>
      !member.boosts.some(({ species }) => species === user.species) &&
      effects.some((effect) => WORTH[effect]?.(view, member)),
  );
}
