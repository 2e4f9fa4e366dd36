import { useCallback } from 'react';
import { endingsWith, flagshipsWith } from '../../../content/flagship-content';
import { resolveFlagship } from '../../../content/resolve/flagship';
import { SHIP_CONTENT } from '../../../content/ship-content';
import { itemAt } from '../../../kernel/lists';
import { Picture, type PicturePainter } from '../../render/Picture';
import { PALETTE } from '../../theme/palette';
import { paintFate } from '../voyage/ending/paint-ending';
import { Card, Cards } from './Card';
import { SHIPS } from './contents';
import styles from './Logbook.module.css';
import type { PageProps } from './pages';

const DEFEATS = ['guns', 'fire', 'air', 'adrift'] as const;
const FLAGSHIPS = flagshipsWith([]).map((entry) => ({
  ...itemAt(resolveFlagship(entry, SHIP_CONTENT).phases, 0).spec,
  id: entry.id,
}));

export function EndingsPage({ progress: { voyages } }: PageProps) {
  return (
    <Cards label="Endings" size="large">
      {endingsWith([]).map(({ id, name }) => {
        const met = voyages.filter(({ details }) => details?.ending === id);
        const [first] = met;
        const isDefeat = DEFEATS.some((fate) => fate === id);
        return (
          <Card
            key={id}
            name={name}
            colour={isDefeat ? PALETTE.harm : PALETTE.warn}
            isMet={first !== undefined}
            picture={first ? <EndingPicture id={id} ship={first.ship} /> : <span className={styles.query}>?</span>}
          >
            <p>
              {first
                ? `${met.length === 1 ? 'Once,' : `${met.length} times, first`} in the ${first.shipName}.`
                : 'Not yet.'}
            </p>
          </Card>
        );
      })}
    </Cards>
  );
}

function EndingPicture({ id, ship }: { id: string; ship: string }) {
  const paint = useCallback<PicturePainter>(
    (pen, size) =>
      paintFate(pen, size, {
        fate: DEFEATS.find((fate) => fate === id) ?? 'victory',
        ship: SHIPS.find((other) => other.id === ship) ?? itemAt(SHIPS, 0),
        flagship: FLAGSHIPS.find((flagship) => id === `victory_${flagship.id}`) ?? itemAt(FLAGSHIPS, 0),
      }),
    [id, ship],
  );
  return <Picture paint={paint} />;
}
