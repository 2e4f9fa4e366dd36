import type { Hero } from '../../../../sims/prologue/schema';
import text from '../../../theme/text.module.css';
import { usePrologue } from '../connection';
import { SpeakerPortrait } from '../../../art/faces/SpeakerPortrait';
import styles from './Roster.module.css';

/** One side's heroes, and how many follow each. */
export function Roster({ title, side }: { title: string; side: Hero['side'] }) {
  const heroes = usePrologue(({ summary }) => summary.heroes).filter((hero) => hero.side === side);
  return (
    <section aria-label={title} className={styles.roster}>
      <h3 className={text.caption}>{title}</h3>
      {heroes.map(({ id, name, battalionSize }) => (
        <div key={id} className={styles.hero}>
          <span className={styles.face}>
            <SpeakerPortrait hero={id} />
          </span>
          <span className={styles.name}>{name}</span>
          <b className={text.figure}>{battalionSize}</b>
        </div>
      ))}
    </section>
  );
}
