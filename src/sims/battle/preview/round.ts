// What each unit's round will be: what is the same however the rolls fall is sure, and the rest is in doubt.
import { actionOf } from '../round/blows';
import type { FieldState } from '../grid/field';
import { isSameCell } from '../grid/geometry';
import type { Action, Attempt, Cell, Unit } from '../schema';
import { type Happening, type Orders, rehearse } from './rehearsal';

export type Certainty = 'no' | 'maybe' | 'yes';

/** A blow, or a unit caught by an ability or an item. */
export interface ForeseenBlow extends Omit<Attempt, 'damage' | 'isParting'> {
  /** The least and the most, if it hits. */
  damage: [number, number];
  /** If it hits. */
  kills: Certainty;
  /** False if an earlier roll decides whether it is struck at all. */
  isSure: boolean;
}

/** Why an action comes to nothing, or to less than was meant. */
export type Setback = 'blocked' | 'out_of_reach' | 'target_gone' | 'falls_first' | 'stunned_first';

export interface Preview {
  /** The cells that it will walk, if every parting blow that can miss does. */
  path: Cell[];
  isPathSure: boolean;
  /** Touched by an ability or an item. */
  cells: Cell[];
  /** What it will do to others, and the parting blows that it will take. The likeliest come first. */
  blows: ForeseenBlow[];
  partingBlows: ForeseenBlow[];
  /** To those parting blows. */
  falls: Certainty;
  setbacks: { kind: Setback; isSure: boolean }[];
}

/** One unit's part in one way that the round can go. */
interface Part {
  path: Cell[];
  cells: Cell[];
  blows: Struck[];
  partingBlows: Struck[];
  falls: boolean;
  hasActed: boolean;
  setback: Setback | null;
  /** The first thing to befall it that stops it acting, if it has not yet. */
  stoppedBy: Setback | null;
}

/** `health` is the target's, beforehand. */
type Struck = Attempt & { health: number };

/** By unit id, for everyone on the field. */
export function foresee(scene: FieldState, orders?: Orders): Map<string, Preview> {
  const { ways, spared } = rehearse(scene, orders);
  const onField = scene.units.filter(({ status }) => status === 'active');
  const actions = new Map(onField.map((unit) => [unit.id, orders?.get(unit.id) ?? actionOf(unit)]));
  const played = ways.map((way) => partsIn(actions, way.moves, way.actions));
  const walks = partsIn(actions, spared, []);
  const previewOf = ({ id }: Unit) =>
    merged(
      walks.get(id)?.path ?? [],
      played.flatMap((parts) => parts.get(id) ?? []),
    );
  return new Map(onField.map((unit) => [unit.id, previewOf(unit)]));
}

function partsIn(intents: Map<string, Action>, moves: Happening[], actions: Happening[]): Map<string, Part> {
  const parts = new Map<string, Part>();
  intents.forEach((_, id) =>
    parts.set(id, {
      path: [],
      cells: [],
      blows: [],
      partingBlows: [],
      falls: false,
      hasActed: false,
      setback: null,
      stoppedBy: null,
    }),
  );
  let route: Cell[] = [];
  for (const happening of [...moves, ...actions]) {
    const part = 'unit' in happening && parts.get(happening.unit);
    if (!part) continue;
    switch (happening.kind) {
      case 'movement_start':
        route = happening.path;
        break;
      case 'movement_complete':
        part.path = route.slice(0, happening.distance);
        break;
      case 'attempt':
        // Someone who is shoved and then caught in a burst has one blow, with all of the damage.
        if (!happening.isParting && part.blows.some(({ target }) => target === happening.target)) break;
        (happening.isParting ? parts.get(happening.target)?.partingBlows : part.blows)?.push({ ...happening });
        part.hasActed ||= !happening.isParting;
        break;
      case 'thing_used':
        part.cells = [...part.cells, ...happening.cells];
        part.hasActed = true;
        break;
      case 'spaced':
      case 'hit': {
        const isAdded = happening.kind === 'spaced' || happening.power;
        const caught = isAdded && part.blows.find(({ target }) => target === happening.target);
        if (caught) caught.damage += happening.damage;
        break;
      }
      case 'ability_used':
      case 'item_used':
        part.cells = happening.cells;
        // A charge is announced as its run begins, and its blow is still to come.
        part.hasActed = !moves.includes(happening);
        break;
      case 'health_potion_used':
      case 'item_equipped':
        part.hasActed = true;
        break;
      case 'target_unreachable':
        part.setback = 'blocked';
        break;
      case 'too_far_for_melee':
      case 'out_of_range':
        part.setback = 'out_of_reach';
        break;
      case 'effect_started':
        if (happening.effect.kind === 'stun') part.stoppedBy ??= 'stunned_first';
        break;
      case 'death':
      case 'unit_fled':
        part.falls = happening.kind === 'death' && moves.includes(happening);
        part.stoppedBy ??= 'falls_first';
        intents.forEach((intent, id) => {
          const other = 'target' in intent && intent.target === happening.unit && parts.get(id);
          if (other) other.stoppedBy ??= 'target_gone';
        });
        break;
      default:
    }
  }
  parts.forEach((part, id) => {
    const action = intents.get(id)?.action;
    const actsAfterMoves = action === 'attack' || action === 'ability' || action === 'use_item' || action === 'use';
    if (actsAfterMoves && !part.hasActed) part.setback ??= part.stoppedBy;
  });
  return parts;
}

function merged(path: Cell[], parts: Part[]): Preview {
  const isOnPath = (cell: Cell, step: number) => isSameCell(cell, path[step] ?? cell);
  const falls = certaintyOf(parts, (part) => part.falls);
  return {
    path,
    isPathSure:
      falls !== 'maybe' && parts.every((part) => part.path.length === path.length && part.path.every(isOnPath)),
    cells: parts.find(({ cells }) => cells.length > 0)?.cells ?? [],
    blows: mergedBlows(parts.map(({ blows }) => blows)),
    partingBlows: mergedBlows(parts.map(({ partingBlows }) => partingBlows)),
    falls,
    setbacks: Array.from(new Set(parts.flatMap(({ setback }) => setback ?? [])), (kind) => ({
      kind,
      isSure: parts.every(({ setback }) => setback === kind),
    })),
  };
}

function mergedBlows(ways: Struck[][]): ForeseenBlow[] {
  const alike = new Map<string, [Struck, ...Struck[]]>();
  for (const struck of ways.flat()) {
    const key = `${struck.unit} ${struck.target}`;
    if (!alike.get(key)?.push(struck)) alike.set(key, [struck]);
  }
  return Array.from(alike.values(), (all) => {
    const [{ unit, target, at }] = all;
    const damages = all.map(({ damage }) => damage);
    return {
      unit,
      target,
      at,
      hitPercent: Math.min(...all.map(({ hitPercent }) => hitPercent)),
      damage: [Math.min(...damages), Math.max(...damages)],
      flanked: all.every(({ flanked }) => flanked),
      kills: certaintyOf(all, ({ damage, health }) => damage >= health),
      isSure: all.length === ways.length,
    };
  });
}

function certaintyOf<Way>(ways: Way[], holds: (way: Way) => boolean): Certainty {
  return ways.every(holds) ? 'yes' : ways.some(holds) ? 'maybe' : 'no';
}
