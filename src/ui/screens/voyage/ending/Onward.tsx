import { Play } from 'lucide-react';
import type { EndingView } from '../../../../sims/voyage/view/summary';
import { useStore } from '../../../../store/game/store';
import { leaveToTitle } from '../../../../store/navigation/address';
import { openSetup } from '../../../../store/navigation/navigation';
import { VOYAGE } from '../../../../store/saves/slots';
import { DebriefButton } from '../../../shell/debrief/DebriefButton';
import text from '../../../theme/text.module.css';
import { startHere } from '../../../input/focus/start';
import { Button } from '../../../widgets/Button';
import { Panel } from '../../../widgets/Panel';
import { DailyResult } from '../hangar/Daily';
import { usePlans } from '../hangar/plans';
import { Opened, shipsIn } from './Opened';
import { type Logged, NOT_LOGGED, useLogged } from './useLogged';
import styles from './VoyageEnd.module.css';

interface OnwardProps {
  ending: EndingView;
  onRecord: () => void;
}

/** What the voyage earned, and where to go next. A replay never reads the profile. */
export function Onward(props: OnwardProps) {
  const isReplay = useStore(({ viewing }) => viewing !== null);
  return isReplay ? <Ways {...props} {...NOT_LOGGED} /> : <OwnWays {...props} />;
}

function OwnWays(props: OnwardProps) {
  return <Ways {...props} {...useLogged(props.ending)} />;
}

function Ways({ news, note, daily, onRecord }: OnwardProps & Logged) {
  const hasFought = useStore(({ run }) => run !== null && run.t > 0);
  const [ship] = news ? shipsIn(news) : [];
  const toHangar = () => {
    if (ship) usePlans.setState({ ship: ship.id });
    void openSetup(VOYAGE);
  };
  return (
    <div className={styles.onward}>
      {news && <Opened news={news} />}
      {note && <Panel className={text.note}>{note}</Panel>}
      {daily && (
        <Panel className={styles.daily}>
          <DailyResult line={daily} />
        </Panel>
      )}
      <div className={styles.buttons}>
        <Button ref={startHere} variant="go" className={styles.again} onClick={toHangar}>
          <Play size={18} fill="currentColor" /> {ship ? `Fly the ${ship.name}` : 'New voyage'}
        </Button>
        <Button aria-haspopup="dialog" onClick={onRecord}>
          Full record
        </Button>
        {hasFought && <DebriefButton />}
        <Button onClick={leaveToTitle}>Title screen</Button>
      </div>
    </div>
  );
}
