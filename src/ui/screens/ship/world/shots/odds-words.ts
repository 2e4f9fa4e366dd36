import { sumOf } from '../../../../../kernel/lists';
import type { Odds, OwnShipSummary, OwnWeaponSummary } from '../../../../../sims/ship/view/summary';

const isWorking = ({ status }: OwnWeaponSummary) => ['charging', 'full', 'draining'].includes(status);

/** What these weapons, aimed at one room, can expect. */
export function oddsWords(ship: OwnShipSummary, aimed: OwnWeaponSummary[]): string {
  const working = aimed.filter(isWorking);
  if (working.length === 0) return 'Cannot fire';
  const isVolley = working.length > 1 && ship.weapons.filter(isWorking).every(({ hold }) => hold);
  const { hitPercent, shots, through, damage } = isVolley ? ship.volley : oneByOne(working.map(({ odds }) => odds));
  if (!isVolley && working.every((weapon) => weapon.class === 'beam'))
    return through > 0 ? `Cannot miss · ${damage} damage` : 'Shields stop the beam';
  if (shots === 1) return `${hitPercent}% · ${through > 0 ? 'gets through' : 'shields stop it'}`;
  return `${hitPercent}% each · ${through} of ${shots} get through`;
}

/** Weapons that fire as they fill each meet the shields alone. */
function oneByOne(all: Odds[]): Odds {
  const shots = sumOf(all, (odds) => odds.shots);
  return {
    shots,
    hitPercent: Math.round(sumOf(all, (odds) => odds.hitPercent * odds.shots) / shots),
    through: sumOf(all, (odds) => odds.through),
    damage: sumOf(all, (odds) => odds.damage),
  };
}
