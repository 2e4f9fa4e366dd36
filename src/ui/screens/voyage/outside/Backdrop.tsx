import { useCallback } from 'react';
import { paintHazard, stampSky } from '../../../art/skies/paint-sky';
import { Picture, type PicturePainter } from '../../../render/Picture';
import { hazardAt, type MapLayout } from '../map/layout';
import styles from './Outside.module.css';

/** The sky behind a scene. It waits unseen behind the map, so that a jump seldom has to paint it. */
export function Backdrop({ layout, isShown }: { layout: MapLayout; isShown: boolean }) {
  const { sector } = layout.map;
  const hazard = hazardAt(layout.here, layout)?.look ?? 'none';
  const paint = useCallback<PicturePainter>(
    (pen, size) => {
      stampSky(pen, size, sector);
      paintHazard(pen, size, sector, hazard);
    },
    [sector, hazard],
  );
  return (
    <div className={styles.sky} style={{ visibility: isShown ? 'visible' : 'hidden' }}>
      <Picture paint={paint} />
    </div>
  );
}
