import { capitalised } from '../../kernel/words';
import { Cog } from 'lucide-react';
import type { Item } from '../../sims/crew/schema';
import type { ExpeditionSummary } from '../../sims/derelict/summary';
import { PALETTE } from '../kit/palette';
import { Panel } from '../kit/Panel';
import text from '../kit/text.module.css';
import { tint } from '../kit/tint';
import { ItemCard } from '../sheet/ItemLine';
import sheet from '../sheet/Sheet.module.css';
import { stacksOf } from '../sheet/stacks';
import { useExpedition } from './connection';
import { nameIn } from './log-words';
import styles from './Side.module.css';
import type { Journal } from './useJournal';

export function Haul({ journal }: { journal: Journal }) {
  const summary = useExpedition((scene) => scene.summary);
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

function fateOf({ id }: Item, journal: Journal, { party }: ExpeditionSummary): string | null {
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
