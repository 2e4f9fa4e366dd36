import * as Radix from '@radix-ui/react-dialog';
import { type ReactNode, useState } from 'react';
import type { Handlers } from '../../input/actions';
import styles from './Dialog.module.css';
import { useDialogLayer } from './useDialogLayer';

export interface DialogProps {
  title: ReactNode;
  description: ReactNode;
  /** With this the dialog is modal, and Esc or a click outside closes it. Without, it stays beside a live screen. */
  onDismiss?: () => void;
  /** Modal with no way out but its own buttons. */
  isChoice?: boolean;
  /** What there is to read. Unlike `children`, it is shown in a replay too. */
  details?: ReactNode;
  /** The actions that it hears while it is modal. */
  keys?: Handlers;
  className?: string;
  children: ReactNode;
}

export default function DialogFrame({
  title,
  description,
  onDismiss,
  isChoice,
  details,
  keys,
  className = '',
  children,
}: DialogProps) {
  const [opener] = useState(() => document.activeElement);
  const { isCaption, isModal } = useDialogLayer(onDismiss, isChoice, keys);
  const returnFocus = () => {
    // What was chosen in it may already have sent the focus on.
    if (document.activeElement?.matches('main button')) return;
    if (!isCaption && opener instanceof HTMLElement) opener.focus();
  };
  // With no `onOpenChange`, Radix never closes it: Esc comes as an action.
  return (
    <Radix.Root open modal={isModal}>
      <Radix.Portal>
        <Radix.Overlay className={styles.overlay} onClick={onDismiss} />
        <Radix.Content
          aria-modal={isModal}
          data-caption={isCaption}
          className={`${styles.dialog} ${isCaption && !details ? styles.caption : className}`}
          onOpenAutoFocus={isModal ? undefined : isCaption ? (event) => event.preventDefault() : focusFrame}
          // The overlay's click closes it instead, as that can be told from the second half of the click that opened it.
          onPointerDownOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={returnFocus}
        >
          <Radix.Title className={styles.title}>{title}</Radix.Title>
          <Radix.Description className={styles.description}>{description}</Radix.Description>
          {details}
          {!isCaption && children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** One that opens by itself must not take, on its first button, an Enter that was meant for the game. */
function focusFrame(event: Event): void {
  event.preventDefault();
  if (event.target instanceof HTMLElement) event.target.focus();
}
