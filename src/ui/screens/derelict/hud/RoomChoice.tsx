import { useCallback, useRef } from 'react';
import type { ChoiceSummary } from '../../../../sims/derelict/summary';
import { useStore } from '../../../../store/game/store';
import { playSound } from '../../../audio/synth';
import { useActions } from '../../../input/actions';
import { actionAt } from '../../../input/bindings';
import { usePadFocus } from '../../../input/focus/free';
import { Picture, type PicturePainter } from '../../../render/Picture';
import { InPlay } from '../../../shell/game/InPlay';
import { Button } from '../../../widgets/Button';
import { derelict, useDerelict } from '../connection';
import { FURNISHINGS, paintFurniture } from '../furniture/paint-furniture';
import styles from './RoomChoice.module.css';

/** Whether the room's choice is the player's to answer. A bot answers as it takes its step. */
export function useOpenChoice(): ChoiceSummary | null {
  const isBotPlaying = useStore(({ run }) => Boolean(run?.bot));
  return useDerelict(({ summary }) => (isBotPlaying ? null : summary.choice));
}

export function RoomChoice({ choice: { text, options } }: { choice: ChoiceSummary }) {
  const kind = useDerelict(({ summary }) => summary.rooms.find(({ id }) => id === summary.room)?.kind);
  const paint = useCallback<PicturePainter>(
    (pen, size) => {
      const furnishing = kind && FURNISHINGS.get(kind);
      if (furnishing) paintFurniture(pen, furnishing, size);
    },
    [kind],
  );
  const panel = useRef<HTMLDivElement>(null);
  usePadFocus(panel);
  return (
    <div ref={panel} className={styles.choice}>
      <span className={styles.picture}>
        <Picture paint={paint} />
      </span>
      <p role="status" aria-label="The team says">
        {text}
      </p>
      <InPlay>
        <div role="group" aria-label="Choices" className={styles.options}>
          {options.map((option, place) => (
            <Option key={option.id} option={option} place={place} />
          ))}
        </div>
      </InPlay>
    </div>
  );
}

function Option({ option: { id, label, terms }, place }: { option: ChoiceSummary['options'][number]; place: number }) {
  const action = actionAt('choice', place);
  function choose(): void {
    if (derelict.send({ kind: 'choose_option', option: id }) === null) playSound('select');
  }
  useActions(action ? { [action]: choose } : {});
  return (
    <Button hint={action} data-first={place === 0 || undefined} className={styles.option} onClick={choose}>
      <span>
        {label}
        {terms.map((term) => (
          <small key={term}> {term}</small>
        ))}
      </span>
    </Button>
  );
}
