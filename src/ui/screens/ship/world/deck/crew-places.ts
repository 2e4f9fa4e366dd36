import { useMemo } from 'react';
import type { Side } from '../../../../../sims/ship/schema';
import type { CrewSummary, FightSummary } from '../../../../../sims/ship/view/summary';
import { angleBetween, type Point, pointToward } from '../../../../render/geometry';
import { stepFraction } from '../../../../render/world-frame';
import { fight, useLiveFight } from '../../connection';

/** In tiles: how far two who fight on one tile stand from its middle. */
const STAND_OFF = 0.22;

/** Those of one side's crew who can be seen on a ship. Renders again only when someone joins or leaves. */
export function useCrewIds(side: Side, ship: Side): string[] {
  const joined = useLiveFight(({ summary }) =>
    summary[side].crew?.flatMap(({ id, aboard }) => (aboard === ship ? id : [])).join(' '),
  );
  return useMemo(() => joined?.split(' ').filter(Boolean) ?? [], [joined]);
}

export function findMember(side: Side, id: string): CrewSummary | undefined {
  return fight.current().summary[side].crew?.find((member) => member.id === id);
}

/** Everyone who can be seen on a ship, of either side. */
export function crewAboard({ player, enemy }: FightSummary, ship: Side): CrewSummary[] {
  return [...player.crew, ...(enemy.crew ?? [])].filter(({ aboard }) => aboard === ship);
}

/** The nearest of the other side in the same room. */
export function opponentOf(member: CrewSummary): CrewSummary | undefined {
  const { summary } = fight.current();
  const isForUs = (other: CrewSummary) => summary.player.crew.includes(other) !== other.controlled;
  const distance = ({ x, y }: Point) => Math.hypot(x - member.x, y - member.y);
  return crewAboard(summary, member.aboard)
    .filter((other) => other.room === member.room && isForUs(other) !== isForUs(member))
    .toSorted((a, b) => distance(a) - distance(b))[0];
}

export function isWalking({ task }: CrewSummary): boolean {
  return task === 'walking';
}

/** In tiles, carried on by the part of a step that has gone by. */
export function placeOf(member: CrewSummary): Point {
  const next = member.route[0];
  if (next && isWalking(member))
    return pointToward(member, angleBetween(member, next), stepFraction() / member.stepsPerTile);
  const opponent = member.task === 'fighting' ? opponentOf(member) : undefined;
  if (opponent?.x !== member.x || opponent.y !== member.y) return { x: member.x, y: member.y };
  return pointToward(member, fight.current().summary.player.crew.includes(member) ? Math.PI : 0, STAND_OFF);
}
