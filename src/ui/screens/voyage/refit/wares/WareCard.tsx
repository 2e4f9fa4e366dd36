import type { ReactNode } from 'react';
import type { Thing } from '../../../../../sims/voyage/view/summary';
import { colourOf } from '../../../../art/wares/paint-ware';
import { tint } from '../../../../theme/tint';
import { Tooltip } from '../../../../widgets/Tooltip';
import { useInterlude } from '../../connection';
import { figuresOf } from './thing-words';
import { ThingPicture } from './ThingPicture';
import { useAsAboard } from './useAsAboard';
import { type Remark, wareWords } from './ware-words';
import styles from './WareCard.module.css';

interface WareCardProps {
  thing: Thing;
  name: string;
  /** Beside the name: its price, or its key. */
  tag?: ReactNode;
  remark?: Remark | null;
  isGone?: boolean;
  isPicked?: boolean;
  /** Without it, the card is only to be read. */
  onPick?: () => void;
}

/** A thing on show, with what it does in plain words. The exact figures are in its tooltip. */
export function WareCard({ thing, name, tag, remark, isGone, isPicked, onPick }: WareCardProps) {
  const holder = useInterlude()?.crew[0]?.sheet;
  const aboard = useAsAboard()(thing);
  const { sort, gist, details, flavour } = wareWords(aboard, holder);
  const rarity = ('rarity' in thing.spec && thing.spec.rarity) || 'common';
  const looks = { className: styles.card, style: tint(colourOf(thing)), 'data-gone': isGone };
  const face = (
    <>
      <span className={styles.heading}>
        <b>{name}</b> {tag}
      </span>{' '}
      <span data-part="art" className={styles.art}>
        <ThingPicture thing={thing} name={name} isOnShow />
        <span data-part="aside" className={styles.sort}>
          {sort}
        </span>
        {rarity !== 'common' && <span role="img" aria-label={rarity} data-rarity={rarity} className={styles.gems} />}
      </span>{' '}
      {flavour && (
        <i data-part="aside" className={styles.flavour}>
          {flavour}
        </i>
      )}{' '}
      <span data-part="gist" className={styles.gist}>
        {gist}
      </span>{' '}
      {details && (
        <span data-part="aside" className={styles.details}>
          {details}
        </span>
      )}{' '}
      {remark && (
        <span data-warning={remark.isWarning} className={styles.remark}>
          {remark.words}
        </span>
      )}
    </>
  );
  return (
    <Tooltip title={rarity === 'common' ? name : `${name} (${rarity})`} body={holder && figuresOf(aboard, holder)}>
      {onPick ? (
        <button type="button" aria-pressed={isPicked} onClick={onPick} {...looks}>
          {face}
        </button>
      ) : (
        <div tabIndex={0} {...looks}>
          {face}
        </div>
      )}
    </Tooltip>
  );
}
