import { Lock, ScrollText } from 'lucide-react';
import { type SyntheticEvent, useState } from 'react';
import { counted } from '../../../../kernel/words';
import type { ShipSpec } from '../../../../sims/ship/schema';
import { Button } from '../../../widgets/Button';
import { Dialog } from '../../../widgets/dialogs/Dialog';
import { Tooltip } from '../../../widgets/Tooltip';
import { featsOf } from '../../logbook/Feats';
import { LogbookButton } from '../../logbook/LogbookButton';
import { ProfileTrouble } from '../../logbook/ProfileTrouble';
import { Contender } from '../../setup/Contender';
import { LaunchButton, SetupFrame } from '../../../shell/setup/SetupFrame';
import { specialityOf } from '../../../shell/setup/ship-words';
import { CrewNames } from './CrewNames';
import { DailyButton } from './Daily';
import { FeatsButton, FeatsPanel, HowToEarn } from './Earning';
import styles from './HangarScreen.module.css';
import { PastRuns } from './PastRuns';
import { DifficultyPicker, SeedField, OwnShipPicker } from './Pickers';
import { launchPlans, useDifficulty, useHangar, useOpen, usePlans, useRank, useSupported } from './plans';

const PORTRAIT_SCALE = 1.3;

export default function HangarScreen() {
  const ship = useHangar().picked;
  const difficulty = useDifficulty();
  const supported = useSupported(ship);
  const takesLegacy = usePlans((plans) => plans.takesLegacy);
  const rank = useRank();
  const lock = useOpen().lockOn(ship.id);
  const hasFeats = featsOf(ship.id).length > 0;
  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    if (!lock) void launchPlans(ship, difficulty, rank);
  };
  return (
    <SetupFrame
      title="Hangar"
      sky="none"
      status={<ProfileTrouble otherwise="Five sectors, with Tarn's fleet in your wake." />}
      tools={
        <div className={styles.tools}>
          <LegacyButton bare={ship} supported={supported} />
          {hasFeats && <FeatsButton ship={ship} />}
          <LogbookButton />
          <PastRunsButton />
        </div>
      }
    >
      <div className={styles.bay}>
        <div data-locked={lock !== undefined} className={styles.berth}>
          <Contender
            ship={takesLegacy ? supported : ship}
            side="player"
            kind={lock ? `Locked · ${specialityOf(ship)}` : specialityOf(ship)}
            largestScale={PORTRAIT_SCALE}
          />
        </div>
        {hasFeats && <FeatsPanel ship={ship} />}
      </div>
      <form className={styles.form} onSubmit={submit}>
        <OwnShipPicker />
        {lock ? <HowToEarn unlock={lock} /> : <CrewNames crew={ship.crew} />}
        <DifficultyPicker />
        <div className={styles.departure}>
          <SeedField />
          <DailyButton />
          {lock ? (
            <p className={styles.locked}>
              <Lock size={18} /> Not yet earned
            </p>
          ) : (
            <LaunchButton />
          )}
        </div>
      </form>
    </SetupFrame>
  );
}

function LegacyButton({ bare, supported }: { bare: ShipSpec; supported: ShipSpec }) {
  const { legacy, takesLegacy } = usePlans();
  if (!legacy) return null;
  const [hull, missiles] = [supported.hull - bare.hull, supported.missiles - bare.missiles];
  return (
    <Tooltip
      title="From Onmaa"
      body={`What ${legacy.support} support has bought, and the prologue's heroes to join the crew. The daily voyage takes neither.`}
    >
      <Button pressed={takesLegacy} onClick={() => usePlans.setState({ takesLegacy: !takesLegacy })}>
        Onmaa: +{hull} hull, +{counted(missiles, 'missile')}
      </Button>
    </Tooltip>
  );
}

function PastRunsButton() {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <ScrollText size={18} />
        Past voyages
      </Button>
      {isOpen && (
        <Dialog title="Past voyages" description="The latest first." className={styles.history} onDismiss={close}>
          <PastRuns />
          <Button hint="cancel" onClick={close}>
            Close
          </Button>
        </Dialog>
      )}
    </>
  );
}
