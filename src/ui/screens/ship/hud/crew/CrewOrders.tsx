import { MapPin, Save, Wrench } from 'lucide-react';
import { GO_HEAL_BELOW } from '../../../../../sims/ship/systems/medbay';
import { useHints } from '../../../../input/hints';
import { OrderButton } from '../../../../shell/game/OrderButton';
import { fight, useFight } from '../../connection';
import { withShift } from '../../hands/words';
import styles from './CrewList.module.css';

export function CrewOrders() {
  const hints = useHints();
  const isStanding = useFight(({ summary }) => summary.player.standingOrder);
  return (
    <div className={styles.orders}>
      <OrderButton
        name="To stations"
        help="Sends everyone aboard to their saved station."
        action="stations"
        give={(saves) => fight.send({ kind: saves ? 'save_stations' : 'to_stations' })}
      >
        <MapPin size={15} />
      </OrderButton>
      <OrderButton
        name="Save stations"
        help={`Makes each one's present room their station. ${withShift(hints, 'stations', 'does the same.')}`}
        variant="square"
        give={() => fight.send({ kind: 'save_stations' })}
      >
        <Save size={15} />
      </OrderButton>
      <OrderButton
        name="Standing order"
        help={`While it is on, idle crew deal with damage, go to heal below ${Math.round(GO_HEAL_BELOW * 100)}% health, and return to their stations.`}
        variant="square"
        pressed={isStanding}
        give={() => fight.send({ kind: 'standing_order', on: !isStanding })}
      >
        <Wrench size={15} />
      </OrderButton>
    </div>
  );
}
