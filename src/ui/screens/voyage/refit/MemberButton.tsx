import { Bandage } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MemberView } from '../../../../sims/voyage/view/summary';
import { Face } from '../../../shell/sheet/Face';
import styles from './MemberButton.module.css';

interface MemberButtonProps {
  member: MemberView;
  /** In the crew list. */
  place: number;
  isPicked: boolean;
  onPick: (button: Element) => void;
  /** Under the name. */
  children: ReactNode;
}

export function MemberButton({ member, place, isPicked, onPick, children }: MemberButtonProps) {
  return (
    <button
      type="button"
      aria-pressed={isPicked}
      className={styles.member}
      onClick={({ currentTarget }) => onPick(currentTarget)}
    >
      <Face species={member.species} place={place} />
      <span className={styles.words}>
        <b>{member.sheet.name}</b> <small>{children}</small>
      </span>
      {member.injured && <Bandage size={16} role="img" aria-label="Injured" />}
    </button>
  );
}
