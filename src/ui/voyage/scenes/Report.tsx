import { Siren } from 'lucide-react';
import { CommandButton } from '../CommandButton';
import { Lines } from './Lines';
import { type SceneProps, Telling } from './Telling';

export function Report({ scene: { title, text, lines, next } }: SceneProps<'report'>) {
  return (
    <Telling title={title} text={text}>
      <Lines lines={lines} />
      <CommandButton command={{ kind: 'continue' }} variant="go" hint="proceed">
        {next === 'fight' && <Siren size={18} aria-hidden />}
        {next === 'fight' ? 'Battle stations' : 'Continue'}
      </CommandButton>
    </Telling>
  );
}

export function Reward({ scene: { title, text, lines, spoils } }: SceneProps<'reward'>) {
  return (
    <Telling title={title} text={text}>
      <Lines lines={lines} />
      <Lines lines={spoils} areSpoils />
      <CommandButton command={{ kind: 'collect_reward' }} variant="go" hint="proceed">
        Collect
      </CommandButton>
    </Telling>
  );
}
