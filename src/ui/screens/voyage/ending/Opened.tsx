import { type ReactNode, useMemo } from 'react';
import { FEATS, SHIP_UNLOCKS } from '../../../../content/feat-content';
import { RANKS } from '../../../../content/rule-content';
import { SHIP_CONTENT } from '../../../../content/ship-content';
import { outfittedShip } from '../../../../content/voyage-content';
import type { Goal, News } from '../../../../store/profile/format';
import { Medal } from '../../../art/honours/Medal';
import { RankBadge } from '../../../art/honours/RankBadge';
import { PALETTE } from '../../../theme/palette';
import text from '../../../theme/text.module.css';
import { Panel } from '../../../widgets/Panel';
import { Pips } from '../../../widgets/Pips';
import { ShipPicture } from '../../logbook/ShipPicture';
import { howToOpenRank } from '../hangar/RankPicker';
import styles from './Opened.module.css';

/** With more than this, each is only a line. */
const MOST_IN_FULL = 2;

interface Prize {
  name: string;
  kind: string;
  words: string;
  picture: ReactNode;
}

export const shipsIn = ({ ships }: News) => SHIP_CONTENT.ships.filter(({ id }) => ships.includes(id));

/** What this voyage opened, and the nearest thing still to earn. */
export function Opened({ news }: { news: News }) {
  const prizes = useMemo(() => prizesIn(news), [news]);
  const nearest = news.nearest && { ...news.nearest, ...wordsFor(news.nearest) };
  if (prizes.length === 0 && !nearest?.name) return null;
  return (
    <Panel aria-label="Earned" className={styles.opened}>
      {prizes.length > 0 && (
        <>
          <h2 className={text.caption}>This voyage opened</h2>
          <ul aria-label="This voyage opened" data-many={prizes.length > MOST_IN_FULL}>
            {prizes.map(({ name, kind, words, picture }) => (
              <li key={name} title={words}>
                <div className={styles.picture}>{picture}</div>
                <h3>
                  {name} <small>{kind}</small>
                </h3>
                <p>{words}</p>
              </li>
            ))}
          </ul>
        </>
      )}
      {nearest?.name && (
        <div className={styles.nearest}>
          <h2>
            <span className={text.caption}>Nearest {nearest.kind}</span> {nearest.name}
          </h2>
          <b className={text.figure}>{`${nearest.progress} of ${nearest.goal}`}</b>
          <Pips label={nearest.name} value={nearest.progress} most={nearest.goal} />
          <p>{nearest.words}</p>
        </div>
      )}
    </Panel>
  );
}

function prizesIn(news: News): Prize[] {
  const { rank, feats } = news;
  const rule = rank === null ? undefined : RANKS[rank - 1];
  return [
    ...shipsIn(news).map(({ id, name, description }) => ({
      name,
      kind: 'New ship',
      words: description,
      picture: <ShipPicture ship={outfittedShip(id, [])} />,
    })),
    ...(rank && rule
      ? [{ name: `Rank ${rank}`, kind: rule.name, words: rule.description, picture: <RankBadge rank={rank} /> }]
      : []),
    ...FEATS.filter(({ id }) => feats.includes(id)).map(({ name, description, ship }) => ({
      name,
      kind: 'Feat',
      words: description,
      picture: <Medal isEarned colour={shipWithId(ship)?.look.accent ?? PALETTE.ours} />,
    })),
  ];
}

const shipWithId = (ship: string) => SHIP_CONTENT.ships.find(({ id }) => id === ship);

/** A goal from a backup may name something that this release lacks. */
function wordsFor({ kind, id }: Goal): { name: string | undefined; words: string | undefined } | undefined {
  if (kind === 'ship') return { name: shipWithId(id)?.name, words: SHIP_UNLOCKS.find(({ ship }) => ship === id)?.hint };
  if (kind === 'rank') {
    const index = RANKS.findIndex((rule) => rule.id === id);
    return { name: RANKS[index]?.name, words: `${howToOpenRank(index + 1)}.` };
  }
  const feat = FEATS.find((other) => other.id === id);
  return feat && { name: feat.name, words: `${shipWithId(feat.ship)?.name}: ${feat.description}` };
}
