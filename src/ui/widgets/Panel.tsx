import type { ComponentProps } from 'react';
import styles from './Panel.module.css';

export function Panel({ className = '', ...rest }: ComponentProps<'section'>) {
  return <section className={`${styles.panel} ${className}`} {...rest} />;
}
