import type { ReactNode } from 'react';
import { living } from '../../../../sims/derelict/rooms';
import { UnitPortrait } from '../../../art/faces/UnitPortrait';
import { useDerelict } from '../connection';
import styles from './Console.module.css';

/** The living take turns to speak, a room each. */
export function Speech({ children }: { children: ReactNode }) {
  const { party, path } = useDerelict(({ summary }) => summary);
  const voices = living(party);
  const speaker = voices[(new Set(path).size - 1) % voices.length];
  if (!speaker) return null;
  return (
    <div className={styles.speech}>
      <UnitPortrait unit={{ ...speaker, side: 'player' }} />
      <p role="status" aria-label="The team says">
        <b>{speaker.name}:</b> {children}
      </p>
    </div>
  );
}
