import { MapPin, Save, Wrench } from 'lucide-react';
import { GO_HEAL_BELOW } from '../../../../../sims/ship/systems/medbay';
import { useActions } from '../../../../input/actions';
import { keyName } from '../../../../input/bindings';
import { OrderButton } from '../../../../shell/game/OrderButton';
import { useIsReplay } from '../../../../shell/game/useIsReplay';
import { fight, useFight } from '../../connection';
import { CrewCard } from './CrewCard';
import { selectOtherCrew } from './crew-keys';
import styles from './CrewList.module.css';

const MOST_ROOMY_CARDS = 4;

export function CrewList({ className = '' }: { className?: string }) {
  const crew = useFight(({ setup }) => setup.player.crew);
  const hasDuties = useFight(({ setup }) => setup.rules.crewWork);
  const isReplay = useIsReplay();
  useActions({ otherCrew: selectOtherCrew });
  return (
    <div
      role="group"
      aria-label="Crew"
      data-many={crew.length > MOST_ROOMY_CARDS}
      className={`${styles.list} ${className}`}
    >
      {crew.map((member, index) => (
        <CrewCard key={member.id} member={member} index={index} />
      ))}
      {hasDuties && !isReplay && <CrewOrders />}
    </div>
  );
}

function CrewOrders() {
  const isStanding = useFight(({ summary }) => summary.player.standingOrder);
  return (
    <div className={styles.orders}>
      <OrderButton
        name="To stations"
        help="Sends everyone aboard to their saved station."
        action="stations"
        give={(withShift) => fight.send({ kind: withShift ? 'save_stations' : 'to_stations' })}
      >
        <MapPin size={15} />
      </OrderButton>
      <OrderButton
        name="Save stations"
        help={`Makes each one's present room their station. Shift+${keyName('stations')} does the same.`}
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
