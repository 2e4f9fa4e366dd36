import { DEEPEST } from '../../../sims/battle/setup/encounters';
import { launch } from '../../../store/navigation/navigation';
import { useStore } from '../../../store/game/store';
import { Button } from '../../widgets/Button';

/** Starts the same generated game one depth down, if there is one. */
export function DeeperButton() {
  const recipe = useStore(({ run }) => run?.game.recipe);
  if (!recipe || recipe.file) return null;
  const depth = Number(recipe.options.depth);
  const descend = () => launch({ ...recipe, options: { ...recipe.options, depth: String(depth + 1) } });
  return depth < DEEPEST && <Button onClick={descend}>Deeper</Button>;
}
