import { ArrowLeft, ArrowLeftRight, Check } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import type { Side } from '../../../../sims/ship/schema';
import { systemOf } from '../../../../sims/ship/view/preview';
import type { FightSummary } from '../../../../sims/ship/view/summary';
import { useBox } from '../../../render/use-box';
import { Button } from '../../../widgets/Button';
import { useHold } from '../../../widgets/host';
import { useFight } from '../connection';
import { promptFor } from '../hud/advice/advice-words';
import { clearSelection, useSelection, wantsRoom } from '../selection';
import { OPPONENTS } from '../world/placement';
import { useCloseUp } from './close-up';
import styles from './CloseUp.module.css';
import { likeliestSpot, spotsFor } from './likeliest';

/** Shown while a finger is in use. Whatever it picks up brings the deck in question close. */
export function CloseUp() {
  const side = useCloseUp((store) => store.side);
  const ref = useRef<HTMLDivElement>(null);
  const stage = useBox(ref);
  useLayoutEffect(() => useCloseUp.setState({ stage }), [stage]);
  useLayoutEffect(() => {
    function follow(): void {
      const { selection } = useSelection.getState();
      useCloseUp.setState({ side: (wantsRoom(selection) && likeliestSpot(selection)?.side) || null });
    }
    follow();
    const stop = useSelection.subscribe(follow);
    return () => {
      stop();
      useCloseUp.setState({ side: null });
    };
  }, []);
  return (
    <>
      <div ref={ref} className={styles.stage} />
      {side && <Frame side={side} />}
    </>
  );
}

/** The rest of the fight is out of sight, so it waits. */
function Frame({ side }: { side: Side }) {
  useHold();
  const { selection } = useSelection();
  const prompt = useFight(({ summary }) => (selection && promptFor(selection, summary)) ?? lookWords(side, summary));
  const isDone = !selection || (selection.kind === 'weapons' && selection.from !== undefined);
  const other = OPPONENTS[side];
  return (
    <div role="group" aria-label="Close-up" className={styles.frame}>
      <Button data-cue="leave-close-up" className={styles.back} onClick={clearSelection}>
        {isDone ? <Check size={16} /> : <ArrowLeft size={16} />}
        {isDone ? 'Done' : 'Back'}
      </Button>
      <p role="status" className={styles.prompt}>
        {prompt} <span>The fight waits.</span>
      </p>
      {selection && spotsFor(selection).some((spot) => spot.side === other) && (
        <Button className={styles.other} onClick={() => useCloseUp.setState({ side: other })}>
          <ArrowLeftRight size={16} />
          {other === 'player' ? 'Your ship' : 'Their ship'}
        </Button>
      )}
    </div>
  );
}

function lookWords(side: Side, { player }: FightSummary): string {
  if (side === 'enemy') return 'You have no weapons to aim.';
  return `Tap one of the crew to pick them${systemOf(player, 'doors') ? ', or a door to open or shut it' : ''}.`;
}
