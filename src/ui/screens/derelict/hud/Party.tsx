import { healthShare } from '../../../../sims/crew/sheet';
import type { Fighter } from '../../../../sims/battle/schema';
import { PALETTE } from '../../../theme/palette';
import { UnitPortrait } from '../../../art/faces/UnitPortrait';
import text from '../../../theme/text.module.css';
import { tint } from '../../../theme/tint';
import { Health } from '../../../shell/sheet/SheetView';
import { useDerelict } from '../connection';
import styles from './Party.module.css';

const SHARES = { hurt: 0.6, dying: 0.3 };

export function Party({ className }: { className?: string }) {
  const party = useDerelict(({ summary }) => summary.party);
  return (
    <ul aria-label="Away team" className={`${styles.party} ${className}`}>
      {party.map((member) => (
        <li key={member.id} className={styles.card} data-dead={member.health === 0} style={tint(healthColour(member))}>
          <span className={styles.face}>
            <UnitPortrait unit={{ ...member, side: 'player' }} />
          </span>
          <b>{member.name}</b>
          <span className={text.note}>{member.health === 0 ? 'Dead' : (member.weapon?.name ?? 'Unarmed')}</span>
          <Health sheet={member} isBrief />
        </li>
      ))}
    </ul>
  );
}

export function healthColour(member: Fighter): string {
  const share = healthShare(member);
  return share < SHARES.dying ? PALETTE.harm : share < SHARES.hurt ? PALETTE.warn : PALETTE.power;
}
