import { useCallback } from 'react';
import type { Interlude } from '../../../../sims/voyage/view/summary';
import { paintBust } from '../../../art/faces/paint-face';
import { TraitEmblem } from '../../../art/gear/TraitEmblem';
import { paintScene } from '../../../art/scenes/paint-scene';
import { Picture, type PicturePainter } from '../../../render/Picture';
import { useVoyage } from '../connection';
import styles from './Outside.module.css';
import { paintShip } from './paint-ship';
import { pictureOf } from './picture';
import { speakerOf } from './speaker';
import { useSubject } from './useSubject';

interface OutsideProps {
  interlude: Interlude;
  isArriving: boolean;
  className?: string;
}

/** The ship and what it faces. Each is painted once, and only CSS moves them. */
export function Outside({ interlude, isArriving, className = '' }: OutsideProps) {
  const setup = useVoyage((game) => game.setup);
  const place = useVoyage(({ summary }) => `${interlude.map.sector.id} ${summary.beacon}`);
  const subject = useSubject(interlude.subject);
  const paintOurs = useCallback<PicturePainter>((pen, size) => paintShip(pen, size, setup.ship, 'ours'), [setup]);
  const paintTheirs = useCallback<PicturePainter>(
    (pen, size) => {
      const picture = pictureOf(subject, setup, place);
      if ('ship' in picture) return paintShip(pen, size, picture.ship, picture.pose);
      const keeper = speakerOf(subject, setup)?.person;
      paintScene(pen, { x: 0, y: 0, ...size }, picture, keeper && ((own) => paintBust(own, keeper)));
    },
    [subject, setup, place],
  );
  const traits = setup.traits.filter(({ id }) => 'traits' in subject && subject.traits.includes(id));
  return (
    <div aria-hidden data-arriving={isArriving} className={`${styles.outside} ${className}`}>
      <div key={subject.kind} className={styles.theirs}>
        <Picture paint={paintTheirs} />
        <div className={styles.traits}>
          {traits.map(({ id, name, look }) => (
            <span key={id}>
              <TraitEmblem look={look} size={26} /> {name}
            </span>
          ))}
        </div>
      </div>
      <div className={styles.ours}>
        <Picture paint={paintOurs} />
      </div>
    </div>
  );
}
