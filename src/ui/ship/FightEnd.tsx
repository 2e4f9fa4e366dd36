import { isOutcome, type Outcome } from '../../kernel/contract';
import { launch } from '../../store/navigation';
import { useStore } from '../../store/store';
import { Button } from '../kit/Button';
import { clockAt } from '../kit/clock';
import { EndDialog } from '../kit/EndDialog';
import { useFight } from './connection';
import { HARDER_DUEL, isEasierDuel } from './harder';

export function FightEnd() {
  const status = useFight((scene) => scene.status);
  return isOutcome(status) && <Result outcome={status} />;
}

function Result({ outcome }: { outcome: Outcome }) {
  const time = useStore(({ run }) => clockAt(run?.t ?? 0));
  const couldBeHarder = useStore(({ run }) => run !== null && isEasierDuel(run.game.recipe));
  const report = useFight(({ summary: { player, enemy } }) =>
    outcome === 'victory'
      ? `${enemy.name} destroyed in ${time}, with ${player.hull} of ${player.maxHull} hull left.`
      : `${player.name} lost after ${time}. The enemy had ${enemy.hull} of ${enemy.maxHull} hull left.`,
  );
  return (
    <EndDialog outcome={outcome} report={report}>
      {outcome === 'victory' && couldBeHarder && <Button onClick={() => launch(HARDER_DUEL)}>Harder</Button>}
    </EndDialog>
  );
}
