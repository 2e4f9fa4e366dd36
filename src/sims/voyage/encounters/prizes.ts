// The prizes that an enemy's traits carry.
import type { ShipSpec } from '../../ship/schema';
import type { EventEffects, ReportLine, Win } from '../schema';

/** What a win pays on top of the usual, and a line for each prize, won or lost. */
export function prizesOf({ traits = [] }: ShipSpec, win: Win): { spoils: EventEffects[]; lines: ReportLine[] } {
  const prizes = traits.flatMap(({ name, prize }) =>
    prize ? { name, scrap: prize.scrap, isLoss: prize.whole && (win === 'destroyed' || win === 'overloaded') } : [],
  );
  return {
    spoils: prizes.flatMap(({ scrap, isLoss }) => (isLoss ? [] : { scrap })),
    lines: prizes.map(({ name, scrap, isLoss }) => ({
      about: 'scrap',
      text: `${name}: ${scrap} scrap ${isLoss ? 'burns with the wreck' : 'of this is its prize'}.`,
      isLoss,
    })),
  };
}
