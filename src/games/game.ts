import type * as z from 'zod/mini';
import type { Packs } from '../content/packs/lists';
import type { TextFile } from '../content/reader/text';
import type { BotView, Message, Simulation } from '../kernel/contract';
import type { Run } from '../kernel/run';
import type { OptionReader } from './options';

/** A simulation with all that is needed to play it from files and by a bot. */
export interface Rulebook<Setup = unknown, State = unknown, Command = Message, Event = Message, Summary = unknown> {
  readonly simulation: Simulation<Setup, State, Command, Event, Summary>;
  readonly commandSchema: z.ZodMiniType<Command>;
  readonly stateSchema: z.ZodMiniType<State>;
  /** The part of the setup that a state is built on. Files carry it, so that they outlast changes to the content. */
  readonly savedSetupSchema?: z.ZodMiniType<Partial<Setup>>;
  /** In place of its simulation's, for a game that was not touched by every change to that. */
  readonly rulesVersion?: number;
  /** It plays the same in every version, whatever becomes of the simulation that it shares. */
  readonly isFixed?: true;
  /** The speeds that it can be watched at. */
  readonly speeds: readonly number[];
  veteran(this: void, view: BotView<Summary, Command>): Command[];
  /** A bot that plays every fight alike, for the games that have one. */
  rote?(this: void, view: BotView<Summary, Command>): Command[];
  /** How things stand, in a line for people. */
  headline(summary: Summary): string;
  /** How the game came out for the player, if its outcome does not say. */
  verdict?(summary: Summary): string;
  /** Figures for a batch to report, by name: each is a top and a bottom, summed over the runs and then divided. */
  ratios?(summary: Summary): Record<string, [number, number]>;
}

/** How to set the same game up again. */
export interface Recipe {
  scenario: string;
  options: Record<string, string>;
  /** The scenario file, if the game came from one. */
  file?: TextFile;
  /** The packs that its setup needs, if any. */
  packs?: TextFile[];
}

export interface Game extends Rulebook {
  readonly recipe: Recipe;
  readonly setup: unknown;
  /** Given if its setup came from a file and is not today's: the game that a restart begins. */
  readonly today?: Game;
}

export type GameRun = Run<Game>;

export interface ScenarioFile {
  /** All of the file but its header. */
  read<Value>(schema: z.ZodMiniType<Value>): Value;
}

/** What a scenario's module exports. */
export interface ScenarioModule<Setup = unknown> {
  readonly rulebook: Rulebook<Setup>;
  setUp(options: OptionReader, packs: Packs): Setup;
  /** Throws a `Problem` for anything that the file's schema cannot catch. */
  setUpFromFile?(file: ScenarioFile, options: OptionReader, packs: Packs): Setup;
}
