import { useEffect, useRef, useState } from 'react';
import type { Sheet } from '../../../../sims/crew/schema';
import type { OptionView } from '../../../../sims/voyage/view/summary';
import { Face } from '../../../art/faces/Face';
import { playSound } from '../../../audio/synth';
import { actionAt } from '../../../input/bindings';
import { Button } from '../../../widgets/Button';
import { Kbd } from '../../../widgets/Kbd';
import { Dialog } from '../../../widgets/dialogs/Dialog';
import { sendFrom } from '../CommandButton';
import { useInterlude, voyage } from '../connection';
import { Scrap } from '../refit/Scrap';
import { factsOf } from '../refit/wares/thing-words';
import { remarkOn } from '../refit/wares/ware-words';
import { WareCard } from '../refit/wares/WareCard';
import styles from './Picks.module.css';

/** Nothing is picked at first, so that no habit of pressing Enter takes anything. */
export function PickDialog({ options, onClose }: { options: OptionView[]; onClose: () => void }) {
  const interlude = useInterlude();
  const [picked, setPicked] = useState<{ option: number; replace?: string } | null>(null);
  const option = picked && options[picked.option];
  const replaced = option?.replaceable.find(({ id }) => id === picked?.replace);
  const isReady = picked !== null && (!option?.noRoom || replaced !== undefined);
  const takeButton = useRef<HTMLButtonElement>(null);
  // In a dialog, Enter presses whatever has the focus.
  useEffect(() => {
    if (picked && isReady) takeButton.current?.focus();
  }, [picked, isReady]);
  const holder = interlude?.crew[0]?.sheet;
  if (!interlude || !holder) return null;

  function pick(place: number): void {
    if (place >= options.length) return;
    playSound('select');
    setPicked({ option: place });
  }
  function take(): void {
    if (isReady && voyage.send({ kind: 'pick_reward', ...picked }) === null) onClose();
  }
  return (
    <Dialog
      title="Take one"
      description="The rest stay behind."
      className={styles.dialog}
      keys={{ choice1: () => pick(0), choice2: () => pick(1), choice3: () => pick(2), proceed: take }}
      onDismiss={onClose}
    >
      <div role="group" aria-label="Options" className={styles.cards}>
        {options.map(({ name, thing }, place) => {
          const hint = actionAt('choice', place);
          return (
            <WareCard
              key={place}
              thing={thing}
              name={name}
              tag={hint && <Kbd action={hint} />}
              remark={remarkOn(thing, interlude)}
              isPicked={picked?.option === place}
              onPick={() => pick(place)}
            />
          );
        })}
      </div>
      {options.some(({ noRoom }) => noRoom) && (
        <Replacing
          option={option}
          replaced={replaced}
          holder={holder}
          onPick={(replace) => picked && setPicked({ ...picked, replace })}
        />
      )}
      <div className={styles.actions}>
        <Button hint="cancel" onClick={onClose}>
          Back
        </Button>
        <Button
          onClick={({ currentTarget }) => {
            sendFrom(currentTarget, { kind: 'decline_pick' });
            onClose();
          }}
        >
          Take none
        </Button>
        <Button ref={takeButton} variant="go" hint="proceed" disabled={!isReady} onClick={take}>
          {!option ? 'Pick a card' : isReady ? `Take ${option.name}` : 'Pick what it replaces'}
        </Button>
      </div>
    </Dialog>
  );
}

interface ReplacingProps {
  option: OptionView | null | undefined;
  replaced: OptionView['replaceable'][number] | undefined;
  holder: Sheet;
  onPick: (id: string) => void;
}

function Replacing({ option, replaced, holder, onPick }: ReplacingProps) {
  return (
    <div role="group" aria-label="What it replaces" className={styles.replacing}>
      <div>
        {option?.replaceable.map(({ id, name, price, thing }) => (
          <Button key={id} small pressed={id === replaced?.id} onClick={() => onPick(id)}>
            {thing.kind === 'crew' && <Face body={thing.spec.body} skin={thing.spec.skin} seed={name} size={22} />}
            {name} {price > 0 && <Scrap amount={price} />}
          </Button>
        ))}
      </div>
      <p role="status">
        {replaced
          ? `${replaced.name} ${replaced.thing.kind === 'crew' ? 'leaves' : 'is broken up'}. ${factsOf(replaced.thing, holder)}`
          : (option?.noRoom ?? (option ? 'There is room for it.' : 'The ship is full, so you may have to swap.'))}
      </p>
    </div>
  );
}
