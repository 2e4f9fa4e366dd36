import * as Radix from '@radix-ui/react-tooltip';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { isDialogOpen, useActions } from '../input/actions';
import type { Action } from '../input/bindings';
import { Kbd } from './Kbd';
import styles from './Tooltip.module.css';
import { windowBoxOf } from '../theme/window-box';
import { currentDevice } from '../input/device';

export interface Tip {
  title: string;
  /** Whose key to show. */
  hint?: Action;
  body?: ReactNode;
  side?: Radix.TooltipContentProps['side'];
}

interface BubbleProps extends Tip {
  id: string;
  anchor: Element;
  onClose: () => void;
}

/** Radix places a tooltip by its trigger, so an invisible one is laid over the anchor. */
export default function TooltipBubble({ id, anchor, onClose, title, hint, body, side }: BubbleProps) {
  const { x: left, y: top, width, height } = windowBoxOf(anchor);
  // Over a dialog, Esc closes only the tooltip. Elsewhere the game hears it too.
  // A gamepad always has one open, and would have to back out twice.
  const [isOverDialog] = useState(isDialogOpen);
  useActions(
    { close: onClose },
    { layer: isOverDialog ? 'dialog' : 'tooltip', passesRest: true, isOn: currentDevice() !== 'gamepad' },
  );
  return createPortal(
    <Radix.Provider disableHoverableContent>
      <Radix.Root open onOpenChange={onClose}>
        <Radix.Trigger asChild>
          <span className={styles.anchor} style={{ left, top, width, height }} />
        </Radix.Trigger>
        <Radix.Content
          id={id}
          side={side}
          sideOffset={10}
          collisionPadding={8}
          className={styles.tooltip}
          onEscapeKeyDown={(event) => event.preventDefault()}
        >
          <strong className={styles.title}>
            {title}
            {hint && <Kbd action={hint} />}
          </strong>
          {body}
        </Radix.Content>
      </Radix.Root>
    </Radix.Provider>,
    document.body,
  );
}
