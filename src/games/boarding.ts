import { CATALOGUE, MONSTERS, PARTY } from '../content/ground-content';
import { resolveBattle } from '../content/resolve-battle';
import { DEEPEST } from '../sims/tactics/encounters';
import { type BattleSetup, tacticsFileSchema } from '../sims/tactics/schema';
import type { ScenarioFile } from './game';
import type { OptionReader } from './options';

export { battleRulebook as rulebook } from './battle-rulebook';

export function setUp(options: OptionReader): BattleSetup {
  return {
    party: PARTY,
    monsters: MONSTERS,
    depth: options.number('depth', { least: 1, most: DEEPEST, fallback: 3, whole: true }),
  };
}

export function setUpFromFile(file: ScenarioFile): BattleSetup {
  return { lineup: resolveBattle(file.read(tacticsFileSchema), CATALOGUE) };
}
