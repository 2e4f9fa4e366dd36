import { useActions } from '../../../../input/actions';
import { useIsReplay } from '../../../../shell/game/useIsReplay';
import { useFight } from '../../connection';
import { fullCombatPart } from '../../full-combat/loaded';
import { CrewCard } from './CrewCard';
import { selectOtherCrew } from './crew-keys';
import styles from './CrewList.module.css';

const CrewOrders = fullCombatPart((parts) => parts.CrewOrders);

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
      data-panel="crew"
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
