import { isOutcome, type Outcome } from '../../../kernel/contract';
import { launch, openSetup } from '../../../store/navigation/navigation';
import { useStore } from '../../../store/game/store';
import { Button } from '../../widgets/Button';
import { EndDialog } from '../../shell/ending/EndDialog';
import { useFight } from './connection';
import { fightReport } from './fight-report';
import { HARDER_DUEL, isEasierDuel } from './harder';

export function FightEnd() {
  const status = useFight((scene) => scene.status);
  return isOutcome(status) && <Result outcome={status} />;
}

function Result({ outcome }: { outcome: Outcome }) {
  const couldBeHarder = useStore(({ run }) => run !== null && isEasierDuel(run.game.recipe));
  const isSkirmish = useStore(({ run }) => run?.game.recipe.scenario === 'skirmish');
  const report = useFight(({ summary }) => fightReport(outcome, summary));
  return (
    <EndDialog outcome={outcome} report={report}>
      {outcome === 'victory' && couldBeHarder && <Button onClick={() => launch(HARDER_DUEL)}>Harder</Button>}
      {isSkirmish && <Button onClick={() => openSetup('skirmish')}>Change ships</Button>}
    </EndDialog>
  );
}
