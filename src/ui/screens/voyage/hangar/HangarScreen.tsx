import { CalendarDays, ScrollText } from 'lucide-react';
import { type MouseEvent, type SyntheticEvent, useState } from 'react';
import { counted } from '../../../../kernel/words';
import type { ShipSpec } from '../../../../sims/ship/schema';
import { Button } from '../../../widgets/Button';
import { Dialog } from '../../../widgets/dialogs/Dialog';
import { Tooltip } from '../../../widgets/Tooltip';
import { Contender } from '../../setup/Contender';
import { LaunchButton, SetupFrame } from '../../../shell/setup/SetupFrame';
import { specialityOf } from '../../../shell/setup/ship-words';
import { CrewNames } from './CrewNames';
import styles from './HangarScreen.module.css';
import { PastRuns } from './PastRuns';
import { DifficultyPicker, SeedField, OwnShipPicker } from './Pickers';
import { dailySeed, launchDaily, launchPlans, useDifficulty, useHangar, usePlans, useSupported } from './plans';

const PORTRAIT_SCALE = 1.3;

export default function HangarScreen() {
  const ship = useHangar().picked;
  const difficulty = useDifficulty();
  const supported = useSupported(ship);
  const takesLegacy = usePlans((plans) => plans.takesLegacy);
  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    launchPlans(ship, difficulty);
  };
  const submitDaily = ({ currentTarget }: MouseEvent<HTMLButtonElement>) => {
    if (currentTarget.form?.reportValidity()) launchDaily(ship);
  };
  return (
    <SetupFrame
      title="Hangar"
      sky="none"
      status="Five sectors, with Tarn's fleet in your wake."
      tools={
        <>
          <LegacyButton bare={ship} supported={supported} />
          <PastRunsButton />
        </>
      }
    >
      <div className={styles.bay}>
        <Contender
          ship={takesLegacy ? supported : ship}
          side="player"
          kind={specialityOf(ship)}
          largestScale={PORTRAIT_SCALE}
        />
      </div>
      <form className={styles.form} onSubmit={submit}>
        <OwnShipPicker />
        <CrewNames crew={ship.crew} />
        <DifficultyPicker />
        <div className={styles.departure}>
          <SeedField />
          <Tooltip
            title="Daily voyage"
            body={`Today's map is the same for everyone: ${dailySeed()}, on Normal, in the ship that you have picked.`}
          >
            <Button onClick={submitDaily}>
              <CalendarDays size={18} />
              Daily voyage
            </Button>
          </Tooltip>
          <LaunchButton />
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
