import type { Sheet } from '../../../../sims/crew/schema';
import type { Thing, WareView, RefitView } from '../../../../sims/voyage/view/summary';
import text from '../../../theme/text.module.css';
import { shortfallWords } from './draw-words';
import { Order } from './Order';
import { Shelf } from './RefitDialog';
import { Scrap } from './Scrap';
import { suitWords } from './suit-words';
import { gainWords, loreOf } from './thing-words';
import { ThingCard } from './ThingCard';
import { shortfallWith } from '../../../../sims/voyage/view/preview';

interface Buyer {
  racks: RefitView['racks'];
  ship: RefitView['spec'];
  crew: Sheet[];
}

/** What has been bought keeps its place, so that nothing else slides under the pointer. */
export function Wares({ wares, ...buyer }: Buyer & { wares: WareView[] }) {
  return (
    <Shelf title="For sale">
      {wares.map(
        ({ thing, ...ware }) => thing && <Ware key={ware.id} {...ware} thing={thing} remark={remarkOn(thing, buyer)} />,
      )}
    </Shelf>
  );
}

function Ware({ id, name, price, left, thing, remark }: WareView & { thing: Thing; remark: string | null }) {
  const verb = thing.kind === 'crew' ? 'Hire' : 'Buy';
  const isGone = left === 0;
  return (
    <ThingCard
      thing={thing}
      name={left > 1 ? `${name} × ${left}` : name}
      remark={isGone ? null : remark}
      isDim={isGone}
    >
      {isGone ? (
        <span className={text.caption}>{thing.kind === 'crew' ? 'Hired' : 'Sold'}</span>
      ) : (
        <Order name={`${verb} ${name}`} help={loreOf(thing)} command={{ kind: 'buy', ware: id, count: 1 }}>
          {verb} <Scrap amount={price} />
        </Order>
      )}
    </ThingCard>
  );
}

function remarkOn({ kind, spec }: Thing, { racks, ship, crew }: Buyer): string | null {
  if (kind === 'augment') return suitWords(spec, ship)?.words ?? null;
  if (kind !== 'weapon' && kind !== 'drone') return kind === 'item' ? gainWords(spec, crew) : null;
  if (racks[kind].isFull) return `Every ${kind} slot is taken, so it would go into cargo.`;
  return shortfallWords(racks[kind], shortfallWith(racks[kind], spec.draw));
}
