// A hacked system stops working. Each subject's own file says how it also turns on its ship.
import { itemAt } from '../../../kernel/lists';
import type { Combatant, Ruling } from '../state/combatant';
import { isCloaked } from './cloak';
import { beginEffect, readySystem, runEffect } from '../combat/recharge';
import { type CommandOf, type ShipContext, command, type ShipCommand, type Side, systemIdSchema } from '../schema';
import { SYSTEMS, type SystemId } from './list';
import { bringHome } from './teleporter';
import { stepsIn } from '../../../kernel/contract';
import { isReady, workingWeapons } from '../ai/reading';
import type { FightView } from '../view/summary';
import { ALL, defineSystem, oneOrTwoBars } from './define';

/** By bars. */
export const HACK_SECONDS = [0, 4, 7, 10];
/** A captain hacks this long before firing. */
const HACK_LEAD_STEPS = stepsIn(1.5);

const COMMANDS = [command('hack', { system: systemIdSchema })] as const;

declare module '../schema/added' {
  interface SystemCommands {
    hacking: typeof COMMANDS;
  }
  interface SystemEvents {
    /** `side` is the ship that is hacked. */
    hacking: { kind: 'hack_started'; side: Side; system: SystemId } | { kind: 'hack_ended'; side: Side };
  }
}

export const hacking = defineSystem({
  id: 'hacking',
  orders: {
    commands: COMMANDS,
    rule: orderHack,
    choices: ({ foe }) => foe.spec.systems.map(({ id }) => ({ kind: 'hack', system: id })),
    plan: planHack,
  },
  run: { step: runHack },
  recharge: { firstSeconds: 0, effectSeconds: HACK_SECONDS },
  modifiers: [],
  sale: { price: 70, bars: 1 },
  barPriceStep: 14,
  roomTiles: 2,
  posts: { 90: 1 },
  repairUrgency: 0,
  vitalBars: 0,
  presets: { attack: { 50: 1 }, brace: {}, run: {}, spare: {} },
  stances: { first: {}, attack: { 30: 1 }, steady: { 40: 1 }, brace: { 70: 1 }, run: {}, spare: { 60: ALL } },
  guess: { bars: oneOrTwoBars, isRunning: ({ player }) => player.systems.some(({ hacked }) => hacked) },
});

function orderHack(combatant: Combatant, { system: id }: CommandOf<'hack'>): Ruling {
  const { foe } = combatant;
  const system = readySystem(combatant, 'hacking');
  if (typeof system === 'string') return system;
  const victim = foe.systems[id];
  if (!victim) return `The ${foe.spec.name} has no ${SYSTEMS[id].name}.`;
  if (isCloaked(foe) && id !== 'cloak') return 'Only the Cloak of a cloaked ship can be hacked.';
  return (context) => {
    beginEffect(system, itemAt(HACK_SECONDS, system.power));
    victim.hacked = true;
    context.emit({ kind: 'hack_started', side: foe.side, system: id });
    if (id === 'teleporter') bringHome(foe, context);
  };
}

function runHack({ systems, foe }: Combatant, { emit }: ShipContext): void {
  const system = systems.hacking;
  if (!system || !runEffect(system)) return;
  for (const victim of foe.ship.systems) victim.hacked = false;
  emit({ kind: 'hack_ended', side: foe.side });
}

/** Takes the shields down for the next volley; against a ship with none, drains its weapons. */
function planHack(view: FightView): ShipCommand[] {
  const { own, foe } = view;
  const isVolleyNear = workingWeapons(view).length === 0 || (own.stepsToFire ?? Infinity) <= HACK_LEAD_STEPS;
  if (!isReady(own, 'hacking') || foe.cloaked || !isVolleyNear) return [];
  return [{ kind: 'hack', system: foe.shields > 0 ? 'shields' : 'weapons' }];
}
