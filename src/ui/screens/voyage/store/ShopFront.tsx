import { type ReactNode, useCallback } from 'react';
import type { Keeper, Topic } from '../../../../content/keeper-content';
import { itemAt } from '../../../../kernel/lists';
import type { Mood } from '../../../../sims/crew/looks';
import { Face } from '../../../art/faces/Face';
import { Picture, type PicturePainter } from '../../../render/Picture';
import { useVoyage } from '../connection';
import { paintShopFront } from './paint-shop-front';
import styles from './ShopFront.module.css';
import type { Talk } from './useTalk';

const MOODS: Partial<Record<Topic, Mood>> = {
  greeting: 'kind',
  bought: 'glad',
  sold: 'sly',
  offer: 'weary',
  tooDear: 'stern',
};

interface ShopFrontProps {
  keeper: Keeper;
  talk: Talk;
  /** Of the awning. */
  colour: string;
  /** What stands on the counter. */
  children: ReactNode;
}

export function ShopFront({ keeper: { name, trade, species, dress }, talk, colour, children }: ShopFrontProps) {
  const { body, skin } = useVoyage(
    ({ setup }) => setup.species.find(({ id }) => id === species) ?? itemAt(setup.species, 0),
  );
  const paint = useCallback<PicturePainter>((pen, size) => paintShopFront(pen, size, colour, name), [colour, name]);
  return (
    <div className={styles.front}>
      <div className={styles.wall}>
        <Picture paint={paint} />
      </div>
      <div className={styles.keeper}>
        <Face body={body} skin={skin} seed={name} dress={dress} mood={MOODS[talk.topic] ?? 'sly'} size="fill" isBare />
      </div>
      <figure className={styles.speech}>
        <figcaption>
          {name}
          <span>, {trade}</span>
        </figcaption>
        <blockquote aria-live="polite">“{talk.line}”</blockquote>
      </figure>
      {children}
    </div>
  );
}
