// What everyone will do this round, as markings. Routes start where units stand, and blows fall where they will stand.
import { capitalised, counted } from '../../../../../kernel/words';
import { powerOf } from '../../../../../sims/battle/round/aiming';
import { cellsOf, point } from '../../../../../sims/battle/grid/geometry';
import { type Orders, type Preview, previewRound } from '../../../../../sims/battle/preview';
import type { Action, Cell, Unit } from '../../../../../sims/battle/schema';
import type { BattleSummary } from '../../../../../sims/battle/summary';
import type { Point } from '../../../../render/geometry';
import { PALETTE } from '../../../../theme/palette';
import {
  blowWords,
  catchesUnits,
  caughtWords,
  chiefSetback,
  damageWords,
  dotted,
  isFriendlyFire,
  nameIn,
  partingWords,
  setbackWords,
  victimWords,
} from '../../preview-words';
import { kindName, shortName } from '../../short-name';
import { DEED_WORDS } from '../../thing-words';
import { lineOf, routeOf, tagPlace } from './arrows';
import type { Ink, Marking } from './markings';
import { activeUnits, unitCalled, unitIn } from '../places';
import { middleOf } from '../camera';

const INKS = {
  enemyMove: { colour: PALETTE.theirs, opacity: 0.75, dashed: true },
  enemyHarm: { colour: PALETTE.harm, opacity: 0.9 },
  enemyAid: { colour: PALETTE.ion, opacity: 0.35 },
  order: { colour: PALETTE.ours, opacity: 1 },
  plan: { colour: PALETTE.ours, opacity: 0.3, dashed: true },
  pointedHarm: { colour: PALETTE.warn, opacity: 1 },
  inVain: { colour: PALETTE.dim, opacity: 0.6, dashed: true },
} satisfies Record<string, Ink>;

const PLAIN_WORDS: Partial<Record<Action['action'], string>> = { defend: 'Defend', flee: 'Flee', pass: 'Wait' };

interface Plan {
  unit: Unit;
  action: Action;
  preview: Preview;
  /** Where it will stand. */
  end: Cell;
  tagAt: Point;
  /** Its order is one that a click would give. */
  isPointed: boolean;
}

/** With `pointed` in place of those units' orders. Tags that come first keep their places, so warnings lead. */
export function intentMarkings(summary: BattleSummary, pointed: Orders): Marking[] {
  const previews = previewRound(summary, pointed);
  const after = {
    ...summary,
    units: summary.units.map((unit) => ({ ...unit, at: previews.get(unit.id)?.path.at(-1) ?? unit.at })),
  };
  const plans = activeUnits(summary).flatMap((unit): Plan | [] => {
    const [action, preview] = [pointed.get(unit.id) ?? unit.intent, previews.get(unit.id)];
    if (!action || !preview) return [];
    const end = preview.path.at(-1) ?? unit.at;
    const emptyCell = preview.cells.length > 1 && preview.cells.findLast((cell) => !unitIn(summary, cell));
    const tagAt = emptyCell ? middleOf(point(emptyCell)) : tagPlace(after, { ...unit, at: end }, action, preview);
    return { unit, action, preview, end, tagAt, isPointed: pointed.has(unit.id) };
  });
  return [
    ...plans.flatMap(warningsOf),
    ...plans.filter(({ isPointed }) => isPointed).flatMap((plan, place) => pointedNotes(after, plan, place === 0)),
    ...plans.flatMap((plan) => [...strokesOf(after, plan), ...(plan.isPointed ? [] : intentTags(after, plan, plans))]),
  ];
}

function inkOf({ unit, action, preview, isPointed }: Plan): Ink {
  const isMoving = preview.path.length > 0;
  if (!isMoving && preview.blows.length === 0 && chiefSetback(preview)) return INKS.inVain;
  if (isPointed) return isMoving ? INKS.order : INKS.pointedHarm;
  if (unit.side === 'player') return unit.order ? INKS.order : INKS.plan;
  if (isMoving) return INKS.enemyMove;
  return powerOf(unit, action)?.affects === 'allies' ? INKS.enemyAid : INKS.enemyHarm;
}

/** The route, or else the line of attack and the cells touched. */
function strokesOf(after: BattleSummary, plan: Plan): Marking[] {
  const { unit, action, preview } = plan;
  const ink = inkOf(plan);
  if (preview.path.length > 0) return [routeOf(unit, preview.path, ink)];
  const line = lineOf(after, unit, action, preview);
  // A faint zone would look like the selected unit's reach.
  const zone: Marking = { kind: 'zone', cells: ink === INKS.plan ? [] : preview.cells, ...ink };
  return line ? [zone, { kind: 'strike', points: line, ...ink }] : [zone];
}

function warningsOf({ unit, preview, end }: Plan): Marking[] {
  const [parting] = preview.partingBlows;
  const colour = unit.side === 'player' ? PALETTE.harm : PALETTE.ours;
  const warnings = parting ? [tagOver(unit, parting.at, partingWords(preview), colour)] : [];
  if (preview.isPathSure) return warnings;
  const doubt = preview.falls === 'maybe' ? 'If it survives' : 'May end elsewhere';
  return [...warnings, tagOver(unit, end, doubt, PALETTE.warn)];
}

/** A swarm that attacks one target from one cell gets one tag, with its damage added up. */
function intentTags(after: BattleSummary, plan: Plan, plans: Plan[]): Marking[] {
  const { unit, action, preview } = plan;
  const gang = unit.size === 'small' ? plans.filter((other) => gangOf(other) === gangOf(plan)) : [plan];
  const power = powerOf(unit, action);
  const harmsFriends = power && preview.blows.some((blow) => isFriendlyFire(after, unit, power, blow));
  const isInVain = preview.setbacks.some(({ kind, isSure }) => isSure && kind === 'out_of_reach');
  const isTagged = unit.side === 'enemy' ? action.action !== 'pass' : unit.order !== null || harmsFriends || isInVain;
  const words = isTagged && gang[0] === plan && intentWords(after, plan, gang);
  const colour = harmsFriends ? PALETTE.harm : inkOf(plan).colour;
  return words ? [{ kind: 'tag', words, colour, ...plan.tagAt }] : [];
}

function gangOf({ unit, action, preview, isPointed }: Plan): string {
  if (action.action !== 'attack' || isPointed) return unit.id;
  return [unit.at, action.target, preview.blows[0]?.target, chiefSetback(preview), unit.order === null].join();
}

function intentWords(after: BattleSummary, plan: Plan, gang = [plan]): string {
  const { unit, action, preview } = plan;
  const setback = chiefSetback(preview);
  const damage = damageWords(gang.flatMap((member) => member.preview.blows.slice(0, 1)));
  if (action.action === 'attack') {
    const [blow] = preview.blows;
    const isRedirected = blow && blow.target !== action.target;
    return dotted([setback, isRedirected ? `${damage} to ${shortName(nameIn(after, blow.target))}` : damage]);
  }
  if (action.action === 'use') return dotted([DEED_WORDS[action.deed].title, setback]);
  const power = powerOf(unit, action);
  const item = action.action === 'use_item' ? unit.items.find(({ id }) => id === action.item) : undefined;
  const name = (power ?? item)?.name;
  // An enemy's short arrow says enough.
  if (!name) return dotted([PLAIN_WORDS[action.action], unit.side === 'player' && setback]);
  const result = setback ?? (power && catchesUnits(power) ? caughtWords(after, unit, power, preview) : damage);
  return dotted([`${name}${unit.side === 'enemy' && !setback ? ' next' : ''}`, result]);
}

/** What a click would come to, in more detail than an intent gets. Of a group's moves, only the first is tagged. */
function pointedNotes(after: BattleSummary, plan: Plan, isFirst: boolean): Marking[] {
  const { unit, action, preview, end } = plan;
  if (action.action === 'move' || action.action === 'approach') {
    const footprint: Marking = { kind: 'zone', cells: cellsOf({ at: end, size: unit.size }), ...INKS.order };
    const colour = preview.setbacks.length > 0 ? PALETTE.warn : PALETTE.ours;
    return isFirst ? [footprint, tagOver(unit, end, moveWords(plan), colour)] : [footprint];
  }
  const power = powerOf(unit, action);
  const notes = preview.blows.flatMap((blow): Marking | [] => {
    const target = unitCalled(after, blow.target);
    const words = power && catchesUnits(power) ? victimWords(after, unit, power, blow, kindName) : '';
    if (!target || !(words || damageWords([blow]))) return [];
    const colour = power && isFriendlyFire(after, unit, power, blow) ? PALETTE.harm : PALETTE.warn;
    return tagOver(target, blow.at, words ? capitalised(words) : blowWords(blow), colour);
  });
  const words = notes.length > 0 ? preview.setbacks.map(setbackWords).join(', ') : intentWords(after, plan);
  return words ? [...notes, { kind: 'tag', words: capitalised(words), colour: PALETTE.warn, ...plan.tagAt }] : notes;
}

function moveWords({ action, preview: { path, setbacks } }: Plan): string {
  const trouble = setbacks.map(setbackWords);
  if (path.length === 0) return dotted(['Stays put', ...trouble]);
  return dotted([action.action === 'move' ? 'Move' : 'Close in', counted(path.length, 'cell'), ...trouble]);
}

function tagOver({ size }: Unit, at: Cell, words: string, colour: string): Marking {
  const { x, y } = middleOf({ at, size });
  return { kind: 'tag', words, colour, x, y: y + 0.28 };
}
