import { TriangleAlert } from 'lucide-react';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import { CommandButton } from '../CommandButton';
import { useVoyage, voyage } from '../connection';
import styles from './JumpBar.module.css';
import { factsOf, warningAbout } from './beacon-words';
import type { MapLayout } from './layout';

const PROMPTS = {
  choose: ['Choose a beacon', 'Those linked to the ship are in range. Reach the exit before the fleet does.'],
  dry: ['The tanks are dry', 'The ship cannot jump without fuel.'],
};

interface JumpBarProps {
  layout: MapLayout;
  /** Nothing at this beacon waits for an answer. */
  isFree: boolean;
  className?: string;
}

export function JumpBar({ layout, isFree, className = '' }: JumpBarProps) {
  const { here, chosen } = layout;
  const isReplay = useIsReplay();
  const isIdle = !chosen && (!isFree || isReplay || here.kind === 'exit');
  const hasFuel = useVoyage(({ summary }) => summary.fuel > 0);
  const warning = chosen && warningAbout(chosen, layout);
  const [title, advice] = hasFuel ? PROMPTS.choose : PROMPTS.dry;
  return (
    <Panel aria-label="Jump" data-idle={isIdle} className={`${styles.bar} ${className}`}>
      <div aria-live="polite" className={styles.words}>
        <b>{chosen?.name ?? title}</b> <span className={text.note}>{chosen ? factsOf(chosen, layout) : advice}</span>
        {warning && (
          <strong className={styles.warning}>
            <TriangleAlert size={14} aria-hidden /> {warning}
          </strong>
        )}
      </div>
      {isFree && chosen && <JumpButton beacon={chosen.id} />}
    </Panel>
  );
}

function JumpButton({ beacon }: { beacon: string }) {
  const command = { kind: 'travel', beacon } as const;
  const isRefused = useVoyage(() => voyage.refusal(command) !== null);
  return (
    <CommandButton command={command} variant={isRefused ? 'plain' : 'go'} data-idle={isRefused} hint="proceed">
      Jump · 1 fuel
    </CommandButton>
  );
}
