import { type Fate, FATES, type Hero, type PrologueContent } from '../../../../sims/prologue/schema';
import type { PrologueSummary } from '../../../../sims/prologue/summary';
import { playSound } from '../../../audio/synth';
import { Button } from '../../../widgets/Button';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import { prologue, usePrologue } from '../connection';
import { SpeakerPortrait } from '../../../art/faces/SpeakerPortrait';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import styles from './Aftermath.module.css';

const VERBS: Record<Fate, string> = { free: 'Free', recruit: 'Recruit', ransom: 'Ransom' };
const ENDINGS: Partial<Record<Hero['status'], string>> = {
  captured: 'Waiting in the turnip store.',
  released: 'Freed, and walking home.',
  recruited: "Joins the ship's crew.",
  ransomed: 'Ransomed, after some haggling.',
};

export function Captive({ hero, isNext }: { hero: PrologueSummary['heroes'][number]; isNext: boolean }) {
  const fates = usePrologue(({ setup }) => setup.fates);
  const isReplay = useIsReplay();

  function settle(fate: Fate): void {
    if (prologue.send({ kind: 'settle_captive', hero: hero.id, fate }) === null) playSound('select');
  }
  return (
    <Panel aria-label={hero.name} className={styles.captive}>
      <span className={styles.face}>
        <SpeakerPortrait hero={hero.id} />
      </span>
      <h3 className={text.figure}>{hero.name}</h3>
      {hero.status === 'captured' && !isReplay ? (
        FATES.map((fate) => (
          <Button
            key={fate}
            small
            className={styles.fate}
            aria-label={`${VERBS[fate]} ${hero.name}`}
            aria-description={effectOf(fate, fates)}
            data-cue={isNext && fate === 'free' ? 'captives' : undefined}
            data-first={(isNext && fate === 'free') || undefined}
            onClick={() => settle(fate)}
          >
            {VERBS[fate]} <span>{effectOf(fate, fates)}</span>
          </Button>
        ))
      ) : (
        <p className={text.note}>{ENDINGS[hero.status]}</p>
      )}
    </Panel>
  );
}

function effectOf(fate: Fate, fates: PrologueContent['fates']): string {
  const { support, gold } = fates[fate];
  return [
    fate === 'recruit' && '+1 crew',
    support !== 0 && `${support > 0 ? '+' : '−'}${Math.abs(support)} support`,
    gold > 0 && `+${gold} gold`,
  ]
    .filter(Boolean)
    .join(', ');
}
