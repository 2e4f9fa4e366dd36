import { useCallback } from 'react';
import type { Sector } from '../../../../sims/voyage/schema';
import { paintSky } from '../../../art/skies/paint-sky';
import { actionAt } from '../../../input/bindings';
import { Picture, type PicturePainter } from '../../../render/Picture';
import { tint } from '../../../theme/tint';
import { CommandButton } from '../CommandButton';
import { useVoyage } from '../connection';
import { ruleWordsOf, traitsOf } from '../map/sector-words';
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
        <span className={styles.note}>
          {ruleWordsOf(sector)} {traitsOf(sector, hazards)}
        </span>
      </span>
    </CommandButton>
  );
}
