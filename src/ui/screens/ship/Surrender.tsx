import type { ReactNode } from 'react';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import { useBotAnswer } from '../../shell/game/useBotAnswer';
import { fight, useFight } from './connection';
import styles from './Surrender.module.css';

const STAKES = 'Accepting wins the fight. Refuse, and they may try something desperate.';

export function Surrender({ terms }: { terms?: ReactNode }) {
  const plea = useFight(({ summary: { enemy, surrenderOffered } }) =>
    surrenderOffered
      ? `“Hold your fire. We yield.” The ${enemy.name} has ${enemy.hull} of ${enemy.maxHull} hull left. ${STAKES}`
      : null,
  );
  useBotAnswer(plea !== null);
  const answer = (accept: boolean) => fight.send({ kind: 'answer_surrender', accept });
  return (
    plea && (
      <Dialog
        isChoice
        title="They surrender"
        description={plea}
        details={terms}
        className={terms ? styles.withTerms : undefined}
      >
        <Button variant="go" onClick={() => answer(true)}>
          Accept surrender
        </Button>
        <Button onClick={() => answer(false)}>Fight on</Button>
      </Dialog>
    )
  );
}
