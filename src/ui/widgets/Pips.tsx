import { range } from '../../kernel/lists';
import styles from './Pips.module.css';

interface PipsProps {
  label: string;
  value: number;
  most: number;
  className?: string;
}

/** A meter of whole points. A lost one flashes white before it goes. */
export function Pips({ label, value, most, className = '' }: PipsProps) {
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={most}
      aria-valuenow={value}
      className={`${styles.pips} ${className}`}
    >
      {range(most).map((pip) => (
        <i key={pip} data-lit={pip < value} />
      ))}
    </div>
  );
}
