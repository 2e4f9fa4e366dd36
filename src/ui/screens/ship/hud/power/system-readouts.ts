// How the HUD pictures and explains each system.
import {
  Bot,
  Cpu,
  Cross,
  Crosshair,
  DoorClosed,
  EyeOff,
  Flame,
  type LucideIcon,
  Navigation,
  Radar,
  Shield,
  Sparkles,
  Wind,
} from 'lucide-react';
import { counted } from '../../../../../kernel/words';
import { AIR_REFILL, SUFFOCATING_BELOW } from '../../../../../sims/ship/combat/air';
import { CLOAK_SECONDS, CLOAK_EVASION_PERCENT } from '../../../../../sims/ship/systems/cloak';
import { FORCING_SECONDS_PER_LEVEL } from '../../../../../sims/ship/combat/door-strength';
import {
  AUTOPILOT_SHARE,
  EVASION_PERCENT_PER_BAR,
  FULL_JUMP_CHARGE,
  PILOT_BONUS_PERCENT,
  SPOOL_STEPS_PER_BAR,
} from '../../../../../sims/ship/systems/engines';
import { HACK_SECONDS } from '../../../../../sims/ship/systems/hacking';
import { EFFECT_RECHARGE_SECONDS } from '../../../../../sims/ship/combat/recharge';
import type { Rules } from '../../../../../sims/ship/schema';
import { SEES } from '../../../../../sims/ship/systems/sensors';
import { BARS_PER_LAYER, LAYER_RETURN_STEPS, ODD_BAR_SPEED } from '../../../../../sims/ship/systems/shields';
import type { FightSummary, OwnShipSummary, SystemSummary } from '../../../../../sims/ship/view/summary';
import type { SystemId } from '../../../../../sims/ship/systems/list';
import { TELEPORTER_RECHARGE_SECONDS } from '../../../../../sims/ship/systems/teleporter';
import { CHARGE_DRAIN } from '../../../../../sims/ship/combat/charging';
import { MEDBAY_HEALING } from '../../../../../sims/ship/systems/medbay';
import { secondsIn } from '../../../../shell/game/clock';
import { ownSystem } from './own-systems';

interface Readout {
  Icon: LucideIcon;
  /** For the tooltip. */
  rule: (rules: Rules) => string;
  /** What its power buys now, in a word or two. */
  note: (system: SystemSummary, ship: OwnShipSummary) => string;
}

export const READOUTS: Record<SystemId, Readout> = {
  weapons: {
    Icon: Crosshair,
    rule: ({ aiming }) =>
      aiming
        ? `Each bar gives 1 charge a second, shared among the armed weapons. With no power they lose ${CHARGE_DRAIN} a second.`
        : 'Each bar gives 1 charge a second. A full weapon fires by itself.',
    note: (_, { chargeFlow }) => `${Number(chargeFlow.toFixed(1))} /s`,
  },
  shields: {
    Icon: Shield,
    rule: ({ shieldBanking }) =>
      `Every ${BARS_PER_LAYER} bars hold a layer, and a layer stops one hit. One returns every ${secondsIn(LAYER_RETURN_STEPS)}${shieldBanking ? '' : `, or ${ODD_BAR_SPEED} times as fast with an odd bar`}.`,
    note: (_, { maxShields }) => counted(maxShields, 'layer'),
  },
  engines: {
    Icon: Flame,
    rule: ({ engineSpool, jumpDrive }) =>
      `Each bar adds ${EVASION_PERCENT_PER_BAR}% to the chance that a shot misses${engineSpool ? `, and takes ${secondsIn(SPOOL_STEPS_PER_BAR)} to spool up` : ''}.${jumpDrive ? ` The jump drive charges in ${secondsIn(FULL_JUMP_CHARGE)} ÷ bars.` : ''}`,
    note: (_, { evasion }) => `${evasion}% evade`,
  },
  pilot: {
    Icon: Navigation,
    rule: () =>
      `Evading and jumping need someone at the helm. Bars add ${byBars(PILOT_BONUS_PERCENT)}% evasion, or with nobody there keep ${byBars(AUTOPILOT_SHARE.map((share) => Math.round(share * 100)))}% of it.`,
    note: ({ level }, { hasPilot }) => (hasPilot ? 'manned' : level > 0 ? 'autopilot' : 'no pilot'),
  },
  medbay: {
    Icon: Cross,
    rule: () => `Heals those inside by ${byBars(MEDBAY_HEALING)} health a second.`,
    note: ({ level }) => (level > 0 ? `+${MEDBAY_HEALING[level]} /s` : 'off'),
  },
  oxygen: {
    Icon: Wind,
    rule: () =>
      `Refills air by ${byBars(AIR_REFILL)}% a second. Unpowered, air runs down, and below ${SUFFOCATING_BELOW}% crew choke.`,
    note: (_, { airFlow }) => `${airFlow > 0 ? '+' : '−'}${Math.abs(airFlow).toFixed(1)}%/s`,
  },
  drones: {
    Icon: Bot,
    rule: () => 'Each drone that is switched on draws its bars from here, first come first served.',
    note: (_, { drones }) => `${drones.filter(({ running }) => running).length} of ${drones.length}`,
  },
  teleporter: {
    Icon: Sparkles,
    rule: () =>
      `Sends whoever stands in it to the enemy, or brings them back. Recharges in ${byBars(TELEPORTER_RECHARGE_SECONDS)} s.`,
    note: readiness,
  },
  cloak: {
    Icon: EyeOff,
    rule: () =>
      `+${CLOAK_EVASION_PERCENT}% evasion for ${byBars(CLOAK_SECONDS)} s. Recharges in ${EFFECT_RECHARGE_SECONDS} s, while it has power.`,
    note: readiness,
  },
  hacking: {
    Icon: Cpu,
    rule: () =>
      `Turns one enemy system against its ship for ${byBars(HACK_SECONDS)} s. Recharges in ${EFFECT_RECHARGE_SECONDS} s, while it has power.`,
    note: readiness,
  },
  doors: {
    Icon: DoorClosed,
    rule: () =>
      `Works the doors from afar. A shut door slows fire, and holds boarders ${FORCING_SECONDS_PER_LEVEL} s a level. Needs no power.`,
    note: ({ level }) => String(level),
  },
  sensors: {
    Icon: Radar,
    rule: () =>
      `Level ${SEES.rooms} shows the enemy's rooms, ${SEES.crew} its crew, ${SEES.charge} its charge and targets. Manning adds a level. Needs no power.`,
    note: (_, { sensors }) => String(sensors),
  },
};

export function hasNoEffect(id: SystemId, { crewWork }: Rules): boolean {
  return !crewWork && (id === 'pilot' || id === 'medbay');
}

export function noteOn(id: SystemId, summary: FightSummary): string {
  const system = ownSystem(summary, id);
  if (!system || hasNoEffect(id, summary.rules)) return 'no effect';
  if (system.hacked) return 'hacked';
  return system.broken === system.bars ? 'broken' : READOUTS[id].note(system, summary.player);
}

function readiness({ level, effectSteps, rechargeSteps }: SystemSummary): string {
  if (effectSteps > 0) return `on ${secondsIn(effectSteps)}`;
  if (level === 0) return 'off';
  return rechargeSteps > 0 ? `in ${secondsIn(rechargeSteps)}` : 'ready';
}

/** A table indexed by bars, from the first bar up: "6, 10, 19". */
function byBars(table: number[]): string {
  return table.slice(1).join(', ');
}
