import { UserRound } from 'lucide-react';
import { deckOf, findRoom } from '../../sims/ship/deck';
import { playSound } from '../audio/synth';
import { Bar } from '../kit/Bar';
import { actionAt } from '../kit/bindings';
import { Kbd } from '../kit/Kbd';
import { tint } from '../kit/tint';
import { Tooltip } from '../kit/Tooltip';
import { useKeys } from '../kit/useKeys';
import { suitColour } from './colours';
import { fight, useFight } from './connection';
import styles from './CrewList.module.css';
import { clearSelection, selectCrew, useSelection } from './selection';

export function CrewList({ className = '' }: { className?: string }) {
  const crew = useFight(({ setup }) => setup.player.crew);
  return (
    <div role="group" aria-label="Crew" className={`${styles.list} ${className}`}>
      {crew.map(({ id, name }, index) => (
        <CrewCard key={id} id={id} name={name} index={index} />
      ))}
    </div>
  );
}

function CrewCard({ id, name, index }: { id: string; name: string; index: number }) {
  const action = actionAt('crew', index);
  const isSelected = useSelection(({ crew }) => crew === id);
  const whereabouts = useFight(({ summary, setup }) => {
    const member = summary.player.crew.find((other) => other.id === id);
    const room = member && findRoom(deckOf(setup.player), member.destination);
    return room && `${member.route.length > 0 ? 'To' : 'In'} ${room.name}`;
  });

  function toggle(): void {
    playSound('select');
    if (isSelected) clearSelection();
    else selectCrew(id);
  }
  useKeys(action ? { [action]: toggle } : {});

  return (
    <Tooltip
      title={name}
      hint={action}
      side="right"
      body="Select, then click a room to walk there. Crew change nothing in this fight."
    >
      <button type="button" aria-pressed={isSelected} className={styles.card} onClick={toggle}>
        <UserRound size={17} color={suitColour(index)} />
        <b className={styles.name}>{name}</b>
        {action && <Kbd action={action} />}
        <span aria-hidden className={styles.health} style={tint('var(--power)')}>
          <Bar label="Health" read={() => healthOf(id)} />
        </span>{' '}
        <span className={styles.whereabouts}>{whereabouts}</span>
      </button>
    </Tooltip>
  );
}

function healthOf(id: string): number {
  const member = fight.scene().summary.player.crew.find((other) => other.id === id);
  return member ? member.health / member.maxHealth : 0;
}
