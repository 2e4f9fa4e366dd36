import type { ComponentProps } from 'react';
import type { Action } from '../input/bindings';
import styles from './Button.module.css';
import { Kbd } from './Kbd';

interface ButtonProps extends ComponentProps<'button'> {
  /** `go` is amber: the next thing to do, and one to a screen. `square` holds an icon or a figure. */
  variant?: 'plain' | 'go' | 'square';
  small?: boolean;
  pressed?: boolean;
  /** Whose key to show. */
  hint?: Action;
}

export function Button({ variant = 'plain', small, pressed, hint, className = '', children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      aria-pressed={pressed}
      data-small={small}
      data-variant={variant}
      className={`${styles.button} ${className}`}
      {...rest}
    >
      {children}
      {hint && <Kbd action={hint} isInControl />}
    </button>
  );
}
