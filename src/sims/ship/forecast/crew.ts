import { STEPS_PER_SECOND, stepsIn } from '../../../kernel/contract';
import { range } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import type { Combatant } from '../state/combatant';
import { findRoom } from '../state/deck';
import { postsFor } from '../state/refit';
import type { Crew, ShipSpec } from '../schema';
import { SEES } from '../systems/sensors';
import { LINGERING_STEPS } from './enemy-ship';
import type { Sighting } from './sighting';
import type { CrewSummary } from '../view/summary';
import { materialise } from '../crew/walking';
import { updateManning } from '../crew/work';
import { cloneSeenAs } from '../systems/clone-bay';
import { speciesOf } from '../crew/members';

/** A bigger ship carries more hands: about one for this much hull. */
const HULL_PER_HAND = 6;
const FEWEST_HANDS = 2;

/** Those in sight come first, in the summary's order. Strangers are of any species that the player has before them. */
export function imagineCrew({ summary, exterior, species, own }: Sighting, random: Random): ShipSpec['crew'] {
  if (exterior.traits?.some(({ fits }) => fits?.crew === 'none')) return [];
  const living = summary.enemy.crew ?? [];
  const seen = [...living, ...(summary.enemy.clones ?? [])];
  const posts = postsFor(exterior, Infinity);
  const claim = (index: number) => (index < 0 ? undefined : posts.splice(index, 1)[0]);
  const stations = living.map((member) => claim(posts.indexOf(apparentStation(member) ?? '')));

  const likely = Math.max(FEWEST_HANDS, Math.round(exterior.hull / HULL_PER_HAND + random.next() - 0.5));
  const kinds = [...species, ...own.spec.crew.map((member) => member.species)];
  const isAllSeen = summary.player.sensors >= SEES.crew || kinds.length === 0;
  return range(isAllSeen ? seen.length : Math.max(seen.length, likely)).flatMap((number) => {
    const room = stations[number] ?? claim(0);
    if (room === undefined) return [];
    const { id, name } = seen[number] ?? { id: `stranger_${number}`, name: 'Stranger' };
    return { id, name, room, species: species[number] ?? random.pick(kinds) };
  });
}

/** Strangers stay at their stations, unhurt. Everyone has had some of the fight to practise in. */
export function placeCrew(enemy: Combatant, crew: Crew[], { summary }: Sighting, random: Random): void {
  crew.forEach((member, number) => {
    const seen = summary.enemy.crew?.[number];
    const waiting = summary.enemy.clones?.[number - (summary.enemy.crew?.length ?? 0)];
    if (waiting) return void enemy.fight.fallen.push({ ...member, health: 0, clone: cloneSeenAs(waiting) });
    if (seen?.controlled) member.isControlled = true;
    const host = enemy.of(seen?.aboard ?? 'enemy');
    const room = findRoom(host.deck, seen?.room ?? member.station);
    const system = findRoom(enemy.deck, member.station)?.system;
    if (room) materialise(host, member, room);
    if (system) member.skills[system] = (random.next() * summary.steps) / STEPS_PER_SECOND;
    member.health = seen?.health ?? member.health;
    if (room?.system && (!seen || seen.task === 'manning')) member.task = 'manning';
    if (seen?.task === 'stunned') member.stunnedUntil = summary.steps + random.between(1, LINGERING_STEPS);
    imagineAbility(enemy, member, seen, random);
    enemy.fight.crew.push(member);
  });
  updateManning(enemy);
}

/** What is seen to be working goes on. How long they must wait for the next use is not known. */
function imagineAbility(enemy: Combatant, member: Crew, seen: CrewSummary | undefined, random: Random): void {
  const { steps } = enemy.fight;
  const { id, ability } = speciesOf(enemy, member);
  if (seen?.boosts.length)
    member.boosts = seen.boosts.map(({ species, stepsLeft, holdsRoom }) => ({
      species,
      endsAt: steps + stepsLeft,
      ...(holdsRoom && { tile: member.tile }),
    }));
  if (!ability) return;
  const usedAgo = seen?.boosts.some(({ species }) => species === id)
    ? 0
    : random.between(0, stepsIn(ability.cooldown) * 2);
  if (usedAgo < steps) member.abilityReadyAt = steps - usedAgo + stepsIn(ability.cooldown);
}

function apparentStation({ aboard, task, room }: CrewSummary): string | null {
  if (aboard === 'player') return 'teleporter';
  return task === 'manning' ? room : null;
}
