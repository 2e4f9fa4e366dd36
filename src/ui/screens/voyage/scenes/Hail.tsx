import { SpeakerPortrait } from '../../../art/faces/SpeakerPortrait';
import styles from './Hail.module.css';

/** A named captain's greeting. */
export function Hail({ name, speaker, line }: { name: string; speaker: string; line: string }) {
  return (
    <figure className={styles.hail}>
      <div className={styles.portrait}>
        <SpeakerPortrait hero={speaker} />
      </div>
      <blockquote>
        <b>{name}</b> {line}
      </blockquote>
    </figure>
  );
}
