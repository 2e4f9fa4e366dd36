import { useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import styles from './Dialog.module.css';
import type { DialogProps } from './DialogFrame';
import { useDialogLayer } from './useDialogLayer';

/** The browser's own dialog, for when the frame's code does not load: a game may be waiting for its answer. */
export function PlainDialog({
  title,
  description,
  onDismiss,
  isChoice,
  keys,
  details,
  className = '',
  children,
}: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const { isCaption, isModal } = useDialogLayer(onDismiss, isChoice, keys);
  const open = () => dialog.current?.[isModal ? 'showModal' : 'show']();
  useEffect(open, [isModal]);
  if (isCaption) return null;
  return createPortal(
    <dialog ref={dialog} aria-modal={isModal} className={`${styles.dialog} ${className}`} onClose={onDismiss ?? open}>
      <h2 className={styles.title}>{title}</h2>
      <p className={styles.description}>{description}</p>
      {details}
      {children}
    </dialog>,
    document.body,
  );
}
