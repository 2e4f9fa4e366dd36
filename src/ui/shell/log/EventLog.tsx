import { type ComponentProps, Fragment, type ReactNode } from 'react';
import styles from './EventLog.module.css';
import { PALETTE, type Tone } from '../../theme/palette';
import { Panel } from '../../widgets/Panel';
import text from '../../theme/text.module.css';

export interface LogLine {
  sequence: number;
  words: string;
  tone: Tone;
  /** Shown before the words. */
  time?: string;
  /** The heading that it comes under: "Round 3". */
  section?: string;
  /** Not told to a screen reader. */
  isQuiet?: boolean;
}

interface EventLogProps extends ComponentProps<typeof LogLines> {
  title?: string;
  /** Beside the title. A log with a clock has a fixed number of rows, and its old lines slide off the top. */
  clock?: ReactNode;
}

/** A panel of lines, oldest first. It follows the newest, unless the reader has scrolled back. */
export function EventLog({ title = 'Events', clock, className = '', ...log }: EventLogProps) {
  return (
    <Panel className={`${styles.panel} ${className}`}>
      <header className={styles.header}>
        <h2 className={text.caption}>{title}</h2>
        {clock}
      </header>
      <div className={clock ? styles.rows : styles.scroller}>
        <LogLines tabIndex={clock ? undefined : 0} {...log} />
      </div>
    </Panel>
  );
}

/** The lines with no panel. `children` come before them. */
export function LogLines({ lines, children, ...rest }: { lines: readonly LogLine[] } & ComponentProps<'div'>) {
  return (
    <div role="log" aria-label="Events" aria-live="off" {...rest}>
      {children}
      {lines.map(({ sequence, words, tone, time, section }, index) => (
        <Fragment key={sequence}>
          {section !== lines[index - 1]?.section && <h3>{section}</h3>}
          <p data-tone={tone} style={{ color: PALETTE[tone] }}>
            {time && <span className={text.note}>{time} </span>}
            {words}
          </p>
        </Fragment>
      ))}
    </div>
  );
}
