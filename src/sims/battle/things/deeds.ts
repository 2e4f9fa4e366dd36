// What a unit can do to a thing. It is done with the attacks, from where the unit then stands, and never misses.
import { counted } from '../../../kernel/words';
import { TERRAIN } from '../../crew/schema';
import { rangeOf } from '../../crew/sheet';
import type { Field } from '../grid/field';
import { point } from '../grid/geometry';
import { isWithin } from '../grid/sight';
import type { ActionOf, BattleContext, Cell, Deed, Side, Unit } from '../schema';
import { burst } from './accidents';
import { blowsLeft, DOOR_BLOWS, type Thing, THINGS } from './table';

interface DeedKind {
  thing: Thing;
  side: Side;
  reach: (unit: Unit) => number;
  /** The mark that it leaves in place of this one. */
  leaves(mark: string, field: Field): string;
}

const nextCell = () => 1;

const DEEDS: Record<Deed, DeedKind> = {
  burst: { thing: 'canister', side: 'player', reach: rangeOf, leaves: () => TERRAIN.rough },
  shut: { thing: 'open_door', side: 'player', reach: nextCell, leaves: (_, { scene }) => `${doorBlowsIn(scene)}` },
  open: { thing: 'shut_door', side: 'player', reach: nextCell, leaves: () => THINGS.open_door.marks },
  force: {
    thing: 'shut_door',
    side: 'enemy',
    reach: nextCell,
    leaves: (mark) => (blowsLeft(mark) > 1 ? `${blowsLeft(mark) - 1}` : TERRAIN.floor),
  },
  wreck: {
    thing: 'console',
    side: 'enemy',
    reach: nextCell,
    leaves: (mark) => THINGS.console.marks[THINGS.console.marks.indexOf(mark) + 1] ?? mark,
  },
};

export function doorBlowsIn({ rules }: Pick<Field['scene'], 'rules'>): number {
  return rules.doorBlows ?? DOOR_BLOWS.usual;
}

/** What the player's units can do to whatever is in this cell. */
export function deedAt(field: Field, at: Cell): Deed | undefined {
  return (['burst', 'shut', 'open'] as const).find((deed) => DEEDS[deed].thing === field.thingAt(at));
}

export function whyNotUse(field: Field, unit: Unit, { deed, at }: ActionOf<'use'>): string | null {
  const { thing, side, reach } = DEEDS[deed];
  const name = THINGS[thing].name.toLowerCase();
  if (side !== unit.side) return `${unit.name} will not ${deed} that.`;
  if (field.thingAt(at) !== thing) return `There is no ${name} there.`;
  if (isWithin(field, unit, point(at), reach(unit))) return null;
  return reach(unit) === 1
    ? `${unit.name} must be next to the ${name}.`
    : `${unit.name} reaches ${counted(reach(unit), 'cell')}, in a line of sight.`;
}

/** All that one of the player's units could order from where it stands. */
export function usesFor(field: Field, unit: Unit): ActionOf<'use'>[] {
  return field.things.flatMap((at) => {
    const deed = deedAt(field, at);
    const action = deed && ({ action: 'use', deed, at: [at[0], at[1]] } satisfies ActionOf<'use'>);
    return action && !whyNotUse(field, unit, action) ? action : [];
  });
}

/** A door does not shut on anyone. */
export function useThing(field: Field, unit: Unit, action: ActionOf<'use'>, context: BattleContext): void {
  const { deed, at } = action;
  const mark = field.terrainAt(...at);
  const terrain = DEEDS[deed].leaves(mark, field);
  if (whyNotUse(field, unit, action) || terrain === mark || (deed === 'shut' && !field.isEmpty(at)))
    return context.emit({ kind: 'target_unreachable', unit: unit.id });
  if (deed === 'burst') {
    unit.hidden = false;
    return burst(field, unit, at, context);
  }
  field.setTerrain(at, terrain);
  context.emit({ kind: 'thing_used', unit: unit.id, deed, at: [...at], terrain, cells: [[...at]] });
}
