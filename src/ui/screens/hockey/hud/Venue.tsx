import { Suspense, useState } from 'react';
import { Button } from '../../../widgets/Button';
import { optional } from '../../../widgets/optional';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import { Tooltip } from '../../../widgets/Tooltip';
import { useSetup } from '../connection';
import { RULE_WORDS } from '../names';
import styles from './Venue.module.css';

const TeamsDialog = optional(() => import('../TeamsDialog'));

export function Venue({ canPickTeams }: { canPickTeams: boolean }) {
  const { name, rules } = useSetup();
  return (
    <Panel aria-label="Venue" className={styles.venue}>
      <div className={styles.words}>
        <h1 className={text.heading}>{name}</h1>
        <Tooltip title={RULE_WORDS[rules].name} body={RULE_WORDS[rules].help} side="bottom">
          <p className={text.note}>{RULE_WORDS[rules].name}</p>
        </Tooltip>
      </div>
      {canPickTeams && <TeamsButton small />}
    </Panel>
  );
}

export function TeamsButton({ small }: { small?: boolean }) {
  const [isPicking, setPicking] = useState(false);
  return (
    <>
      <Button small={small} onClick={() => setPicking(true)}>
        Teams…
      </Button>
      <Suspense>{isPicking && <TeamsDialog onClose={() => setPicking(false)} />}</Suspense>
    </>
  );
}
