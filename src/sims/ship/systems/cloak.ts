import { itemAt } from '../../../kernel/lists';
import type { Combatant, Ruling } from '../state/combatant';
import { beginEffect, readySystem, runEffect } from '../combat/recharge';
import { type ShipContext, command, type ShipCommand, type Side } from '../schema';
import { stepsIn } from '../../../kernel/contract';
import { isReady, stepsToImpact } from '../ai/reading';
import type { FightView } from '../view/summary';
import { ALL, defineSystem, oneOrTwoBars } from './define';

/** By bars. */
export const CLOAK_SECONDS = [0, 5, 10, 15];
export const CLOAK_EVASION_PERCENT = 60;
/** A captain cloaks this long before a volley lands. */
const CLOAK_LEAD_STEPS = stepsIn(1);

const COMMANDS = [command('cloak', {})] as const;

declare module '../schema/added' {
  interface SystemCommands {
    cloak: typeof COMMANDS;
  }
  interface SystemEvents {
    cloak: { kind: 'cloak_started' | 'cloak_ended'; side: Side };
  }
}

export const cloak = defineSystem({
  id: 'cloak',
  orders: { commands: COMMANDS, rule: orderCloak, choices: () => [{ kind: 'cloak' }], plan: planCloak },
  run: { step: runCloak },
  recharge: { firstSeconds: 0, effectSeconds: CLOAK_SECONDS },
  modifiers: [{ stat: 'evasion', add: CLOAK_EVASION_PERCENT, during: 'cloak' }],
  sale: { price: 110, bars: 1 },
  barPriceStep: 20,
  roomTiles: 2,
  posts: { 80: 1 },
  repairUrgency: 0,
  vitalBars: 0,
  presets: { attack: {}, brace: { 20: 1 }, run: {}, spare: {} },
  stances: { first: {}, attack: { 10: 1 }, steady: { 20: 1 }, brace: { 10: 1 }, run: { 30: 1 }, spare: { 70: ALL } },
  guess: { bars: oneOrTwoBars, isRunning: ({ enemy }) => enemy.cloaked },
});

function orderCloak(combatant: Combatant): Ruling {
  const system = readySystem(combatant, 'cloak');
  if (typeof system === 'string') return system;
  return ({ emit }) => {
    beginEffect(system, itemAt(CLOAK_SECONDS, system.power));
    emit({ kind: 'cloak_started', side: combatant.side });
  };
}

function runCloak({ systems, side }: Combatant, { emit }: ShipContext): void {
  const system = systems.cloak;
  if (system && runEffect(system)) emit({ kind: 'cloak_ended', side });
}

function planCloak(view: FightView): ShipCommand[] {
  return isReady(view.own, 'cloak') && stepsToImpact(view) <= CLOAK_LEAD_STEPS ? [{ kind: 'cloak' }] : [];
}

export function isCloaked({ systems }: Combatant): boolean {
  return Boolean(systems.cloak?.effect);
}
