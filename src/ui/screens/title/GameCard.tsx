import { useId } from 'react';
import { hasSetup, launch, openSetup } from '../../../store/navigation/navigation';
import { CardArt } from './CardArt';
import styles from './GameCard.module.css';
import type { QuickGame } from './quick-games';

export function GameCard({ game: { name, blurb, recipe } }: { game: QuickGame }) {
  const blurbId = useId();
  const isVariant = Object.keys(recipe.options).length > 0;
  return (
    <button
      type="button"
      aria-describedby={blurbId}
      className={styles.card}
      onClick={() => (hasSetup(recipe.scenario) && !isVariant ? openSetup(recipe.scenario) : launch(recipe))}
    >
      <span className={styles.art}>
        <CardArt scenario={recipe.scenario} />
      </span>
      <span className={styles.name}>{name}</span>
      <span id={blurbId} aria-hidden className={styles.blurb}>
        {blurb}
      </span>
    </button>
  );
}
