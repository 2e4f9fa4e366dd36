// What the player is told of a trait's rules: always made from them.
import { counted } from '../../../kernel/words';
import { ruleWords } from '../modifiers/words';
import type { TraitDesign, TraitSpec } from '../schema';
import { SYSTEMS } from '../systems/list';

export function traitWords(trait: TraitDesign | TraitSpec): string[] {
  const { fits = {}, shares, prize } = trait;
  const fitted = fits.systems?.map(({ id, bars }) => `${counted(bars, 'bar')} of ${SYSTEMS[id].name}`);
  return [
    fitted?.length && `It has at least ${fitted.join(' and ')}.`,
    fits.drones && 'It flies drones.',
    fits.weapons !== undefined && `It mounts at most ${counted(fits.weapons, 'weapon')}.`,
    fits.crew === 'none' && 'It has no crew, and never surrenders.',
    shares && `Half of the bars of ${SYSTEMS[shares].name} are in its room, and can be broken only there.`,
    ...ruleWords(trait),
    prize && `${prize.whole ? 'Taking it without destroying it' : 'Beating it'} pays ${prize.scrap} more scrap.`,
  ].filter((words) => typeof words === 'string');
}
