import type { OwnShipSummary, OwnWeaponSummary } from '../../../../../sims/ship/view/summary';
import { oddsAtRoom } from '../../../../../sims/ship/view/preview';

/** What these weapons, aimed at one room, can expect. */
export function oddsWords(ship: OwnShipSummary, aimed: OwnWeaponSummary[]): string {
  const odds = oddsAtRoom(ship, aimed);
  if (!odds) return 'Cannot fire';
  const { hitPercent, shots, through, damage, isBeamsAlone } = odds;
  if (isBeamsAlone) return through > 0 ? `Cannot miss · ${damage} damage` : 'Shields stop the beam';
  if (shots === 1) return `${hitPercent}% · ${through > 0 ? 'gets through' : 'shields stop it'}`;
  return `${hitPercent}% each · ${through} of ${shots} get through`;
}
