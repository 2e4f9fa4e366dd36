import type { ReactNode } from 'react';
import { range } from '../../../../../kernel/lists';
import { counted } from '../../../../../kernel/words';
import type { Thing } from '../../../../../sims/voyage/view/summary';
import { colourOf } from '../../../../art/wares/paint-ware';
import { tint } from '../../../../theme/tint';
import { Tooltip } from '../../../../widgets/Tooltip';
import { useInterlude } from '../../connection';
import { figuresOf } from './thing-words';
import styles from './ThingCard.module.css';
import { ThingPicture } from './ThingPicture';
import { useAsAboard } from './useAsAboard';
import { wareWords } from './ware-words';

interface CardProps {
  name: string;
  mark: ReactNode;
  colour: string;
  facts: ReactNode;
  /** For the tooltip. */
  lore: string;
  /** A line under the facts. */
  remark?: string | null;
  /** Its buttons. */
  children?: ReactNode;
}

export function Card({ name, mark, colour, facts, lore, remark, children }: CardProps) {
  return (
    <li aria-label={name} className={styles.card} style={tint(colour)}>
      <span className={styles.mark}>{mark}</span>
      <Tooltip title={name} body={lore}>
        <div tabIndex={0} className={styles.words}>
          <b>{name}</b> <div className={styles.facts}>{facts}</div>{' '}
          {remark && <p className={styles.remark}>{remark}</p>}
        </div>
      </Tooltip>
      <div className={styles.buttons}>{children}</div>
    </li>
  );
}

interface ThingCardProps extends Pick<CardProps, 'remark' | 'children'> {
  thing: Thing;
  name?: string;
}

export function ThingCard({ thing, name = thing.spec.name, ...rest }: ThingCardProps) {
  const holder = useInterlude()?.crew[0]?.sheet;
  const aboard = useAsAboard()(thing);
  const { gist, details } = wareWords(aboard, holder);
  const facts = (
    <>
      {'draw' in thing.spec && `${counted(thing.spec.draw, 'bar')} · `}
      {gist} <span className={styles.details}>{details}</span>
    </>
  );
  const lore = holder ? figuresOf(aboard, holder) : '';
  return (
    <Card
      name={name}
      mark={<ThingPicture thing={thing} />}
      colour={colourOf(thing)}
      facts={facts}
      lore={lore}
      {...rest}
    />
  );
}

export function EmptySlots({ count }: { count: number }) {
  return range(count).map((slot) => (
    <li key={slot} className={styles.empty}>
      Empty
    </li>
  ));
}
