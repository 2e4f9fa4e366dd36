import { useEffect } from 'react';
import { isOutcome, type Outcome } from '../../../../kernel/contract';
import { byId } from '../../../../sims/voyage/store/catalogue';
import { setPaused, useStore } from '../../../../store/game/store';
import { asOverlay } from '../../../render/overlays';
import { Button } from '../../../widgets/Button';
import { EndDialog } from '../../../shell/ending/EndDialog';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import { useFight } from '../../ship/connection';
import { fightReport, peelingReport } from '../../ship/fight-report';
import { clearSelection } from '../../ship/selection';
import { ShipView } from '../../ship/ShipView';
import { useVoyage } from '../connection';
import { InPlay } from '../../../shell/game/InPlay';
import styles from './ShipFight.module.css';
import { Terms } from './Terms';

export default function ShipFight({ onFinished }: { onFinished: () => void }) {
  const status = useFight((scene) => scene.status);
  const hasBegun = useFight(({ summary }) => summary.steps > 0);
  const paused = useStore((store) => store.paused);
  useEffect(() => clearSelection, []);
  return (
    <>
      <ShipView hasAdvice surrenderTerms={<Terms />} />
      {paused && !hasBegun && (
        <InPlay>
          <BattleStations />
        </InPlay>
      )}
      {isOutcome(status) && <Result outcome={status} onFinished={onFinished} />}
    </>
  );
}

/** Says why nothing is moving yet. */
function BattleStations() {
  const { phase, phases } = useFlagship();
  return (
    <Panel ref={asOverlay} aria-label="Battle stations" className={styles.cue}>
      <p>
        <b className={text.figure}>{phase === null ? 'BATTLE STATIONS' : `THE FLAGSHIP · ${phase} OF ${phases}`}</b>{' '}
        <span className={text.note}>Set the power and aim first.</span>
      </p>
      <Button variant="go" hint="pause" onClick={() => setPaused(false)}>
        Engage
      </Button>
    </Panel>
  );
}

function Result({ outcome, onFinished }: { outcome: Outcome; onFinished: () => void }) {
  const { phase, phases } = useFlagship();
  const hasMoreHulls = outcome === 'victory' && phase !== null && phase < phases;
  const report = useFight(({ summary }) => (hasMoreHulls ? peelingReport(summary) : fightReport(outcome, summary)));
  const title = hasMoreHulls ? 'HULL DOWN' : undefined;
  return <EndDialog outcome={outcome} title={title} report={report} onFinished={onFinished} finishLabel="Continue" />;
}

/** `phase` counts from 1, and is null against any other ship. */
function useFlagship() {
  const phase = useVoyage(({ summary }) => (summary.encounterKind === 'ship' ? summary.flagshipPhase : null));
  const phases = useVoyage(({ setup, summary }) => byId(setup.flagships, summary.flagship.id).phases.length);
  return { phase, phases };
}
