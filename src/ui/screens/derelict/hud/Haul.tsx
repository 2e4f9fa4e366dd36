import { capitalised } from '../../../../kernel/words';
import { Cog } from 'lucide-react';
import type { Item } from '../../../../sims/crew/schema';
import type { DerelictSummary } from '../../../../sims/derelict/summary';
import { PALETTE } from '../../../theme/palette';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import { tint } from '../../../theme/tint';
import { ItemCard } from '../../../shell/sheet/ItemLine';
import sheet from '../../../shell/sheet/Sheet.module.css';
import { stacksOf } from '../../../shell/sheet/stacks';
import { useDerelict } from '../connection';
import { nameIn } from './log-words';
import styles from './Side.module.css';
import type { Journal } from '../useJournal';

export function Haul({ journal }: { journal: Journal }) {
  const summary = useDerelict((scene) => scene.summary);
  const { scrap, finds, haulWorth } = summary;
  return (
    <Panel aria-label="Carrying home" className={styles.haul}>
      <h2 className={text.caption}>Carrying home</h2>
      <span className={sheet.item} style={tint(PALETTE.warn)}>
        <Cog size={20} aria-hidden />
        <span>
          <b>{scrap} scrap</b> <small>{finds.length > 0 ? `Worth ${haulWorth} with the finds` : 'No finds yet'}</small>
        </span>
      </span>
      <ul className={styles.finds}>
        {stacksOf(finds.toReversed()).map(({ item, count }) => (
          <li key={item.id}>
            <ItemCard
              item={item}
              count={count}
              note={[capitalised(item.rarity), fateOf(item, journal, summary)].filter(Boolean).join(' · ')}
            />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function fateOf({ id }: Item, journal: Journal, { party }: DerelictSummary): string | null {
  const latest = journal
    .map(({ event }) => event)
    .filter((event) => event.kind === 'item_picked_up' || event.kind === 'item_equipped')
    .findLast(({ item }) => item === id);
  // A save keeps only the latest events.
  if (!latest) return null;
  if (!latest.unit) return 'in the team’s pack';
  const name = nameIn(party, latest.unit);
  return latest.kind === 'item_equipped' ? `${name} took it` : `given to ${name}`;
}
