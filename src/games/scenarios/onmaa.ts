import { PROLOGUE } from '../../content/prologue-content';
import type { PrologueSetup } from '../../sims/prologue/schema';
import { rulebook as prologueRulebook } from './prologue';

export const rulebook = { ...prologueRulebook, rulesVersion: 1 };

export function setUp(): PrologueSetup {
  return { ...PROLOGUE, phase: 'opening_battle', battleOnly: true };
}
