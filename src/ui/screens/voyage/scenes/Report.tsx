import { Siren } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../widgets/Button';
import { useActions } from '../../../input/actions';
import { CommandButton } from '../CommandButton';
import { PickDialog } from '../picks/PickDialog';
import { RoomDialog } from '../refit/RoomDialog';
import { InPlay } from '../../../shell/game/InPlay';
import { Lines } from './Lines';
import styles from './Scene.module.css';
import { type SceneProps, SceneText } from './SceneText';

export function Report({ scene: { title, text, lines, hail, next } }: SceneProps<'report'>) {
  return (
    <SceneText title={title} text={text} speech={hail && <blockquote className={styles.hail}>{hail.line}</blockquote>}>
      <Lines lines={lines} />
      <CommandButton command={{ kind: 'continue' }} variant="go" hint="proceed">
        {next === 'fight' && <Siren size={18} aria-hidden />}
        {next === 'fight' ? 'Battle stations' : 'Continue'}
      </CommandButton>
    </SceneText>
  );
}

export function Reward({
  scene: { title, text, lines, spoils, next, overflow, inTheWay, options },
}: SceneProps<'reward'>) {
  return (
    <SceneText title={title} text={text}>
      <Lines lines={lines} />
      <Lines lines={spoils} areSpoils />
      {options.length > 0 ? (
        <InPlay>
          <Decide label="Take your pick…">{(close) => <PickDialog options={options} onClose={close} />}</Decide>
        </InPlay>
      ) : overflow.length > 0 ? (
        <InPlay>
          <Decide label="Make room…">
            {(close) => <RoomDialog overflow={overflow} inTheWay={inTheWay} onClose={close} />}
          </Decide>
        </InPlay>
      ) : (
        <CommandButton command={{ kind: 'collect_reward' }} variant="go" hint="proceed">
          {next === 'fight' && <Siren size={18} aria-hidden />}
          {spoils.length > 0 ? 'Collect' : 'Continue'}
          {next === 'fight' && ', and fight'}
        </CommandButton>
      )}
    </SceneText>
  );
}

/** It stands in for Collect, so that no habit of pressing Enter loses anything. */
function Decide({ label, children }: { label: string; children: (close: () => void) => ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  useActions({ proceed: () => setOpen(true) });
  return (
    <>
      <Button variant="go" hint="proceed" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}
