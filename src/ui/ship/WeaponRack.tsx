import { STEPS_PER_SECOND } from '../../kernel/contract';
import type { WeaponSpec } from '../../sims/ship/schema';
import { Bar } from '../kit/Bar';
import { PALETTE } from '../kit/palette';
import { Panel } from '../kit/Panel';
import text from '../kit/text.module.css';
import { tint } from '../kit/tint';
import { Tooltip } from '../kit/Tooltip';
import { fight, useFight } from './connection';
import styles from './WeaponRack.module.css';

export function WeaponRack({ className = '' }: { className?: string }) {
  const weapons = useFight(({ setup }) => setup.player.weapons);
  return (
    <Panel className={`${styles.rack} ${className}`}>
      <h2 className={text.caption}>Armament</h2>
      <div className={styles.cards}>
        {weapons.map((weapon, slot) => (
          <WeaponCard key={slot} weapon={weapon} slot={slot} />
        ))}
      </div>
    </Panel>
  );
}

function WeaponCard({ weapon: { name, damage, charge }, slot }: { weapon: WeaponSpec; slot: number }) {
  const bars = useFight(({ summary }) => summary.player.power.weapons ?? 0);
  const pace = bars > 0 ? `a shot every ${Number((charge / bars).toFixed(1))} s` : 'not charging';
  return (
    <Tooltip
      title={name}
      body={`Fires by itself at ${charge} charge, for ${damage} damage. Each bar of Weapons gives it 1 charge a second.`}
    >
      <div role="group" aria-label={name} className={styles.card} style={tint(bars > 0 ? PALETTE.ours : PALETTE.harm)}>
        <b className={styles.name}>{name}</b>
        <span className={text.note}>
          {damage} damage · {pace}
        </span>
        <Bar label={`${name} charge`} read={() => fight.scene().summary.player.weapons[slot]?.charge ?? 0} />
        <Countdown slot={slot} />
      </div>
    </Tooltip>
  );
}

function Countdown({ slot }: { slot: number }) {
  const words = useFight(({ summary }) => {
    const steps = summary.player.weapons[slot]?.stepsToFull ?? null;
    return steps === null ? 'NO POWER' : `${(steps / STEPS_PER_SECOND).toFixed(1)} s`;
  });
  return <span className={`${text.figure} ${styles.countdown}`}>{words}</span>;
}
