import { statsSchema } from '../../../../sims/crew/schema';
import { newSheet } from '../../../../sims/crew/sheet';
import type { PayView } from '../../../../sims/voyage/view/summary';
import text from '../../../theme/text.module.css';
import { useVoyage } from '../connection';
import { factsOf } from '../refit/wares/thing-words';
import { Lines } from '../scenes/Lines';
import styles from './Terms.module.css';

/** Only an item's figures depend on who holds it, and those are left out. */
const NOBODY = newSheet('nobody', 'Nobody', statsSchema.parse({}));

/** What a surrender pays, beside what the wreck would. */
export function Terms() {
  const terms = useVoyage(({ summary }) => (summary.encounterKind === 'ship' ? summary.terms : null));
  return (
    terms && (
      <div className={styles.terms}>
        <Pay title="Their terms" pay={terms.accept} />
        <Pay title="Their wreck" pay={terms.wreck} />
      </div>
    )
  );
}

function Pay({ title, pay: { lines, things } }: { title: string; pay: PayView }) {
  return (
    <section aria-label={title} className={styles.pay}>
      <h3 className={text.caption}>{title}</h3>
      <Lines lines={lines} />
      {things
        .filter(({ thing }) => thing.kind !== 'item')
        .map(({ thing }, index) => (
          <p key={index} className={text.note}>
            {thing.spec.name}: {factsOf(thing, NOBODY)}
          </p>
        ))}
    </section>
  );
}
