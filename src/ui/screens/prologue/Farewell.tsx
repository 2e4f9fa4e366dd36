import { useState } from 'react';
import { DIFFICULTY_LEVELS } from '../../../content/voyage-content';
import { freshSeed } from '../../../games/play';
import type { Hero } from '../../../sims/prologue/schema';
import type { DifficultyId } from '../../../sims/voyage/schema';
import { beginVoyage } from '../../../store/navigation/voyages';
import { Button } from '../../widgets/Button';
import { EndDialog } from '../../shell/ending/EndDialog';
import styles from '../../shell/ending/EndDialog.module.css';
import text from '../../theme/text.module.css';
import { useIsReplay } from '../../shell/game/useIsReplay';
import { prologue } from './connection';

const SETTLED: readonly Hero['status'][] = ['recruited', 'ransomed', 'released'];

export function Farewell() {
  const [difficulty, setDifficulty] = useState<DifficultyId>('normal');
  const isReplay = useIsReplay();
  const picked = DIFFICULTY_LEVELS.find(({ id }) => id === difficulty);
  const begin = () =>
    beginVoyage({ ship: 'wayfarer', difficulty, prologue: legacyOf(prologue.current().summary.heroes) }, freshSeed());
  const details = (
    <>
      <div role="group" aria-label="Difficulty" className={styles.buttons}>
        {DIFFICULTY_LEVELS.map(({ id }) => (
          <Button key={id} small pressed={id === difficulty} onClick={() => setDifficulty(id)}>
            {id}
          </Button>
        ))}
      </div>
      <p aria-live="polite" className={text.note}>
        The voyage ahead: {picked?.name}. {picked?.description}
      </p>
    </>
  );
  const next = (
    <Button variant="go" onClick={begin}>
      Begin the voyage
    </Button>
  );
  return (
    <EndDialog
      title="End of the prologue"
      report="Onmaa is behind you, and so is Tarn."
      details={!isReplay && details}
      nextButton={next}
    />
  );
}

/** What became of each captive, as the voyage's `prologue` option. */
function legacyOf(heroes: Pick<Hero, 'id' | 'status'>[]): string {
  const settled = heroes.filter(({ status }) => SETTLED.includes(status));
  return settled.map(({ id, status }) => `${id}_${status}`).join(',') || 'played';
}
