import * as Radix from '@radix-ui/react-dialog';
import { type ReactNode, useState, use } from 'react';
import styles from './Dialog.module.css';
import { HostContext } from '../host';

export interface DialogProps {
  title: ReactNode;
  description: ReactNode;
  /** With this the dialog is modal, and Esc or a click outside closes it. Without, it stays beside a live screen. */
  onDismiss?: () => void;
  /** Modal with no way out but its own buttons. */
  isChoice?: boolean;
  className?: string;
  children: ReactNode;
}

export default function DialogFrame({
  title,
  description,
  onDismiss,
  isChoice = false,
  className = '',
  children,
}: DialogProps) {
  const [opener] = useState(() => document.activeElement);
  // In a replay, a dialog that the game opened is only a caption: its choice has been made, and it must not trap anyone.
  const isCaption = use(HostContext).isReadOnly && !onDismiss;
  const isModal = !isCaption && (isChoice || onDismiss !== undefined);
  const returnFocus = () => {
    if (!isCaption && opener instanceof HTMLElement) opener.focus();
  };
  return (
    <Radix.Root open modal={isModal} onOpenChange={onDismiss}>
      <Radix.Portal>
        <Radix.Overlay className={styles.overlay} onClick={onDismiss} />
        <Radix.Content
          aria-modal={isModal}
          className={`${styles.dialog} ${isCaption ? styles.caption : className}`}
          onOpenAutoFocus={isModal ? undefined : isCaption ? (event) => event.preventDefault() : focusFrame}
          // The overlay's click closes it instead, as that can be told from the second half of the click that opened it.
          onPointerDownOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={returnFocus}
          onEscapeKeyDown={isModal ? keepEscape : undefined}
        >
          <Radix.Title className={styles.title}>{title}</Radix.Title>
          <Radix.Description className={styles.description}>{description}</Radix.Description>
          {!isCaption && children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

function keepEscape(event: KeyboardEvent): void {
  // A control that is waiting for a key has Esc too, and the dialog stays.
  if (event.target instanceof Element && event.target.matches('[data-takes-keys]')) event.preventDefault();
  // Wherever the focus has fallen, the screen behind must not hear it as well.
  else event.stopPropagation();
}

/** One that opens by itself must not take, on its first button, an Enter that was meant for the game. */
function focusFrame(event: Event): void {
  event.preventDefault();
  if (event.target instanceof HTMLElement) event.target.focus();
}
