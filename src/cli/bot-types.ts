// The package's public types: what a bot is shown, and what it may answer, in each game.
import type { Status } from '../kernel/contract';
import type { DerelictCommand } from '../sims/derelict/schema';
import type { DerelictSummary } from '../sims/derelict/summary';
import type { MatchCommand } from '../sims/hockey/schema';
import type { MatchSummary } from '../sims/hockey/summary';
import type { ShipCommand } from '../sims/ship/schema';
import type { FightSummary } from '../sims/ship/view/summary';
import type { BattleCommand } from '../sims/battle/schema';
import type { ReportedBattle } from '../sims/battle/summary';
import type { PrologueCommand } from '../sims/prologue/schema';
import type { PrologueSummary } from '../sims/prologue/summary';
import type { VoyageCommand } from '../sims/voyage/schema';
import type { VoyageSummary } from '../sims/voyage/view/summary';
// Each system adds its own commands to `ShipCommand`.
import '../sims/ship/systems/definitions';

export interface View<Summary, Command> {
  /** Steps taken. */
  readonly t: number;
  readonly status: Status;
  /** All that a player can see. */
  readonly summary: Summary;
  /** Sensible commands now. While the game waits, the first is the default. */
  readonly choices: Command[];
  /** The commands that the `veteran` would send now. */
  readonly advice: Command[];
}

/** Asked before every step, and again for as long as the game waits. */
export type Bot<Summary = unknown, Command = { kind: string }> = (
  view: View<Summary, Command>,
) => Command[] | undefined;

export type ShipBot = Bot<FightSummary, ShipCommand>;
export type BattleBot = Bot<ReportedBattle, BattleCommand>;
export type DerelictBot = Bot<DerelictSummary, DerelictCommand>;
export type HockeyBot = Bot<MatchSummary, MatchCommand>;
export type PrologueBot = Bot<PrologueSummary, PrologueCommand>;
export type VoyageBot = Bot<VoyageSummary, VoyageCommand>;
