import { capitalised, counted } from '../../../../kernel/words';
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
import { living } from '../../../../sims/derelict/rooms';
import styles from './Side.module.css';

export function Haul({ scrapKept }: { scrapKept?: number }) {
  const summary = useDerelict((scene) => scene.summary);
  const { scrap, finds, haulWorth, recruits } = summary;
  const worth = finds.length + recruits > 0 ? `Worth ${haulWorth} with the finds` : 'No finds';
  const share = scrap > 0 ? `The usable part of ${scrap} found` : 'None found yet';
  return (
    <Panel aria-label="Carrying home" className={styles.haul}>
      <h2 className={text.caption}>Carrying home</h2>
      <span className={sheet.item} style={tint(PALETTE.warn)}>
        <Cog size={20} aria-hidden />
        <span>
          <b>{scrapKept ?? scrap} scrap</b> <small>{scrapKept === undefined ? worth : share}</small>
        </span>
      </span>
      {recruits > 0 && <b style={{ color: PALETTE.ours }}>{counted(recruits, 'survivor')}</b>}
      <ul className={styles.finds}>
        {stacksOf(finds.toReversed()).map(({ item, count }) => (
          <li key={item.id}>
            <ItemCard item={item} count={count} note={`${capitalised(item.rarity)} · ${whereIs(item, summary)}`} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function whereIs({ id }: Item, { party, stash }: DerelictSummary): string {
  const isIn = (items: Item[]) => items.some((item) => item.id === id);
  const holders = living(party).filter(
    ({ weapon, armor, items }) => weapon?.id === id || armor?.id === id || isIn(items),
  );
  const [first] = holders;
  if (!first) return 'in the team’s pack';
  return holders.length > 1 || isIn(stash) ? 'shared out' : `${first.name} has it`;
}
