import { SHIP_UNLOCKS } from '../../../content/feat-content';
import { SHIP_CONTENT } from '../../../content/ship-content';
import { SECTORS } from '../../../content/voyage-content';
import type { Progress } from '../../../store/profile/progress';
import { Medal } from '../../art/honours/Medal';
import { WarePicture } from '../../art/wares/WarePicture';
import { PALETTE } from '../../theme/palette';
import { tint } from '../../theme/tint';
import { Card, Cards } from './Card';
import { ENEMIES, SHIPS } from './contents';
import { Feats, featsOf } from './Feats';
import styles from './Logbook.module.css';
import { ShipPicture } from './ShipPicture';

export interface PageProps {
  progress: Progress;
}

function metFirst<Thing>(things: readonly Thing[], isMet: (thing: Thing) => boolean): Thing[] {
  return things.toSorted((a, b) => Number(isMet(b)) - Number(isMet(a)));
}

export function ShipsPage({ progress: { lockedShips, feats } }: PageProps) {
  return (
    <Cards label="Ships" size="large">
      {SHIPS.map((ship) => {
        const { id, name, description, look } = ship;
        const hint = lockedShips.has(id) && SHIP_UNLOCKS.find((unlock) => unlock.ship === id)?.hint;
        return (
          <Card key={id} name={name} colour={look.accent} isMet={!hint} picture={<ShipPicture ship={ship} />}>
            <p>{hint ? <em>Locked. {hint}</em> : description}</p>
            <span className={styles.medals}>
              {featsOf(id).map((feat) => (
                <Medal key={feat.id} colour={look.accent} isEarned={feats.has(feat.id)} />
              ))}
            </span>
          </Card>
        );
      })}
    </Cards>
  );
}

export function FeatsPage({ progress }: PageProps) {
  return (
    <div className={styles.shelves}>
      {SHIPS.map((ship) => (
        <section key={ship.id} data-met={!progress.lockedShips.has(ship.id)} style={tint(ship.look.accent)}>
          <div className={styles.picture}>
            <ShipPicture ship={ship} />
          </div>
          <h3>{ship.name}</h3>
          <Feats ship={ship} progress={progress} />
        </section>
      ))}
    </div>
  );
}

export function EnemiesPage({ progress }: PageProps) {
  return (
    <Cards label="Enemies" size="small">
      {metFirst(ENEMIES, ({ spec }) => progress.enemies.has(spec.id)).map(({ spec, tier, sectors, captain }) => {
        const isMet = progress.enemies.has(spec.id);
        const home = SECTORS.find(({ id }) => id === sectors[0]);
        const where = home?.flag && !isMet ? 'Off the charts' : (home?.name ?? 'Anywhere');
        return (
          <Card
            key={spec.id}
            name={isMet ? spec.name : 'Not yet fought'}
            colour={home?.colour ?? PALETTE.theirs}
            isMet={isMet}
            picture={<ShipPicture ship={spec} isEnemy />}
          >
            <small>{[`Tier ${tier}`, where, isMet && captain?.name].filter(Boolean).join(' · ')}</small>
            {isMet && <p>{spec.description}</p>}
          </Card>
        );
      })}
    </Cards>
  );
}

export function AugmentsPage({ progress }: PageProps) {
  return (
    <Cards label="Augments" size="small">
      {metFirst(SHIP_CONTENT.augments, ({ id }) => progress.augments.has(id)).map((spec) => {
        const isMet = progress.augments.has(spec.id);
        return (
          <Card
            key={spec.id}
            name={isMet ? spec.name : 'Not yet carried'}
            colour={PALETTE.ion}
            isMet={isMet}
            picture={<WarePicture ware={{ kind: 'augment', spec }} isOnShow={isMet} />}
          >
            {isMet && <p>{spec.description}</p>}
          </Card>
        );
      })}
    </Cards>
  );
}
