import type { ReactNode } from 'react';
import { RANKS } from '../../../content/rule-content';
import { DIFFICULTY_LEVELS } from '../../../content/voyage-content';
import type { LoggedVoyage } from '../../../store/profile/format';
import { RankBadge } from '../../art/honours/RankBadge';
import text from '../../theme/text.module.css';
import { SHIPS } from './contents';
import styles from './Logbook.module.css';
import type { PageProps } from './pages';
import { ShipPicture } from './ShipPicture';

interface Row {
  name: string;
  picture?: ReactNode;
  isOpen: boolean;
  voyages: LoggedVoyage[];
}

export function RecordPage({ progress: { voyages, lockedShips, rank: highest } }: PageProps) {
  const names = new Map([
    ...SHIPS.map(({ id, name }) => [id, name] as const),
    ...voyages.map(({ ship, shipName }) => [ship, shipName] as const),
  ]);
  const byShip = [...names].map(([id, name]): Row => {
    const spec = SHIPS.find((ship) => ship.id === id);
    const flown = voyages.filter(({ ship }) => ship === id);
    return {
      name: spec?.name ?? name,
      picture: spec && <ShipPicture ship={spec} />,
      isOpen: !lockedShips.has(id),
      voyages: flown,
    };
  });
  const byRank: Row[] = [
    ...DIFFICULTY_LEVELS.map(({ id, name }) => ({
      name,
      isOpen: true,
      voyages: voyages.filter(({ difficulty, rank }) => difficulty === id && rank === 0),
    })),
    ...RANKS.map((_, index) => ({
      name: `Rank ${index + 1}`,
      picture: <RankBadge rank={index + 1} />,
      isOpen: index < highest,
      voyages: voyages.filter(({ rank }) => rank === index + 1),
    })),
  ];
  return (
    <div className={styles.record}>
      <Rates heading="Ship" rows={byShip} />
      <Rates heading="Rank" rows={byRank} />
    </div>
  );
}

function Rates({ heading, rows }: { heading: string; rows: Row[] }) {
  return (
    <table aria-label={`Wins by ${heading.toLowerCase()}`} data-of={heading}>
      <thead>
        <tr className={text.caption}>
          {[heading, 'Won', 'Win rate', 'Best score'].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, picture, isOpen, voyages }, index) => {
          const wins = voyages.filter(({ outcome }) => outcome === 'victory').length;
          const rate = `${Math.round((100 * wins) / voyages.length)}%`;
          return (
            <tr key={index} data-met={isOpen || voyages.length > 0}>
              <th scope="row">
                <div>
                  <span className={styles.thumb}>{picture}</span>
                  {name}
                </div>
              </th>
              {voyages.length === 0 ? (
                <td colSpan={3} className={text.note}>
                  {isOpen ? 'Not yet flown' : 'Locked'}
                </td>
              ) : (
                <>
                  <td>{`${wins} of ${voyages.length}`}</td>
                  <td>
                    <div>
                      <span className={styles.bar}>
                        <i style={{ width: rate }} />
                      </span>
                      {rate}
                    </div>
                  </td>
                  <td>{Math.max(...voyages.map(({ score }) => score))}</td>
                </>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
