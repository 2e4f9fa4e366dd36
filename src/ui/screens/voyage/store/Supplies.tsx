import { range } from '../../../../kernel/lists';
import type { WareView } from '../../../../sims/voyage/view/summary';
import { useVoyage, voyage } from '../connection';
import { WarePicture } from '../../../art/wares/WarePicture';
import { Order } from '../refit/Order';
import { Scrap } from '../refit/Scrap';
import styles from './ShopFront.module.css';

const SUPPLIES = [
  { kind: 'fuel', name: 'Fuel', lore: 'Each jump spends one.' },
  {
    kind: 'missiles',
    name: 'Missiles',
    lore: 'Each missile or bomb fired spends one.',
  },
  {
    kind: 'hull',
    name: 'Hull',
    lore: 'The crew cannot mend it. At 0 the voyage is over.',
  },
] as const;

export function Supplies({ wares }: { wares: WareView[] }) {
  return (
    <ul aria-label="Supplies" data-panel="supplies" className={styles.supplies}>
      {SUPPLIES.map((supply) => {
        const ware = wares.find(({ kind }) => kind === supply.kind);
        return ware && <Supply key={supply.kind} ware={ware} {...supply} />;
      })}
    </ul>
  );
}

function Supply({ ware, kind, name, lore }: (typeof SUPPLIES)[number] & { ware: WareView }) {
  const aboard = useVoyage(({ summary }) => (kind === 'hull' ? `${summary.hull}/${summary.maxHull}` : summary[kind]));
  const buy = (count: number) => ({ kind: 'buy', ware: ware.id, count }) as const;
  const most = range(ware.left + 1).findLast((count) => voyage.refusal(buy(count)) === null) ?? 0;
  const facts = kind === 'hull' ? `${ware.price} a point` : `${ware.left} for sale`;
  return (
    <li aria-label={name}>
      <span className={styles.goods}>
        <WarePicture ware={{ kind }} />
      </span>
      <span className={styles.stock}>
        <b>
          {name} {aboard}
        </b>{' '}
        {facts}
      </span>
      <span data-repeats>
        <Order
          name={`Buy 1 ${kind === 'missiles' ? 'missile' : kind}`}
          aria-description={`${ware.price} scrap`}
          help={lore}
          command={buy(1)}
        >
          +1 <Scrap amount={ware.price} isBesideLabel />
        </Order>
      </span>
      <Order
        name={`Fill up ${kind}`}
        aria-description={`${most}, for ${most * ware.price} scrap`}
        help={`All that is to be had and that you can pay for${most > 0 ? `: ${most}, for ${most * ware.price} scrap` : ''}.`}

        command={buy(Math.max(1, most))}
      >
        Fill {most > 1 && <Scrap amount={most * ware.price} isBesideLabel />}
      </Order>
    </li>
  );
}
