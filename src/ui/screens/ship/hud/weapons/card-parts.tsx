// What an aimed weapon's card and an automatic one's share.
import { itemAt } from '../../../../../kernel/lists';
import type { WeaponSpec } from '../../../../../sims/ship/schema';
import type { OwnWeaponSummary } from '../../../../../sims/ship/view/summary';
import { Bar } from '../../../../shell/game/Bar';
import { fight, useFight } from '../../connection';
import { statusOf } from './weapon-words';
import styles from './WeaponCard.module.css';

export interface CardProps {
  weapon: WeaponSpec;
  slot: number;
}

export function Charge({ name, slot }: { name: string; slot: number }) {
  return <Bar label={`${name} charge`} read={() => fight.current().summary.player.weapons[slot]?.charge ?? 0} />;
}

export function Status({ slot }: { slot: number }) {
  return <span className={styles.status}>{useWeapon(slot, statusOf)}</span>;
}

/** When a ship with fewer weapons takes over the store, this runs once more before its card goes. */
export function useWeapon<Value>(slot: number, read: (weapon: OwnWeaponSummary, steps: number) => Value): Value {
  return useFight(({ summary }) =>
    read(itemAt(summary.player.weapons, Math.min(slot, summary.player.weapons.length - 1)), summary.steps),
  );
}
