import { useState } from 'react';
import { GOODS, type Goods } from '../../../../sims/voyage/schema';
import type { Offer, RefitView, Thing } from '../../../../sims/voyage/view/summary';
import { Confirm } from '../../../widgets/dialogs/Confirm';
import { OrderButton } from '../../../shell/game/OrderButton';
import text from '../../../theme/text.module.css';
import { voyage } from '../connection';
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

const WAYS = {
  sell: { verb: 'Sell', help: (price: number) => `They pay ${price} scrap, and will not sell it back.` },
  break_up: { verb: 'Break up', help: (price: number) => `It makes room, and gives ${price} scrap.` },
};

interface Parting {
  /** The command that gives a thing up. */
  way: keyof typeof WAYS;
  refit: RefitView;
}

/** What is aboard, to compare with what could be had, or to give up. */
export function Offers({ offers, way, refit }: Parting & { offers: Offer[] }) {
  if (offers.length === 0) return <p className={text.note}>You have nothing of this kind to sell.</p>;
  return GOODS.filter((kind) => offers.some(({ goods }) => goods === kind)).map((kind) => (
    <Shelf
      key={kind}
      title={TITLES[kind]}
      note={(kind === 'weapon' || kind === 'drone') && drawWords(refit.racks[kind])}
    >
      {offers
        .filter(({ goods }) => goods === kind)
        .map((offer) => (
          <ThingCard
            key={offer.id}
            thing={offer.thing}
            name={labelOf(offer.thing, refit)}
            remark={remarkOn(offer, refit)}
          >
            <GiveUp offer={offer} way={way} refit={refit} />
          </ThingCard>
        ))}
    </Shelf>
  ));
}

function GiveUp({ offer: { goods, id, price, thing }, way, refit: { spec, cargo } }: Parting & { offer: Offer }) {
  const [isAsking, setAsking] = useState(false);
  const { verb, help } = WAYS[way];
  const command = { kind: way, goods, id };
  const name = `${verb} ${thing.spec.name}`;
  const isLastWeapon =
    goods === 'weapon' && spec.weapons.length + cargo.filter(({ kind }) => kind === 'weapon').length === 1;
  const ask = () => {
    setAsking(true);
    return null;
  };
  const button = (
    <>
      {verb} <Scrap amount={price} />
    </>
  );
  return (
    <>
      {isLastWeapon ? (
        <OrderButton name={name} help={help(price)} give={ask}>
          {button}
        </OrderButton>
      ) : (
        <Order name={name} help={help(price)} command={command}>
          {button}
        </Order>
      )}
      {isAsking && (
        <Confirm
          title={`${verb} your last weapon?`}
          description={`Without the ${thing.spec.name}, the ship has no weapon to fire until you find or buy another.`}
          no="Keep it"
          yes={`${verb} for ${price} scrap`}
          onYes={() => voyage.send(command)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function remarkOn({ goods, id }: Offer, { systems }: RefitView): string | null {
  const bars = goods === 'system' ? (systems.find((system) => system.id === id)?.bars ?? 0) : 0;
  return bars > 1 ? `The price includes its ${bars} bars.` : null;
}

/** With how many there are, and whether they are only in cargo. */
function labelOf({ kind, spec: { id, name } }: Thing, { spec, cargo, locker }: RefitView): string {
  const countIn = (things: { id: string }[]) => things.filter((other) => other.id === id).length;
  const stowed = countIn(cargo.filter((other) => other.kind === kind).map((other) => other.spec));
  const count = stowed + countIn(kind === 'item' ? locker : [...spec.weapons, ...spec.drones]);
  return `${name}${count > 1 ? ` × ${count}` : ''}${stowed > 0 && stowed === count ? ' (in cargo)' : ''}`;
}
