import { GOODS, type Goods } from '../../../sims/voyage/schema';
import type { RefitView, StoreView, Thing } from '../../../sims/voyage/views';
import text from '../../kit/text.module.css';
import { drawWords } from './draw-words';
import { Order } from './Order';
import { Shelf } from './RefitDialog';
import { Scrap } from './Scrap';
import { ThingCard } from './ThingCard';

const TITLES: Record<Goods, string> = {
  weapon: 'Your weapons',
  drone: 'Your drones',
  system: 'Your systems',
  augment: 'Your augments',
  item: 'Your locker',
};

/** What is aboard, to compare with the wares or to sell. */
export function Offers({ offers, refit }: { offers: StoreView['offers']; refit: RefitView }) {
  if (offers.length === 0) return <p className={text.note}>You have nothing of this kind to sell.</p>;
  return GOODS.filter((kind) => offers.some(({ goods }) => goods === kind)).map((kind) => (
    <Shelf
      key={kind}
      title={TITLES[kind]}
      note={(kind === 'weapon' || kind === 'drone') && drawWords(refit.spec, kind)}
    >
      {offers
        .filter(({ goods }) => goods === kind)
        .map(({ goods, id, price, thing }) => (
          <ThingCard key={id} thing={thing} name={labelOf(thing, refit)}>
            <Order
              name={`Sell ${thing.spec.name}`}
              help={`They pay ${price} scrap, and will not sell it back.`}

              command={{ kind: 'sell', goods, id }}
            >
              Sell <Scrap amount={price} />
            </Order>
          </ThingCard>
        ))}
    </Shelf>
  ));
}

/** With how many there are, and whether they are only in cargo. */
function labelOf({ kind, spec: { id, name } }: Thing, { spec, cargo, locker }: RefitView): string {
  const countIn = (things: { id: string }[]) => things.filter((other) => other.id === id).length;
  const stowed = countIn(cargo.filter((other) => other.kind === kind).map((other) => other.spec));
  const count = stowed + countIn(kind === 'item' ? locker : [...spec.weapons, ...spec.drones]);
  return `${name}${count > 1 ? ` × ${count}` : ''}${stowed > 0 && stowed === count ? ' (in cargo)' : ''}`;
}
