import { Lock } from 'lucide-react';
import { useState } from 'react';
import { RANKS } from '../../../../content/rule-content';
import { counted } from '../../../../kernel/words';
import { RankBadge } from '../../../art/honours/RankBadge';
import { Button } from '../../../widgets/Button';
import { Dialog } from '../../../widgets/dialogs/Dialog';
import { useOpen, usePlans, useRank } from './plans';
import styles from './RankPicker.module.css';

export const howToOpenRank = (rank: number) => (rank === 1 ? 'Win on Hard' : `Win at rank ${rank - 1}`);

/** A card under the difficulties, and the ladder that it opens. */
export function RankPicker() {
  const [isOpen, setOpen] = useState(false);
  const highest = useOpen().rank;
  const picked = useRank();
  const note =
    picked > 0
      ? `Hard + ${counted(picked, 'rule')}`
      : highest > 0
        ? `${highest} of ${RANKS.length} open`
        : howToOpenRank(1);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        data-picked={picked > 0}
        className={styles.card}
        onClick={() => setOpen(true)}
      >
        <b>{picked > 0 ? `Rank ${picked}` : 'Ranks'}</b> <span>{note}</span>
        {highest > 0 ? <RankBadge rank={picked || highest} /> : <Lock size={14} />}
      </button>
      {isOpen && <Ladder highest={highest} picked={picked} onClose={() => setOpen(false)} />}
    </>
  );
}

function Ladder({ highest, picked, onClose }: { highest: number; picked: number; onClose: () => void }) {
  return (
    <Dialog
      title="Ranks"
      description="A rank is Hard, with its own rule and those of every rank below it. A win opens the next."
      className={styles.dialog}
      onDismiss={onClose}
    >
      <div role="radiogroup" aria-label="Rank" tabIndex={highest === 0 ? 0 : undefined} className={styles.ladder}>
        {RANKS.map(({ id, name, description }, index) => {
          const rank = index + 1;
          const state =
            rank <= picked ? 'In force' : rank === highest + 1 ? howToOpenRank(rank) : rank > highest && 'Locked';
          return (
            <label key={id} data-holds={rank <= picked} className={styles.rung}>
              <input
                type="radio"
                name="rank"
                disabled={rank > highest}
                checked={rank === picked}
                onChange={() => usePlans.setState({ rank })}
              />
              <RankBadge rank={rank} />
              <b>
                {rank}. {name}
              </b>{' '}
              <small>{state}</small> <span>{description}</span>
            </label>
          );
        })}
      </div>
      <Button hint="cancel" onClick={onClose}>
        Close
      </Button>
    </Dialog>
  );
}
