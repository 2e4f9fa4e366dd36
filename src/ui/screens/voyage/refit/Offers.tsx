import { useState } from 'react';
import { GOODS, type Goods } from '../../../../sims/voyage/schema';
import type { Offer, RefitView } from '../../../../sims/voyage/view/summary';
import { Confirm } from '../../../widgets/dialogs/Confirm';
import { OrderButton } from '../../../shell/game/OrderButton';
import { voyage } from '../connection';
import { drawWords } from './draw-words';
import { isLastWeapon, labelOf, offerRemark } from './offer-words';
import { Shelf } from './RefitDialog';
import { Scrap } from './Scrap';
import { ThingCard } from './wares/ThingCard';

const TITLES: Record<Goods, string> = {
  weapon: 'Your weapons',
  drone: 'Your drones',
  system: 'Your systems',
  augment: 'Your augments',
  item: 'Your locker',
};

/** What is aboard, and could be broken up to make room. */
export function Offers({ offers, refit }: { offers: Offer[]; refit: RefitView }) {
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
            remark={offerRemark(offer, refit)}
          >
            <BreakUp offer={offer} refit={refit} />
          </ThingCard>
        ))}
    </Shelf>
  ));
}

function BreakUp({ offer: { goods, id, price, thing }, refit }: { offer: Offer; refit: RefitView }) {
  const [isAsking, setAsking] = useState(false);
  const { name } = thing.spec;
  const breakUp = () => voyage.send({ kind: 'break_up', goods, id });
  const ask = () => {
    setAsking(true);
    return null;
  };
  return (
    <>
      <OrderButton
        name={`Break up ${name}`}
        aria-description={`Gives ${price} scrap`}
        help={`It makes room, and gives ${price} scrap.`}
        give={isLastWeapon(thing, refit) ? ask : breakUp}
      >
        Break up <Scrap amount={price} isBesideLabel />
      </OrderButton>
      {isAsking && (
        <ConfirmLastWeapon verb="Break up" name={name} price={price} onYes={breakUp} onClose={() => setAsking(false)} />
      )}
    </>
  );
}

interface ConfirmLastWeaponProps {
  verb: string;
  name: string;
  price: number;
  onYes: () => void;
  onClose: () => void;
}

export function ConfirmLastWeapon({ verb, name, price, ...answers }: ConfirmLastWeaponProps) {
  return (
    <Confirm
      title={`${verb} your last weapon?`}
      description={`Without the ${name}, the ship has no weapon to fire until you find or buy another.`}
      no="Keep it"
      yes={`${verb} for ${price} scrap`}
      {...answers}
    />
  );
}
