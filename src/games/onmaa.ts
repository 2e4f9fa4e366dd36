import { PROLOGUE } from '../content/prologue-content';
import type { PrologueSetup } from '../sims/tutorial/schema';
import { rulebook as prologueRulebook } from './tutorial';

export const rulebook = { ...prologueRulebook, rulesVersion: 1 };

export function setUp(): PrologueSetup {
  return { ...PROLOGUE, phase: 'opening_battle', battleOnly: true };
}
