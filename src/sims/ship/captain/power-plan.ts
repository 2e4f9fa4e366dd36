import { stepsIn } from '../../../kernel/contract';
import { sumOf } from '../../../kernel/lists';
import { grant, type Wish } from '../power';
import type { ShipCommand } from '../schema';
import { BARS_PER_LAYER } from '../shields';
import { GO_HEAL_BELOW } from '../stations';
import type { FightView, OwnShipSummary } from '../summary';
import { FLOW_PER_DRAW } from '../weapons';
import { stepsToThreat, systemOf, workingWeapons } from './reading';
import type { Style } from './styles';

/** A captain has only two hands. */
export const STEPS_BETWEEN_POWER_MOVES = stepsIn(5);
/** Early enough for layers to return and engines to spool, and late enough to be free again once the shots land. */
const BRACE_STEPS = stepsIn(5);
/** A lull shorter than this is not worth lowering the guard for. */
const LULL_STEPS = stepsIn(8);
const THIN_AIR = { start: 55, stop: 80, urgent: 30 };
const ALL = Infinity;

type Stance = 'attack' | 'steady' | 'brace' | 'run';

export function planPower(view: FightView, style: Style): ShipCommand[] {
  const { own } = view;
  if (own.stepsSincePowerMoved !== null && own.stepsSincePowerMoved < STEPS_BETWEEN_POWER_MOVES) return [];
  const stance = chooseStance(view, style);
  return stance ? commandsFor(own, [...necessities(own), ...wishesOf(stance, view, style)]) : [];
}

/** Lowers before it raises, so that the reactor always has the power. */
export function commandsFor(own: OwnShipSummary, wishes: Wish[]): ShipCommand[] {
  const levels = grant(wishes, own.reactor, (id) => {
    const system = systemOf(own, id);
    return system ? system.bars - system.broken - system.locked : 0;
  });
  return own.systems
    .map(({ id, power }) => ({ id, rise: (levels[id] ?? 0) - power }))
    .filter(({ rise }) => rise !== 0)
    .toSorted((a, b) => a.rise - b.rise)
    .map(({ id }) => ({ kind: 'power', system: id, level: levels[id] ?? 0 }));
}

/** Null to leave things as they are, and keep the next move in hand. */
function chooseStance(view: FightView, style: Style): Stance | null {
  const { own, foe } = view;
  if (own.side === 'enemy' && view.stepsToFlee !== null) return 'run';
  if (!style.braces) return 'steady';
  const threat = stepsToThreat(view);
  const isUnderFire =
    foe.drones.some(({ role, running }) => running && role === 'attack') || view.hazard === 'asteroid_field';
  if (threat > LULL_STEPS) return isUnderFire ? 'steady' : 'attack';
  const firesOften = foe.firingGap !== null && foe.firingGap < LULL_STEPS;
  // A ship that only ever braces never wins.
  if (firesOften || own.stepsSinceFired > LULL_STEPS * 3) return 'steady';
  return threat <= BRACE_STEPS ? 'brace' : null;
}

function necessities(own: OwnShipSummary): Wish[] {
  const needsAir = own.air < (own.power.oxygen ? THIN_AIR.stop : THIN_AIR.start);
  const needsMedbay = own.crew.some(
    ({ health, maxHealth, aboard, task }) =>
      task === 'healing' || (aboard === own.side && health < maxHealth * GO_HEAL_BELOW),
  );
  return [
    ...own.systems.filter(({ effectSteps }) => effectSteps > 0).map(({ id, power }): Wish => [id, power]),
    ['oxygen', own.air < THIN_AIR.urgent ? 2 : Number(needsAir)],
    ['weapons', 1],
    ['medbay', Number(needsMedbay)],
  ];
}

function wishesOf(stance: Stance, view: FightView, style: Style): Wish[] {
  const { own } = view;
  const charging = workingWeapons(view).filter(({ status }) => status !== 'full' || style.fire !== 'ambush');
  const weapons = sumOf(charging, ({ draw }) => draw * FLOW_PER_DRAW);
  const drones = sumOf(own.drones, ({ draw }) => draw);
  const tricks: Wish[] = [
    ['cloak', 1],
    ['teleporter', 1],
    ['hacking', 1],
    ['drones', drones],
  ];
  const rest: Wish[] = [
    ['weapons', weapons],
    ['shields', ALL],
    ['engines', ALL],
    ['pilot', ALL],
    ['oxygen', 1],
    ['hacking', ALL],
    ['cloak', ALL],
    ['teleporter', ALL],
  ];
  const evenShields = (systemOf(own, 'shields')?.bars ?? 0) & ~1;
  switch (stance) {
    case 'attack':
      return [...tricks, ['weapons', weapons], ['shields', evenShields], ...rest];
    case 'brace':
      return [['cloak', 1], ['shields', ALL], ['engines', ALL], ['pilot', ALL], ...tricks, ...rest];
    case 'run':
      return [['engines', ALL], ['shields', evenShields], ['cloak', 1], ...rest];
    case 'steady':
      return style.favours === 'attack'
        ? [
            ['shields', BARS_PER_LAYER],
            ...tricks,
            ['weapons', weapons],
            ['shields', evenShields],
            ['engines', ALL],
            ...rest,
          ]
        : [
            ['shields', BARS_PER_LAYER],
            ['weapons', 2],
            ...tricks,
            ['shields', evenShields],
            ['weapons', Math.ceil(weapons / 2)],
            ['engines', 2],
            ...rest,
          ];
  }
}
