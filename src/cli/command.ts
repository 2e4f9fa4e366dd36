import type { Arguments, FlagName } from './flags';
import type { Output } from './output';

export const EXIT_DONE = 0;
export const EXIT_NOT_VERIFIED = 1;
export const EXIT_BAD_INPUT = 2;

export interface CliCommand {
  name: string;
  /** What follows the name. */
  usage: string;
  help: string;
  flags: readonly FlagName[];
  /** The fewest and the most plain arguments. */
  positionals: readonly [number, number];
  /** Resolves to the exit status. */
  run(args: Arguments, output: Output): Promise<number>;
}
