import { DEEPEST } from '../../sims/tactics/encounters';
import { launch } from '../../store/navigation';
import { useStore } from '../../store/store';
import { Button } from './Button';

/** Starts the same generated game one depth down, if there is one. */
export function DeeperButton() {
  const recipe = useStore(({ run }) => run?.game.recipe);
  if (!recipe || recipe.file) return null;
  const depth = Number(recipe.options.depth);
  const descend = () => launch({ ...recipe, options: { ...recipe.options, depth: String(depth + 1) } });
  return depth < DEEPEST && <Button onClick={descend}>Deeper</Button>;
}
