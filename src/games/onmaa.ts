import { PROLOGUE } from '../content/prologue-content';
import type { PrologueSetup } from '../sims/tutorial/schema';

export { rulebook } from './tutorial';

export function setUp(): PrologueSetup {
  return { ...PROLOGUE, phase: 'opening_battle', battleOnly: true };
}
