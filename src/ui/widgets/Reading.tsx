import styles from './Reading.module.css';

/**
 * A price, a count or a key beside a control's label. The style sheet draws it, so that it is no part of the words
 * that voice control is given to press. The control's description should say it too.
 */
export function Reading({ of }: { of: string | number }) {
  return <span aria-hidden data-reading={of} className={styles.reading} />;
}
