import { catalogueWith, monstersFrom, partyFrom } from '../../content/ground-content';
import type { Packs } from '../../content/packs/lists';
import { resolveBattle } from '../../content/resolve/battle';
import { DEEPEST, USUAL_DEPTH } from '../../sims/battle/setup/encounters';
import { type BattleSetup, battleFileSchema, VAULT_OBJECTIVES } from '../../sims/battle/schema';
import type { ScenarioFile } from '../game';
import type { OptionReader } from '../options';

export { battleRulebook as rulebook } from './battle-rulebook';

export function setUp(options: OptionReader, packs: Packs): BattleSetup {
  const catalogue = catalogueWith(packs);
  const depth = options.number('depth', { least: 1, most: DEEPEST, fallback: USUAL_DEPTH, whole: true });
  const objective = options.choice('objective', ['none', ...VAULT_OBJECTIVES], 'none');
  return {
    party: partyFrom(catalogue),
    monsters: monstersFrom(catalogue),
    depth,
    ...(objective !== 'none' && { objective }),
  };
}

export function setUpFromFile(file: ScenarioFile, _options: OptionReader, packs: Packs): BattleSetup {
  return { lineup: resolveBattle(file.read(battleFileSchema), catalogueWith(packs)) };
}
