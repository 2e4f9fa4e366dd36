import type { ShipSpec } from '../../../sims/ship/schema';
import { GOODS, type Goods } from '../../../sims/voyage/schema';
import type { StoreView } from '../../../sims/voyage/views';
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
export function Offers({ offers, spec }: { offers: StoreView['offers']; spec: ShipSpec }) {
  if (offers.length === 0) return <p className={text.note}>You have nothing that they want.</p>;
  return GOODS.filter((kind) => offers.some(({ goods }) => goods === kind)).map((kind) => (
    <Shelf key={kind} title={TITLES[kind]} note={(kind === 'weapon' || kind === 'drone') && drawWords(spec, kind)}>
      {offers
        .filter(({ goods }) => goods === kind)
        .map(({ goods, id, price, thing }, index) => (
          <ThingCard key={`${id} ${index}`} thing={thing}>
            <Order
              name={`Sell ${thing.spec.name}`}
              help={`They pay ${price} scrap, and will not sell it back.`}
              sound="powerDown"
              command={{ kind: 'sell', goods, id }}
            >
              Sell <Scrap amount={price} />
            </Order>
          </ThingCard>
        ))}
    </Shelf>
  ));
}
