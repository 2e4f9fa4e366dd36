import * as Radix from '@radix-ui/react-tooltip';
import { type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { isDialogOpen, useActions } from '../input/actions';
import type { Action } from '../input/bindings';
import { focused, reach } from '../input/focus/controls';
import { Kbd } from './Kbd';
import styles from './Tooltip.module.css';
import { windowBoxOf } from '../theme/window-box';
import { currentDevice, useDevice } from '../input/device';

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
  const cover = useLaidOver(anchor);
  // Over a dialog, Esc closes only the tooltip. Elsewhere the game hears it too.
  // A gamepad always has one open, and would have to back out twice.
  const [isOverDialog] = useState(isDialogOpen);
  useActions(
    { close: onClose },
    { layer: isOverDialog ? 'dialog' : 'tooltip', passesRest: true, isOn: currentDevice() !== 'gamepad' },
  );
  useCloseWhenLeft(anchor, onClose);
  return createPortal(
    <Radix.Provider disableHoverableContent>
      <Radix.Root open onOpenChange={onClose}>
        <Radix.Trigger asChild>
          <span ref={cover} className={styles.anchor} />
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

/** A mouse at rest never leaves its control, even once a dialog covers that or the player has taken up a gamepad. */
function useCloseWhenLeft(anchor: Element, onClose: () => void): void {
  const isPad = useDevice() === 'gamepad';
  const check = useEffectEvent(() => {
    if (!reach().contains(anchor) || (isPad && !anchor.contains(focused()))) onClose();
  });
  useLayoutEffect(() => {
    check();
    // Every dialog is a child of the body.
    const observer = new MutationObserver(() => check());
    observer.observe(document.body, { childList: true });
    return () => observer.disconnect();
  }, [isPad]);
}

/** Placed after each render, as that may have moved the control to another place in its list. */
function useLaidOver(anchor: Element) {
  const cover = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const { x: left, y: top, width, height } = windowBoxOf(anchor);
    for (const [name, pixels] of Object.entries({ left, top, width, height }))
      cover.current?.style.setProperty(name, `${pixels}px`);
  });
  return cover;
}
