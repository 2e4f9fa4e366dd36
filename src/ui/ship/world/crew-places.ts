import { useMemo } from 'react';
import type { Side } from '../../../sims/ship/schema';
import type { CrewSummary } from '../../../sims/ship/summary';
import { STEPS_PER_TILE } from '../../../sims/ship/walking';
import { angleBetween, type Point, pointToward } from '../../kit/canvas/geometry';
import { stepFraction } from '../../kit/canvas/world-frame';
import { fight, useFight } from '../connection';

/** Renders again only when someone joins or leaves. */
export function useCrewIds(side: Side): string[] {
  const joined = useFight(({ summary }) => summary[side].crew.map(({ id }) => id).join(' '));
  return useMemo(() => joined.split(' ').filter(Boolean), [joined]);
}

export function findMember(side: Side, id: string): CrewSummary | undefined {
  return fight.scene().summary[side].crew.find((member) => member.id === id);
}

/** In tiles, carried on by the part of a step that has gone by. */
export function placeOf(member: CrewSummary): Point {
  const next = member.route[0];
  return pointToward(member, next ? angleBetween(member, next) : 0, next ? stepFraction() / STEPS_PER_TILE : 0);
}
