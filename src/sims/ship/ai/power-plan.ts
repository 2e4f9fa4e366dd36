import { stepsIn } from '../../../kernel/contract';
import { sumOf } from '../../../kernel/lists';
import { EVASION_PERCENT_PER_BAR } from '../systems/engines';
import { grant, type PowerRequest } from '../combat/power';
import type { BySystem, ShipCommand } from '../schema';
import { needsPower } from '../systems/list';
import { BARS_PER_LAYER, layersAgainst } from '../systems/shields';
import type { FightView, OwnShipSummary, ShipSummary } from '../view/summary';
import { isBlow, stepsToThreat, systemOf } from './reading';
import { requestsFor } from './stances';
import type { Style, Stance } from './styles';

/** A captain has only two hands. */
const STEPS_BETWEEN_POWER_MOVES = stepsIn(5);
/** Early enough for layers to return and engines to spool, and late enough to be free again once the shots land. */
const BRACE_STEPS = stepsIn(4.5);
/** A lull shorter than this is not worth lowering the guard for. */
const LULL_STEPS = stepsIn(8);

export function planPower(view: FightView, style: Style): ShipCommand[] {
  const { own } = view;
  // A burst is too short to wait for a free hand.
  const isBurstIdle = own.extraPower > 0 && own.sparePower >= own.extraPower;
  if (!isBurstIdle && (own.stepsSincePowerMoved ?? Infinity) < STEPS_BETWEEN_POWER_MOVES) return [];
  const stance = chooseStance(view, style) ?? (isBurstIdle ? 'steady' : null);
  return stance ? commandsFor(own, requestsFor(stance, view, style)) : [];
}

/** Lowers before it raises, so that the reactor always has the power. */
export function commandsFor(own: OwnShipSummary, requests: PowerRequest[]): ShipCommand[] {
  const levels = granted(own, requests);
  return own.systems
    .map(({ id, power }) => ({ id, rise: (levels[id] ?? 0) - power }))
    .filter(({ id, rise }) => rise !== 0 && needsPower(id))
    .toSorted((a, b) => a.rise - b.rise)
    .map(({ id }) => ({ kind: 'power', system: id, level: levels[id] ?? 0 }));
}

function granted(own: OwnShipSummary, requests: PowerRequest[]): BySystem {
  return grant(
    requests,
    own.reactor,
    (id) => {
      const system = systemOf(own, id);
      return system ? system.bars - system.broken - system.locked : 0;
    },
    own.systems,
  );
}

/** Null to leave things as they are, and keep the next move in hand. */
function chooseStance(view: FightView, style: Style): Stance | null {
  const { own, foe } = view;
  if (style.isLeaving || (own.side === 'enemy' && view.stepsToFlee !== null)) return 'run';
  const blow = own.side === 'player' ? view.threats.find(isBlow) : undefined;
  // Shields do nothing against a ram.
  if (blow && blow.stepsLeft <= BRACE_STEPS) return blow.dodgePercent === null ? 'brace' : 'run';
  const hasAttackDrones = foe.drones.some(({ role, running }) => running && role === 'attack');
  if (!style.braces || hasAttackDrones || view.hasAsteroids) return 'steady';
  const threat = stepsToThreat(view);
  if (threat > LULL_STEPS) return 'attack';
  if (foe.firingGap !== null && foe.firingGap < LULL_STEPS) return 'steady';
  if (!isBraceWorthIt(view, style)) return 'attack';
  return threat <= BRACE_STEPS ? 'brace' : null;
}

/** Bracing slows the guns, so the fight lasts more volleys. It must save more from each than that costs. */
function isBraceWorthIt(view: FightView, style: Style): boolean {
  const { own, foe } = view;
  const harmUnder = (stance: Stance) => harmFromVolley(foe, granted(own, requestsFor(stance, view, style)));
  const gap = Math.max(LULL_STEPS, foe.firingGap ?? 0, foe.stepsSinceFired + (foe.stepsToFire ?? 0));
  return harmUnder('brace') < harmUnder('attack') * (1 - STEPS_BETWEEN_POWER_MOVES / gap);
}

/** A rough guess, from the weapons that anyone can see on its hull. */
function harmFromVolley({ weapons }: ShipSummary, { shields = 0, engines = 0 }: BySystem): number {
  const landing = 1 - (engines * EVASION_PERCENT_PER_BAR) / 100;
  const blockable = weapons.filter((weapon) => layersAgainst(weapon, Infinity) > 0);
  const bolts = landing * sumOf(blockable, ({ shots }) => shots);
  const passing = Math.max(0, 1 - Math.floor(shields / BARS_PER_LAYER) / Math.max(1, bolts));
  return (
    landing *
    sumOf(
      weapons,
      (weapon) =>
        weapon.shots * (weapon.damage + (weapon.hullDamage ?? 0)) * (blockable.includes(weapon) ? passing : 1),
    )
  );
}
