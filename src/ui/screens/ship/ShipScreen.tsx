import { FightEnd } from './FightEnd';
import { ShipView } from './ShipView';

export default function ShipScreen() {
  return (
    <>
      <ShipView hasAdvice />
      <FightEnd />
    </>
  );
}
