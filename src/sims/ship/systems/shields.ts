import { stepsIn } from '../../../kernel/contract';
import { shipStat } from '../modifiers/modifier';
import type { Combatant } from '../state/combatant';
import { manningOf } from '../combat/power';
import type { ShipContext, Payload, Side } from '../schema';
import { systemOf } from '../ai/reading';
import type { FightView } from '../view/summary';
import { ALL, defineSystem } from './define';

export const BARS_PER_LAYER = 2;
export const LAYER_RETURN_STEPS = stepsIn(3);
export const ODD_BAR_SPEED = 2;
const HACKED_LAYER_STEPS = stepsIn(1.5);

declare module '../schema/added' {
  interface SystemEvents {
    shields: { kind: 'shield_restored'; side: Side; shields: number };
  }
}

export const shields = defineSystem({
  id: 'shields',
  orders: null,
  run: { step: rechargeShields },
  recharge: null,
  modifiers: [],
  sale: null,
  barPriceStep: 10,
  roomTiles: 2,
  posts: { 40: 1 },
  repairUrgency: 50,
  vitalBars: BARS_PER_LAYER,
  presets: { attack: { 20: BARS_PER_LAYER }, brace: { 30: ALL }, run: { 30: ALL }, spare: { 20: ALL } },
  stances: {
    first: {},
    attack: { 60: wholeLayers },
    steady: { 10: BARS_PER_LAYER, 70: wholeLayers },
    brace: { 30: againstBolts },
    run: { 20: wholeLayers },
    spare: { 20: ALL },
  },
  guess: {
    bars: (reactor, random) => BARS_PER_LAYER * Math.max(1, Math.floor(reactor / 6 + (random.next() - 0.5) / 2)),
    inUse: { bars: (seen) => seen.shields * BARS_PER_LAYER, turn: 10 },
  },
});

export function layersHeld({ systems }: Combatant): number {
  return Math.floor((systems.shields?.power ?? 0) / BARS_PER_LAYER);
}

/** What the shield timer gains in a step. */
function shieldSpeed(combatant: Combatant): number {
  const { systems, rules } = combatant;
  if (rules.shieldBanking) return 1;
  const hasOddBar = (systems.shields?.power ?? 0) % BARS_PER_LAYER > 0;
  return manningOf(systems.shields) * (hasOddBar ? ODD_BAR_SPEED : 1) * (1 + shipStat(combatant, 'shield_speed') / 100);
}

function rechargeShields(combatant: Combatant, { emit }: ShipContext): void {
  const { ship, systems, rules, fight } = combatant;
  const held = layersHeld(combatant);
  trimShields(combatant);
  if (systems.shields?.hacked) {
    if (fight.steps % HACKED_LAYER_STEPS === 0) dropLayersTo(combatant, Math.max(0, ship.shieldLayers - 1));
    return;
  }
  ship.shieldSteps = rules.shieldBanking || ship.shieldLayers < held ? ship.shieldSteps + shieldSpeed(combatant) : 0;
  while (ship.shieldSteps >= LAYER_RETURN_STEPS && ship.shieldLayers < held) {
    ship.shieldSteps -= LAYER_RETURN_STEPS;
    ship.shieldLayers += 1;
    emit({ kind: 'shield_restored', side: ship.side, shields: ship.shieldLayers });
  }
}

/** Layers that the power no longer holds are lost. */
export function trimShields(combatant: Combatant): void {
  const held = layersHeld(combatant);
  if (combatant.ship.shieldLayers > held) dropLayersTo(combatant, held);
}

export function dropLayersTo({ ship, rules }: Combatant, layers: number): void {
  ship.shieldLayers = layers;
  if (!rules.shieldBanking) ship.shieldSteps = 0;
}

/** The layers that stand between a shot and the hull. */
export function layersAgainst(payload: Payload, layers: number): number {
  return payload.class === 'missile' || payload.class === 'bomb' ? 0 : Math.max(0, layers - payload.pierce);
}

function wholeLayers({ own }: FightView): number {
  const bars = systemOf(own, 'shields')?.bars ?? 0;
  return bars - (bars % BARS_PER_LAYER);
}

/** No power is spent on shields if they can stop nothing that the other ship fires. */
function againstBolts({ foe }: FightView): number {
  return foe.weapons.some((weapon) => layersAgainst(weapon, Infinity) > 0) ? ALL : 0;
}
