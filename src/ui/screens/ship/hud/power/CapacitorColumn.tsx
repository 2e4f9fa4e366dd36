import { useRef } from 'react';
import { BURST_BARS } from '../../../../../sims/ship/systems/capacitor';
import { canBurst, chargeOf } from '../../../../../sims/ship/view/preview';
import { useActions } from '../../../../input/actions';
import { Bar } from '../../../../shell/game/Bar';
import { showRefusal } from '../../../../shell/game/refusal';
import { useIsReplay } from '../../../../shell/game/useIsReplay';
import { tint } from '../../../../theme/tint';
import { Kbd } from '../../../../widgets/Kbd';
import { Tooltip } from '../../../../widgets/Tooltip';
import { fight, useFight } from '../../connection';
import { DISPLAYS } from '../../systems/all';
import own from './CapacitorColumn.module.css';
import { ownSystem, readoutOf, useCondition } from './own-systems';
import styles from './PowerPanel.module.css';
import { SystemHelp } from './SystemHelp';

/** The stored charge, which is also the button that spends it. */
export default function CapacitorColumn() {
  const { Icon, colour } = DISPLAYS.capacitor;
  const note = useFight(({ summary }) => readoutOf('capacitor', summary));
  const bars = useFight(({ summary }) => BURST_BARS[ownSystem(summary, 'capacitor')?.level ?? 0]);
  const isReady = useFight(({ summary }) => canBurst(summary.player));
  const isRunning = useFight(({ summary }) => summary.player.extraPower > 0);
  const { isHacked } = useCondition('capacitor');
  const isReplay = useIsReplay();
  const control = useRef<HTMLButtonElement>(null);

  function burst(): void {
    const reason = fight.send({ kind: 'burst' });
    if (reason !== null && control.current) showRefusal(reason, control.current);
  }
  useActions({ burst }, { isOn: !isReplay });

  return (
    <Tooltip title="Capacitor" hint="burst" body={<SystemHelp system="capacitor" />}>
      <div data-hacked={isHacked} data-powered={isReady || isRunning} className={styles.column} style={tint(colour)}>
        <div className={`${styles.stack} ${own.cell}`}>
          <Bar label="Capacitor charge" read={() => chargeOf(fight.current().summary.player)} className={own.charge} />
          <button
            ref={control}
            type="button"
            aria-label={`Burst +${bars}`}
            aria-pressed={isRunning}
            data-ready={isReady}
            disabled={isReplay}
            className={own.burst}
            onClick={burst}
          >
            <b>+{bars}</b>
          </button>
        </div>
        <span className={styles.orb}>
          <Icon size={18} />
        </span>
        <span className={styles.name}>Burst</span>
        <span className={styles.note}>{note}</span>
        <Kbd action="burst" />
      </div>
    </Tooltip>
  );
}
