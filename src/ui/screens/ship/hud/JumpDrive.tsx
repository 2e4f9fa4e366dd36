import { FULL_JUMP_CHARGE } from '../../../../sims/ship/systems/engines';
import { Bar } from '../../../shell/game/Bar';
import { secondsIn } from '../../../shell/game/clock';
import text from '../../../theme/text.module.css';
import { fight, useFight } from '../connection';
import { jumpWaitOf } from './countdown-words';
import styles from './JumpDrive.module.css';
import { OrderButton } from '../../../shell/game/OrderButton';

const HELP = `Flees the fight, leaving any boarders behind. Charges in ${secondsIn(FULL_JUMP_CHARGE)} ÷ bars of Engines, with a pilot at the helm.`;

export default function JumpDrive() {
  const wait = useFight(({ summary }) => jumpWaitOf(summary));
  return (
    <div className={styles.drive}>
      <OrderButton
        name="Jump"
        help={HELP}
        action="jump"
        inReplay="readout"
        idle={wait !== null}
        give={() => fight.send({ kind: 'jump' })}
      >
        Jump
      </OrderButton>
      <Bar label="Jump charge" read={() => fight.current().summary.player.jumpCharge} />
      <span className={text.figure}>{wait ?? 'ready'}</span>
    </div>
  );
}
