import { useState } from 'react';
import { DIFFICULTY_LEVELS } from '../../../content/voyage-content';
import { freshSeed } from '../../../games/play';
import type { Hero } from '../../../sims/prologue/schema';
import type { DifficultyId } from '../../../sims/voyage/schema';
import { leaveToTitle } from '../../../store/navigation/address';
import { beginVoyage } from '../../../store/navigation/voyages';
import { DebriefButton } from '../../shell/debrief/DebriefButton';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import { ShareButtons } from '../../shell/replay/ShareButtons';
import styles from '../../shell/ending/EndDialog.module.css';
import text from '../../theme/text.module.css';
import { prologue } from './connection';

const SETTLED: readonly Hero['status'][] = ['recruited', 'ransomed', 'released'];

export function Farewell() {
  const [difficulty, setDifficulty] = useState<DifficultyId>('normal');
  const picked = DIFFICULTY_LEVELS.find(({ id }) => id === difficulty);
  const begin = () =>
    beginVoyage({ ship: 'wayfarer', difficulty, prologue: legacyOf(prologue.current().summary.heroes) }, freshSeed());
  return (
    <Dialog title="End of the prologue" description="Onmaa is behind you, and so is Tarn." className={styles.dialog}>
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
      <div className={styles.buttons}>
        <Button variant="go" onClick={begin}>
          Begin the voyage
        </Button>
        <DebriefButton />
        <Button onClick={leaveToTitle}>Title screen</Button>
      </div>
      <ShareButtons />
    </Dialog>
  );
}

/** What became of each captive, as the voyage's `prologue` option. */
function legacyOf(heroes: Pick<Hero, 'id' | 'status'>[]): string {
  const settled = heroes.filter(({ status }) => SETTLED.includes(status));
  return settled.map(({ id, status }) => `${id}_${status}`).join(',') || 'played';
}
