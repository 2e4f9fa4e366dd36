import { type ComponentProps, use } from 'react';
import type { RefitCommand } from '../../../../sims/voyage/view/trial';
import { Order } from '../refit/Order';
import styles from './Dock.module.css';
import { PointAt } from './useFitting';

/** While it is pointed at or has the focus, the dock shows what it would do. */
export function TriedOrder(order: ComponentProps<typeof Order> & { command: RefitCommand }) {
  const pointAt = use(PointAt);
  const [point, stop] = [() => pointAt(order.command), () => pointAt(null)];
  return (
    <span
      className={styles.tried}
      onPointerEnter={point}
      onFocus={point}
      onPointerLeave={stop}
      onBlur={stop}
      onClick={stop}
    >
      <Order {...order} />
    </span>
  );
}
