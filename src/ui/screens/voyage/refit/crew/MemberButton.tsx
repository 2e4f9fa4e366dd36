import { Bandage } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MemberView } from '../../../../../sims/voyage/view/summary';
import { Face } from '../../../../art/faces/Face';
import styles from './MemberButton.module.css';

interface MemberButtonProps {
  member: MemberView;
  isPicked: boolean;
  onPick: (button: Element) => void;
  /** Under the name. */
  children: ReactNode;
}

export function MemberButton({ member, isPicked, onPick, children }: MemberButtonProps) {
  return (
    <button
      type="button"
      aria-pressed={isPicked}
      className={styles.member}
      onClick={({ currentTarget }) => onPick(currentTarget)}
    >
      <Face
        body={member.species.body}
        skin={member.species.skin}
        seed={member.sheet.name}
        mood={member.injured ? 'weary' : undefined}
      />
      <span className={styles.words}>
        <b>{member.sheet.name}</b> <small>{children}</small>
      </span>
      {member.injured && <Bandage size={16} role="img" aria-label="Injured" />}
    </button>
  );
}
