import { launch } from '../../store/navigation';
import { useStore } from '../../store/store';
import { Button } from '../kit/Button';
import { EndDialog } from '../kit/EndDialog';
import styles from './BattleEnd.module.css';
import { DEEPEST } from '../../sims/tactics/encounters';
import { useBattle } from './connection';
import { reportOf, useOutcome } from './outcome';

/** `isDocked` keeps it to one side, so that the log can be read. */
export function BattleEnd({ isDocked }: { isDocked: boolean }) {
  const outcome = useOutcome();
  const summary = useBattle((scene) => scene.summary);
  const recipe = useStore(({ run }) => run?.game.recipe);
  if (!outcome || !recipe) return null;
  const depth = Number(recipe.options.depth);
  return (
    <EndDialog outcome={outcome} report={reportOf(outcome, summary)} className={isDocked ? styles.docked : ''}>
      {outcome === 'victory' && !recipe.file && depth < DEEPEST && (
        <Button onClick={() => launch({ ...recipe, options: { ...recipe.options, depth: String(depth + 1) } })}>
          Deeper
        </Button>
      )}
    </EndDialog>
  );
}
