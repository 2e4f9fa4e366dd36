import { capitalised, counted } from '../../../../kernel/words';
import type { HazardSpec } from '../../../../sims/ship/schema';
import { ruleChangeWords } from '../../../../sims/voyage/rule-changes';
import type { Sector } from '../../../../sims/voyage/schema';
import { byId } from '../../../../sims/voyage/store/catalogue';

export function ruleWordsOf({ rule }: Sector): string {
  return rule ? `${rule.name}. ${ruleChangeWords(rule)}` : '';
}

export function traitsOf({ shape, beacons, hazards, fleetPacePercent }: Sector, known: HazardSpec[]): string {
  const traits = [
    shape?.name,
    // Their number goes with the size of the map, which is not drawn yet.
    `about ${counted(beacons.hostile, 'hostile ship')}`,
    counted(beacons.store, 'store'),
    beacons.derelict > 0 && counted(beacons.derelict, 'derelict'),
    ...new Set(hazards.map((hazard) => byId(known, hazard).name.toLowerCase())),
    fleetPacePercent !== 100 && `a ${fleetPacePercent > 100 ? 'faster' : 'slower'} fleet`,
  ];
  return capitalised(traits.filter(Boolean).join(' · '));
}
