import { stepsIn } from '../../../kernel/contract';
import { itemAt } from '../../../kernel/lists';
import { levelOf, manningOf } from '../combat/power';
import { awaitsClone, clonesOf, returnClone } from '../crew/clones';
import type { Crew, OfCrew, ShipContext, System } from '../schema';
import type { Combatant } from '../state/combatant';
import { isComplete } from '../state/ticks';
import type { CloneSummary, FightView } from '../view/summary';
import { ALL, defineSystem, oneOrTwoBars } from './define';

/** By bars. */
export const CLONE_SECONDS = [0, 12, 9, 7];
/** How long the dead keep while it is not working: time for two to mend it, and less than the longest hack. */
export const CLONE_GRACE_SECONDS = 9;
const GRACE_STEPS = stepsIn(CLONE_GRACE_SECONDS);

declare module '../schema/added' {
  interface SystemEvents {
    clone_bay: { kind: 'crew_cloned' | 'clone_failing' | 'clone_lost' } & OfCrew;
  }
}

const whileCloning = (bars: number) => (view: FightView) => (view.own.clones.length > 0 ? bars : 0);

export const cloneBay = defineSystem({
  id: 'clone_bay',
  orders: null,
  run: { step: growClones, barsKept: (combatant) => Number(clonesOf(combatant).length > 0) },
  recharge: null,
  modifiers: [],
  sale: { price: 50, bars: 1 },
  barPriceStep: 14,
  roomTiles: 4,
  posts: {},
  repairUrgency: 45,
  vitalBars: 0,
  presets: { attack: {}, brace: {}, run: {}, spare: {} },
  stances: {
    first: { 3: whileCloning(1) },
    attack: {},
    steady: {},
    brace: {},
    run: {},
    spare: { 33: whileCloning(ALL) },
  },
  guess: { bars: oneOrTwoBars },
});

/** The share of a clone that grows in a step. */
function growthRate(system: System | undefined): number {
  const level = levelOf(system);
  return level > 0 ? manningOf(system) / stepsIn(itemAt(CLONE_SECONDS, level)) : 0;
}

/** One grows at a time. While it is not working, all who wait are failing. */
function growClones(combatant: Combatant, context: ShipContext): void {
  const { fight, systems, side } = combatant;
  let isFirst = true;
  for (const dead of fight.fallen) {
    if (!awaitsClone(combatant, dead)) continue;
    const rate = growthRate(systems.clone_bay);
    const clone = (dead.clone ??= { growth: 0, failingSteps: 0 });
    clone.failingSteps = rate > 0 ? 0 : clone.failingSteps + 1;
    if (isFirst) clone.growth += rate;
    isFirst = false;
    if (isComplete(clone.growth)) returnClone(combatant, dead, context);
    else if (clone.failingSteps === 1) context.emit({ kind: 'clone_failing', side, crew: dead.id, name: dead.name });
    else if (clone.failingSteps >= GRACE_STEPS) {
      delete dead.clone;
      dead.isLost = true;
      context.emit({ kind: 'clone_lost', side, crew: dead.id, name: dead.name });
    }
  }
}

export function describeClones(combatant: Combatant): CloneSummary[] {
  const system = combatant.systems.clone_bay;
  if (!system) return [];
  const rate = growthRate(system);
  const waiting = clonesOf(combatant);
  const grown = waiting[0]?.clone?.growth ?? 0;
  return waiting.map(({ id, name, number, clone: { growth = 0, failingSteps = 0 } = {} }, place) => ({
    id,
    name,
    number,
    growth,
    stepsToReturn: rate > 0 ? Math.round((place + 1 - grown) / rate) : null,
    stepsToLoss: rate > 0 ? null : GRACE_STEPS - failingSteps,
  }));
}

/** For the forecast: the state behind a summary. */
export function cloneSeenAs({ growth, stepsToLoss }: CloneSummary): Crew['clone'] {
  return { growth, failingSteps: GRACE_STEPS - (stepsToLoss ?? GRACE_STEPS) };
}
