import { useCallback } from 'react';
import { counted } from '../../../../kernel/words';
import type { HazardSpec } from '../../../../sims/ship/schema';
import { byId } from '../../../../sims/voyage/store/catalogue';
import type { Sector } from '../../../../sims/voyage/schema';
import { paintSky } from '../../../art/skies/paint-sky';
import { actionAt } from '../../../input/bindings';
import { Picture, type PicturePainter } from '../../../render/Picture';
import { tint } from '../../../theme/tint';
import { CommandButton } from '../CommandButton';
import { useVoyage } from '../connection';
import styles from './Choice.module.css';

export function SectorCard({ sector, index }: { sector: Sector; index: number }) {
  const hazards = useVoyage(({ setup }) => setup.hazards);
  const glimpse = useCallback<PicturePainter>((pen, size) => paintSky(pen, size, sector), [sector]);
  return (
    <CommandButton
      isChoice
      command={{ kind: 'choose_sector', sector: sector.id }}
      hint={actionAt('choice', index)}
      className={`${styles.choice} ${styles.sector}`}
      style={tint(sector.colour)}
    >
      <span className={styles.glimpse}>
        <Picture paint={glimpse} />
      </span>
      <span className={styles.offer}>
        <span className={styles.label}>{sector.name}</span>{' '}
        <span className={styles.character}>{sector.description}</span>{' '}
        <span className={styles.note}>{traitsOf(sector, hazards).join(' · ')}</span>
      </span>
    </CommandButton>
  );
}

function traitsOf({ beacons, hazards, fleetPacePercent }: Sector, known: HazardSpec[]): string[] {
  return [
    // Their number goes with the size of the map, which is not drawn yet.
    `about ${counted(beacons.hostile, 'hostile ship')}`,
    counted(beacons.store, 'store'),
    beacons.derelict > 0 && counted(beacons.derelict, 'derelict'),
    ...new Set(hazards.map((hazard) => byId(known, hazard).name.toLowerCase())),
    fleetPacePercent !== 100 && `a ${fleetPacePercent > 100 ? 'faster' : 'slower'} fleet`,
  ].filter((trait) => trait !== false);
}
