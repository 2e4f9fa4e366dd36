import * as Radix from '@radix-ui/react-tooltip';
import type { ReactElement, ReactNode } from 'react';
import type { Action } from './bindings';
import { Kbd } from './Kbd';
import styles from './Tooltip.module.css';

const DELAY_MS = 350;

interface TooltipProps {
  title: string;
  /** Whose key to show. */
  hint?: Action;
  body?: ReactNode;
  side?: Radix.TooltipContentProps['side'];
  children: ReactElement;
}

export function Tooltip({ title, hint, body, side, children }: TooltipProps) {
  return (
    <Radix.Provider delayDuration={DELAY_MS} disableHoverableContent>
      <Radix.Root>
        <Radix.Trigger asChild>{children}</Radix.Trigger>
        <Radix.Portal>
          <Radix.Content side={side} sideOffset={10} collisionPadding={8} className={styles.tooltip}>
            <strong className={styles.title}>
              {title}
              {hint && <Kbd action={hint} />}
            </strong>
            {body}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
