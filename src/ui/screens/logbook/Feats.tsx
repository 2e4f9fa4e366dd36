import { FEATS, SHIP_UNLOCKS } from '../../../content/feat-content';
import { SHIP_CONTENT } from '../../../content/ship-content';
import type { ShipDesign } from '../../../sims/ship/schema';
import type { Progress } from '../../../store/profile/progress';
import { Medal } from '../../art/honours/Medal';
import styles from './Feats.module.css';

export const featsOf = (ship: string) => FEATS.filter((feat) => feat.ship === ship);

/** The name of the locked ship that a feat would open. */
export function prizeFor(feat: string, { lockedShips }: Progress): string | undefined {
  const unlock = SHIP_UNLOCKS.find((other) => other.feat === feat && lockedShips.has(other.ship));
  return SHIP_CONTENT.ships.find(({ id }) => id === unlock?.ship)?.name;
}

export function Feats({ ship, progress }: { ship: Pick<ShipDesign, 'id' | 'name' | 'look'>; progress: Progress }) {
  return (
    <ul aria-label={`Feats of the ${ship.name}`} className={styles.feats}>
      {featsOf(ship.id).map(({ id, name, description, goal }) => {
        const isEarned = progress.feats.has(id);
        const best = Math.min(goal, progress.bestAt.get(id) ?? 0);
        const prize = prizeFor(id, progress);
        return (
          <li key={id} data-earned={isEarned}>
            <Medal colour={ship.look.accent} isEarned={isEarned} />
            <b>{name}</b> <small>{isEarned ? 'Earned' : best > 0 && `Best: ${best} of ${goal}`}</small>
            <p>
              {description} {prize && <em>Opens the {prize}.</em>}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
