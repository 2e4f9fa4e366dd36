import { PALETTE } from '../../../../theme/palette';
import text from '../../../../theme/text.module.css';
import { tint } from '../../../../theme/tint';
import { Tooltip } from '../../../../widgets/Tooltip';
import { useFight } from '../../connection';
import styles from './WeaponCard.module.css';
import { type CardProps, Charge, Status } from './card-parts';

/** A weapon that fires by itself. */
export function AutomaticCard({ weapon: { name, damage, charge }, slot }: CardProps) {
  const flow = useFight(({ summary }) => summary.player.chargeFlow);
  const pace = flow > 0 ? `a shot every ${Number((charge / flow).toFixed(1))} s` : 'not charging';
  return (
    <Tooltip
      title={name}
      body={`Fires by itself at ${charge} charge, for ${damage} damage. Each bar of Weapons gives it 1 charge a second.`}
    >
      <div
        role="group"
        aria-label={name}
        className={`${styles.card} ${styles.automatic}`}
        style={tint(flow > 0 ? PALETTE.ours : PALETTE.harm)}
      >
        <b>{name}</b>
        <span className={text.note}>
          {damage} damage · {pace}
        </span>
        <Charge name={name} slot={slot} />
        <Status slot={slot} />
      </div>
    </Tooltip>
  );
}
