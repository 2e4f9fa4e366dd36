import { useState } from 'react';
import { DIFFICULTY_LEVELS } from '../../../content/voyage-content';
import { freshSeed } from '../../../games/play';
import { counted } from '../../../kernel/words';
import type { Hero } from '../../../sims/prologue/schema';
import type { DifficultyId } from '../../../sims/voyage/schema';
import { openSetup } from '../../../store/navigation/navigation';
import { beginVoyage } from '../../../store/navigation/voyages';
import { Button } from '../../widgets/Button';
import { EndDialog } from '../../shell/ending/EndDialog';
import styles from '../../shell/ending/EndDialog.module.css';
import text from '../../theme/text.module.css';
import { useIsReplay } from '../../shell/game/useIsReplay';
import { optionsOf, usePlans } from '../voyage/hangar/plans';
import { usePrologue } from './connection';

const SETTLED: readonly Hero['status'][] = ['recruited', 'ransomed', 'released'];

export function Farewell() {
  const [difficulty, setDifficulty] = useState<DifficultyId>('normal');
  const isReplay = useIsReplay();
  const picked = DIFFICULTY_LEVELS.find(({ id }) => id === difficulty);
  const { heroes, province, outfit } = usePrologue(({ summary }) => summary);
  const legacy = { prologue: fatesOf(heroes), support: province.support };
  const begin = () => beginVoyage({ ship: 'wayfarer', difficulty, ...optionsOf(legacy) }, freshSeed());
  function pickShip(): void {
    usePlans.setState({ legacy, takesLegacy: true, difficulty });
    void openSetup('voyage');
  }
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
    <>
      <Button variant="go" onClick={begin}>
        Begin the voyage
      </Button>
      <Button onClick={pickShip}>Pick a ship</Button>
    </>
  );
  return (
    <EndDialog
      title="End of the prologue"
      report={`Onmaa is behind you, and so is Tarn. With ${province.support} support, the Wayfarer sets out with ${outfit.hull} hull and ${counted(outfit.missiles, 'missile')}.`}
      details={!isReplay && details}
      nextButton={next}
    />
  );
}

/** What became of each captive, as the voyage's `prologue` option. */
function fatesOf(heroes: Pick<Hero, 'id' | 'status'>[]): string {
  const settled = heroes.filter(({ status }) => SETTLED.includes(status));
  return settled.map(({ id, status }) => `${id}_${status}`).join(',') || 'played';
}
