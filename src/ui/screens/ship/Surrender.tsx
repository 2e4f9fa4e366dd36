import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import { useBotAnswer } from '../../shell/game/useBotAnswer';
import { fight, useFight } from './connection';

export function Surrender({ terms = 'Accepting wins the fight.' }: { terms?: string }) {
  const plea = useFight(({ summary: { enemy, surrenderOffered } }) =>
    surrenderOffered
      ? `“Hold your fire. We yield.” The ${enemy.name} has ${enemy.hull} of ${enemy.maxHull} hull left. ${terms}`
      : null,
  );
  useBotAnswer(plea !== null);
  const answer = (accept: boolean) => fight.send({ kind: 'answer_surrender', accept });
  return (
    plea && (
      <Dialog isChoice title="They surrender" description={plea}>
        <Button variant="go" onClick={() => answer(true)}>
          Accept surrender
        </Button>
        <Button onClick={() => answer(false)}>Fight on</Button>
      </Dialog>
    )
  );
}
