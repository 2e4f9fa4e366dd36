import { useEffect, useRef, use } from 'react';
import { createPortal } from 'react-dom';
import styles from './Dialog.module.css';
import type { DialogProps } from './DialogFrame';
import { HostContext } from '../host';

/** The browser's own dialog, for when the frame's code does not load: a game may be waiting for its answer. */
export function PlainDialog({
  title,
  description,
  onDismiss,
  isChoice = false,
  className = '',
  children,
}: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const isModal = isChoice || onDismiss !== undefined;
  const open = () => dialog.current?.[isModal ? 'showModal' : 'show']();
  useEffect(open, [isModal]);
  if (use(HostContext).isReadOnly && !onDismiss) return null;
  return createPortal(
    <dialog ref={dialog} aria-modal={isModal} className={`${styles.dialog} ${className}`} onClose={onDismiss ?? open}>
      <h2 className={styles.title}>{title}</h2>
      <p className={styles.description}>{description}</p>
      {children}
    </dialog>,
    document.body,
  );
}
