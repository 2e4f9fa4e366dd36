import * as z from 'zod/mini';
import { sumOf } from '../../../kernel/lists';
import { idSchema } from '../../../kernel/fields';
import { workingWeapons } from '../ai/reading';
import type { Style } from '../ai/styles';
import { command, type ShipCommand, type Side, slotSchema } from '../schema';
import type { Combatant } from '../state/combatant';
import type { FightView } from '../view/summary';
import { ALL, defineSystem } from './define';
import { planGunnery } from '../ai/gunnery';
import { FLOW_PER_DRAW } from '../combat/charging';
import { orderVolley, orderWeapon, runWeapons } from '../combat/firing';

const COMMANDS = [
  command('target', { slot: slotSchema, room: z.nullable(idSchema), to: z.optional(idSchema) }),
  command('hold', { slot: slotSchema, hold: z.boolean() }),
  command('arm', { slot: slotSchema, armed: z.boolean() }),
  command('volley', {}),
] as const;

declare module '../schema/added' {
  interface SystemCommands {
    weapons: typeof COMMANDS;
  }
  interface SystemEvents {
    weapons:
      | { kind: 'weapon_ready'; side: Side; slot: number }
      /** `side` is the ship that was hit. */
      | { kind: 'shot_chained'; side: Side; rooms: string[] }
      | { kind: 'room_stunned'; side: Side; room: string };
  }
}

export const weapons = defineSystem({
  id: 'weapons',
  orders: {
    commands: COMMANDS,
    rule: (combatant, order) => (order.kind === 'volley' ? orderVolley(combatant) : orderWeapon(combatant, order)),
    choices: weaponChoices,
    plan: planGunnery,
  },
  run: { fire: runWeapons },
  recharge: null,
  modifiers: [],
  sale: null,
  barPriceStep: 8,
  roomTiles: 2,
  posts: { 20: 1 },
  repairUrgency: 40,
  vitalBars: 0,
  presets: { attack: { 30: ALL }, brace: { 10: 1, 60: ALL }, run: { 50: ALL }, spare: {} },
  stances: {
    first: { 20: 1 },
    attack: { 50: fullFlow },
    steady: { 60: (view, style) => (style.favours === 'attack' ? drawToCharge(view, style) : 0), 80: drawToCharge },
    brace: {},
    run: {},
    spare: { 10: fullFlow },
  },
  guess: {
    bars: (_, random, inUse) => inUse + random.between(0, 1),
    inUse: { bars: (seen) => sumOf(seen.weapons, ({ draw }) => draw), turn: 30, mayBeBroken: true },
  },
});

function weaponChoices({ ship, foe }: Combatant): ShipCommand[] {
  const perWeapon = ship.weapons.flatMap(({ hold, armed }, slot): ShipCommand[] => [
    ...foe.deck.rooms.map(({ id }): ShipCommand => ({ kind: 'target', slot, room: id })),
    { kind: 'hold', slot, hold: !hold },
    { kind: 'arm', slot, armed: !armed },
  ]);
  return [...perWeapon, { kind: 'volley' }];
}

/** Of the weapons worth charging: an ambush leaves those that are full. */
function drawToCharge(view: FightView, { fire }: Style): number {
  return sumOf(workingWeapons(view), ({ status, draw }) => (status !== 'full' || fire !== 'ambush' ? draw : 0));
}

function fullFlow(view: FightView, style: Style): number {
  return drawToCharge(view, style) * FLOW_PER_DRAW;
}
