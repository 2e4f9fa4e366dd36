import { type ExpectedHit, oddsOfHits } from '../../../../../sims/ship/view/preview';

/** What the weapons aimed at one room can expect. Brief words leave room for the tags of other rooms. */
export function oddsWords(hits: ExpectedHit[], isBrief = false): string {
  const { hitPercent, shots, through, damage } = oddsOfHits(hits);
  if (shots === 0) return 'Cannot fire';
  if (isBrief) return `${hitPercent}% · ${through}/${shots}`;
  if (hits.every(({ weapon }) => weapon.class === 'beam'))
    return through > 0 ? `Cannot miss · ${through} of ${shots} rooms · ${damage} damage` : 'Shields stop the beam';
  if (shots === 1) return `${hitPercent}% · ${through > 0 ? 'gets through' : 'shields stop it'}`;
  return `${hitPercent}% each · ${through} of ${shots} get through`;
}
