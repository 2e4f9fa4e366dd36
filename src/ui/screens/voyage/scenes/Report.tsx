import { Siren } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../widgets/Button';
import { useActions } from '../../../input/actions';
import { CommandButton } from '../CommandButton';
import { RoomDialog } from '../refit/RoomDialog';
import { InPlay } from '../../../shell/game/InPlay';
import { Lines } from './Lines';
import { type SceneProps, SceneText } from './SceneText';

export function Report({ scene: { title, text, lines, next } }: SceneProps<'report'>) {
  return (
    <SceneText title={title} text={text}>
      <Lines lines={lines} />
      <CommandButton command={{ kind: 'continue' }} variant="go" hint="proceed">
        {next === 'fight' && <Siren size={18} aria-hidden />}
        {next === 'fight' ? 'Battle stations' : 'Continue'}
      </CommandButton>
    </SceneText>
  );
}

export function Reward({ scene: { title, text, lines, spoils, next, overflow, inTheWay } }: SceneProps<'reward'>) {
  return (
    <SceneText title={title} text={text}>
      <Lines lines={lines} />
      <Lines lines={spoils} areSpoils />
      {overflow.length > 0 ? (
        <InPlay>
          <MakeRoom overflow={overflow} inTheWay={inTheWay} />
        </InPlay>
      ) : (
        <CommandButton command={{ kind: 'collect_reward' }} variant="go" hint="proceed">
          {next === 'fight' && <Siren size={18} aria-hidden />}
          {next === 'fight' ? 'Collect, and fight' : 'Collect'}
        </CommandButton>
      )}
    </SceneText>
  );
}

/** It stands in for Collect, so that no habit of pressing Enter loses anything. */
function MakeRoom(choice: Pick<SceneProps<'reward'>['scene'], 'overflow' | 'inTheWay'>) {
  const [isOpen, setOpen] = useState(false);
  useActions({ proceed: () => setOpen(true) });
  return (
    <>
      <Button variant="go" hint="proceed" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Make room…
      </Button>
      {isOpen && <RoomDialog {...choice} onClose={() => setOpen(false)} />}
    </>
  );
}
