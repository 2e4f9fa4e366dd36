import { Crosshair, Hand, Power, X } from 'lucide-react';
import type { WeaponStatus } from '../../../../../sims/ship/view/summary';
import { playSound } from '../../../../audio/synth';
import { actionAt } from '../../../../input/bindings';
import { useHints } from '../../../../input/hints';
import { withShift } from '../../hands/words';
import { aimingWords } from './aiming-words';
import { Kbd } from '../../../../widgets/Kbd';
import { PALETTE } from '../../../../theme/palette';
import text from '../../../../theme/text.module.css';
import { tint } from '../../../../theme/tint';
import { Tooltip } from '../../../../widgets/Tooltip';
import { useActions } from '../../../../input/actions';
import { fight, useFight } from '../../connection';
import { OrderButton } from '../../../../shell/game/OrderButton';
import { roomName } from '../../room-name';
import { select, useSelection } from '../../selection';
import { useIsReplay } from '../../../../shell/game/useIsReplay';
import { classRule, extrasOf, progressOf } from './rule-words';
import { effectOf, oddsInFull } from './weapon-words';
import styles from './WeaponCard.module.css';
import { fastestCharging } from '../../../../../sims/ship/view/preview';
import { type CardProps, Charge, Status, useWeapon } from './card-parts';

const STATUS_COLOURS: Record<WeaponStatus, string> = {
  charging: PALETTE.ours,
  full: PALETTE.warn,
  draining: PALETTE.harm,
  silenced: PALETTE.harm,
  empty: PALETTE.harm,
  disarmed: PALETTE.dim,
};

/** A weapon that is aimed: a click picks it up, and a click on an enemy room then aims it. */
export default function WeaponCard({ weapon, slot }: CardProps) {
  const { name } = weapon;
  const action = actionAt('weapon', slot);
  const isPicked = useSelection(({ selection }) => selection?.kind === 'weapons' && selection.slots.includes(slot));
  const status = useWeapon(slot, (own) => own.status);
  const hold = useWeapon(slot, (own) => own.hold);
  const target = useWeapon(slot, (own) => own.target);
  const hitPercent = useWeapon(slot, (own) => own.odds.hitPercent);
  const progress = useWeapon(slot, progressOf);
  const enemy = useFight(({ setup }) => setup.enemy);
  const hints = useHints();
  const isArmed = status !== 'disarmed';

  const toggleHold = () => fight.send({ kind: 'hold', slot, hold: !hold });
  function press({ shiftKey }: { shiftKey: boolean }): void {
    playSound('select');
    if (shiftKey) toggleHold();
    else select(isPicked ? null : { kind: 'weapons', slots: [slot] });
  }
  const isReplay = useIsReplay();
  useActions(action ? { [action]: press } : {}, { isOn: !isReplay });

  return (
    <div
      role="group"
      aria-label={name}
      data-status={status}
      data-picked={isPicked}
      className={styles.card}
      style={tint(STATUS_COLOURS[status])}
    >
      <Tooltip title={name} hint={action} body={<Particulars weapon={weapon} slot={slot} />}>
        <button
          type="button"
          aria-label={`Aim ${name}`}
          aria-pressed={isPicked}
          data-first
          disabled={isReplay}
          className={styles.aim}
          onClick={press}
        />
      </Tooltip>
      <div className={styles.readouts}>
        <span className={styles.line}>
          <b className={styles.name}>{name}</b>
          {action && !isReplay && <Kbd action={action} />}
        </span>
        <span className={`${styles.line} ${styles.effect}`}>
          <span>{progress ?? effectOf(weapon)}</span> <span>draw {weapon.draw}</span>
        </span>
        <Charge name={name} slot={slot} />
        <span className={styles.line}>
          <Status slot={slot} />
          <span className={styles.odds}>{hitPercent}% hit</span>
        </span>
        <span data-aimed={target !== null} className={styles.target}>
          <Crosshair size={12} /> {target === null ? 'No target' : roomName(enemy, target)}
        </span>
      </div>
      <div className={styles.switches}>
        <OrderButton
          name={`Hold ${name}`}
          help={`When full it waits for the volley. ${withShift(hints, action, 'does the same.')}`}
          pressed={hold}
          give={toggleHold}
        >
          <Hand size={13} /> <span>Hold</span>
        </OrderButton>
        <OrderButton
          name={`Arm ${name}`}
          help={`Armed, it needs ${weapon.draw} of the unbroken bars of Weapons. Disarmed, it leaves the charge to the others.`}
          variant="square"
          pressed={isArmed}
          give={() => fight.send({ kind: 'arm', slot, armed: !isArmed })}
        >
          <Power size={13} />
        </OrderButton>
        <OrderButton
          name={`Clear target of ${name}`}
          help="With no target it charges, and waits."
          variant="square"
          idle={target === null}
          give={() => fight.send({ kind: 'target', slot, room: null })}
        >
          <X size={13} />
        </OrderButton>
      </div>
    </div>
  );
}

function Particulars({ weapon, slot }: CardProps) {
  const hints = useHints();
  const odds = useWeapon(slot, (own) => oddsInFull(own.odds));
  return (
    <>
      <p>
        {classRule(weapon)} {extrasOf(weapon)}
      </p>
      <p>
        Needs {weapon.charge} charge, and takes at most {fastestCharging(weapon).flow} a second. Fired alone, at best:{' '}
        {odds}
      </p>
      <p className={text.note}>
        Pick it up. {aimingWords(hints, weapon.class === 'beam')}
        {hints.device === 'keyboard' && ' Shift with an arrow skips a room.'}
      </p>
    </>
  );
}
