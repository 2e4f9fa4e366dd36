// What a ship system is made of. Every part must be given: one that does not apply is null or empty.
import type { Random } from '../../../kernel/random';
import type { Aim, Stance, Style } from '../ai/styles';
import type { PresetId, ShipCommand, ShipContext, System, SystemCommandSchema } from '../schema';
import type { Combatant, Ruling } from '../state/combatant';
import type { FightSummary, FightView, ShipSummary } from '../view/summary';
import type { SystemId } from './list';
import type { Modifier } from '../modifiers/modifier';

/** As many bars as it has. */
export const ALL = Infinity;

/**
 * What a system asks for where all share something out, by turn: `{ 20: 1, 60: ALL }` asks for 1 at turn 20, and for the
 * rest at turn 60. Lower turns are served first. They go up in tens, to leave room for new systems.
 */
export type Claims<Amount = number> = Record<number, Amount>;

/** The bars that a captain wants. It is asked only of a ship that has the system. */
export type Wanted = number | ((view: FightView, style: Style) => number);

export type Step = (combatant: Combatant, context: ShipContext) => void;

export interface Orders<Command = ShipCommand> {
  /** Refuses the command, or carries it out. */
  rule: (combatant: Combatant, command: Command) => Ruling;
  /** Those worth offering to a bot. Any that would be refused is left out afterwards. */
  choices: (combatant: Combatant) => ShipCommand[];
  /** What a captain orders now, be it the enemy's or the `veteran`. */
  plan: ((view: FightView, style: Style, aim: Aim) => ShipCommand[]) | null;
}

interface Parts {
  /** `step` runs first in each step, and `fire` just before shots move. `tick` runs with the crew's work. */
  run: {
    step?: Step;
    fire?: Step;
    tick?: Step;
    /** The bars that it needs to go on with what it is doing, which a preset leaves it. */
    barsKept?: (combatant: Combatant) => number;
  };
  /** For one that must wait between uses: its wait as a fight begins, and how long its effect lasts by bars. */
  recharge: { firstSeconds: number; effectSeconds: number[] | null } | null;
  /** For one that builds up a charge: what it has as a fight begins, if not none. */
  firstCharge?: number;
  /** What it does to the stats of a ship that has it. A `during` or a `while` says when. */
  modifiers: Modifier[];

  /** In scrap, with the bars that it comes with. Null for one that every ship has, and no store sells. */
  sale: { price: number; bars: number } | null;
  /** What each bar already there adds to the price of the next. */
  barPriceStep: number;
  /** The size of hold that it is best fitted into. */
  roomTiles: number;
  /** How many of a crew of this size are stationed at it. */
  posts: Claims<number | ((crewSize: number) => number)>;
  /** Idle crew mend the highest first. */
  repairUrgency: number;

  /** What it gets before the rest, if the reactor cannot give a ship its usual power as a fight begins. */
  vitalBars: number;
  /** Its bars in each preset that a ship starts with. The player's presets then go on to `spare`. */
  presets: Record<PresetId | 'spare', Claims>;
  /**
   * Its bars in each of a captain's stances. `first` comes before any stance, and `spare` after. What a system that
   * needs no power claims is left spare.
   */
  stances: Record<'first' | Stance | 'spare', Claims<Wanted>>;

  /** What the forecast makes of an enemy's, when Sensors cannot see it. */
  guess: {
    /** Its size, which is never taken to be less than the bars in use. */
    bars: (reactor: number, random: Random, inUse: number) => number;
    /** The bars that it must have to do what it is seen to, their turn for power, and whether they may be broken. */
    inUse?: { bars: (seen: ShipSummary) => number; turn: number; mayBeBroken?: boolean };
    /** Whether its timed effect is seen to be on. */
    isRunning?: (summary: FightSummary) => boolean;
    /** Sets any state of its own. This is called whether Sensors see it or not. */
    restore?: (system: System, seen: ShipSummary, enemy: Combatant, random: Random) => void;
  };
}

export interface SystemDefinition<Id extends SystemId = SystemId> extends Parts {
  id: Id;
  orders: (Orders & { commands: readonly SystemCommandSchema[] }) | null;
}

type CommandIn<Schema extends SystemCommandSchema> = Extract<
  ShipCommand,
  { kind: Schema['shape']['kind']['_zod']['output'] }
>;

export function defineSystem<Id extends SystemId, Schema extends SystemCommandSchema>({
  orders,
  ...parts
}: Parts & {
  id: Id;
  orders: (Orders<CommandIn<Schema>> & { commands: readonly Schema[] }) | null;
}): SystemDefinition<Id> {
  if (!orders) return { ...parts, orders };
  const kinds = kindsOf(orders.commands);
  const isOwn = (command: ShipCommand): command is CommandIn<Schema> => kinds.includes(command.kind);
  const rule: Orders['rule'] = (combatant, command) =>
    isOwn(command) ? orders.rule(combatant, command) : `The system ${parts.id} takes no such order.`;
  return { ...parts, orders: { ...orders, rule } };
}

export function kindsOf(commands: readonly SystemCommandSchema[]): ShipCommand['kind'][] {
  return commands.flatMap(({ shape }) => [...shape.kind.def.values]);
}

/** For `guess.bars`: a system that has one bar, or two on a bigger ship. */
export function oneOrTwoBars(reactor: number, random: Random): number {
  return random.chance(reactor * 3) ? 2 : 1;
}
