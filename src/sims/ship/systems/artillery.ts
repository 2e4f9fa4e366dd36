// A gun that is built into the hull. It loads and fires by itself, and its shell passes shields as a missile does.
import { stepsIn } from '../../../kernel/contract';
import { itemAt } from '../../../kernel/lists';
import { awayParty } from '../ai/reading';
import { levelOf, manningOf } from '../combat/power';
import { launch, SHELL } from '../combat/shots';
import { crewIn } from '../crew/members';
import { shipStat } from '../modifiers/modifier';
import type { ShipContext, Side, System } from '../schema';
import type { Combatant } from '../state/combatant';
import type { ArtillerySummary, FightView } from '../view/summary';
import { ALL, defineSystem, oneOrTwoBars } from './define';
import { wantsPrize } from '../ai/boarding-party';
import type { Style } from '../ai/styles';

/** To load a shell, by bars. */
export const ARTILLERY_SECONDS = [0, 30, 22, 17, 13];
/** A hack unloads a full gun in this long. */
export const UNLOAD_SECONDS = 15;

declare module '../schema/added' {
  interface SystemEvents {
    artillery: { kind: 'artillery_fired'; side: Side };
  }
}

export const artillery = defineSystem({
  id: 'artillery',
  orders: null,
  run: { step: runArtillery },
  recharge: null,
  modifiers: [],
  sale: { price: 85, bars: 1 },
  barPriceStep: 16,
  roomTiles: 2,
  posts: { 65: 1 },
  repairUrgency: 15,
  vitalBars: 0,
  presets: { attack: { 25: 1, 45: ALL }, brace: {}, run: {}, spare: { 45: ALL } },
  stances: {
    first: {},
    attack: { 42: unlessItKillsBoarders(ALL) },
    steady: { 52: unlessItKillsBoarders(1), 82: unlessItKillsBoarders(ALL) },
    brace: {},
    run: {},
    spare: { 12: unlessItKillsBoarders(ALL) },
  },
  guess: {
    bars: oneOrTwoBars,
    inUse: { bars: (seen) => seen.artillery?.level ?? 0, turn: 25 },
    restore(system, seen) {
      system.charge = seen.artillery?.charge ?? 0;
    },
  },
});

/** Its charge runs from 0 to 1. It keeps that without power, but not once every bar is broken. */
function runArtillery(combatant: Combatant, context: ShipContext): void {
  const { systems, side, foe } = combatant;
  const system = systems.artillery;
  if (!system) return;
  const gain = system.hacked ? -1 / stepsIn(UNLOAD_SECONDS) : loadPerStep(combatant, system);
  system.charge = system.broken === system.bars ? 0 : Math.max(0, (system.charge ?? 0) + gain);
  if (system.charge < 1) return;
  system.charge = 0;
  context.emit({ kind: 'artillery_fired', side });
  launch(foe, { side, mount: 'artillery', slot: 0 }, pickRoom(combatant, context), 0, context);
}

function loadPerStep(combatant: Combatant, system: System): number {
  const level = levelOf(system);
  if (level === 0) return 0;
  const speed = manningOf(system) * (1 + shipStat(combatant, 'artillery_speed') / 100);
  return speed / stepsIn(itemAt(ARTILLERY_SECONDS, level));
}

/** Any system's room where none of its own boarders stands. */
function pickRoom({ foe, side }: Combatant, { random }: ShipContext): number {
  const { rooms } = foe.deck;
  const open = rooms.filter((room) => room.system && crewIn(foe, room).every((member) => member.side !== side));
  return random.pick(open.length > 0 ? open : rooms).index;
}

function unlessItKillsBoarders(bars: number): (view: FightView, style: Style) => number {
  return (view, style) =>
    view.foe.hull <= SHELL.damage && (awayParty(view).length > 0 || wantsPrize(view, style)) ? 0 : bars;
}

export function describeArtillery(combatant: Combatant): ArtillerySummary | null {
  const system = combatant.systems.artillery;
  if (!system) return null;
  const [charge, gain] = [system.charge ?? 0, loadPerStep(combatant, system)];
  return { charge, level: levelOf(system), stepsToFire: gain > 0 ? Math.ceil((1 - charge) / gain) : null };
}
