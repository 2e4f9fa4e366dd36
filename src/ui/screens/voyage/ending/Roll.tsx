import type { EndingView, Remembered } from '../../../../sims/voyage/view/summary';
import { Face } from '../../../art/faces/Face';
import text from '../../../theme/text.module.css';
import styles from './Roll.module.css';

/** As many as fit side by side on the smallest screen. */
const MOST_SHOWN = 12;
/** Up to this many, a phone has room for the line about each. */
const FEW = 5;
const NUMBERS = ['One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine', 'Ten', 'Eleven', 'Twelve'];

const inWords = (count: number) => NUMBERS[count - 1] ?? String(count);

/** Who came home and who did not. If the dead do not all fit, the last to die are shown, and `onMore` lists the rest. */
export function Roll({ ending: { survivors, dead }, onMore }: { ending: EndingView; onMore: () => void }) {
  const room = MOST_SHOWN - survivors.length;
  const shown = dead.length > room ? dead.slice(1 - room) : dead;
  const more = dead.length - shown.length;
  return (
    <div data-few={survivors.length + dead.length <= FEW} className={styles.roll}>
      {survivors.length > 0 && (
        <section style={{ flexGrow: survivors.length }}>
          <h2 className={text.caption}>{inWords(survivors.length)} came home</h2>
          <ul aria-label="Came home" className={styles.row}>
            <Cards people={survivors} />
          </ul>
        </section>
      )}
      {dead.length > 0 && (
        <section style={{ flexGrow: Math.min(room, dead.length) }}>
          <h2 className={text.caption}>
            {survivors.length > 0 ? `${inWords(dead.length)} did not` : 'Nobody came home'}
          </h2>
          <ul aria-label="Did not come home" className={styles.row}>
            <Cards people={shown} isFallen />
            {more > 0 && (
              <li>
                <button type="button" aria-haspopup="dialog" className={styles.more} onClick={onMore}>
                  {more} more
                </button>
              </li>
            )}
          </ul>
        </section>
      )}
    </div>
  );
}

/** Everyone, however many. */
export function FullRoll({ ending: { survivors, dead } }: { ending: EndingView }) {
  const placed = dead.map((who) => (who.sector ? { ...who, line: `${who.line}, in sector ${who.sector}` } : who));
  return (
    <ul aria-label="Everyone" className={styles.full}>
      <Cards people={survivors} />
      <Cards people={placed} isFallen />
    </ul>
  );
}

function Cards({ people, isFallen = false }: { people: Remembered[]; isFallen?: boolean }) {
  return people.map((who, index) => (
    <li key={index} title={`${who.name}: ${who.line}`} data-fallen={isFallen} className={styles.card}>
      <span className={styles.frame}>
        <Likeness who={who} isFallen={isFallen} />
      </span>
      <b>{who.name}</b> <span className={styles.line}>{who.line}</span>
    </li>
  ));
}

/** Someone whose face was not kept is shown as an empty helmet. */
export function Likeness({ who: { name, species }, isFallen }: { who: Remembered; isFallen: boolean }) {
  if (species) return <Face body={species.body} skin={species.skin} seed={name} isFallen={isFallen} />;
  return (
    <svg viewBox="0 0 100 100" aria-hidden className={styles.helmet}>
      <path d="M12 100q2-22 26-25h24q24 3 26 25Z" fill="#4a505a" />
      <path d="M22 48a28 30 0 1 1 56 0q0 18-12 26H34Q22 66 22 48Z" fill="#8b919b" />
      <path d="M31 72h38v8H31ZM17 42h7v16h-7ZM76 42h7v16h-7Z" fill="#5f6570" />
      <path d="M29 44q0-14 21-14t21 14q0 20-21 20T29 44Z" fill="#10141c" />
      <path d="M36 44q1-7 10-8" fill="none" stroke="#aab0ba" strokeLinecap="round" />
    </svg>
  );
}
