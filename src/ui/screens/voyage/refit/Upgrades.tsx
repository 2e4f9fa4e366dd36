import { Plus } from 'lucide-react';
import { type SystemId, SYSTEMS } from '../../../../sims/ship/systems/list';
import type { RefitView, UpgradeView } from '../../../../sims/voyage/view/summary';
import { WarePicture } from '../../../art/wares/WarePicture';
import { PALETTE } from '../../../theme/palette';
import { Pips } from '../../../widgets/Pips';
import text from '../../../theme/text.module.css';
import { TriedOrder } from '../dock/TriedOrder';
import { Shelf } from './RefitDialog';
import { Scrap } from './Scrap';
import styles from './ShipDialog.module.css';
import { FULL_RULES } from './wares/thing-words';
import { Card } from './wares/ThingCard';
import { DISPLAYS } from '../../ship/systems/all';
import { barWords } from './bar-words';
import type { ShipSpec } from '../../../../sims/ship/schema';

const REACTOR = {
  name: 'Reactor',
  colour: PALETTE.power,
  rule: 'Each bar powers one bar of a system. In a fight you share them out.',
  barsBuy: (bars: number) => `${bars} power`,
};

export function Upgrades({ refit: { spec, reactor, systems, power } }: { refit: RefitView }) {
  return (
    <Shelf title="Systems" className={styles.systems} note={`Power for ${power.supplied} of ${power.wanted} bars`}>
      <Upgrade id="reactor" ship={spec} {...reactor} />
      {systems.map((system) => (
        <Upgrade key={system.id} ship={spec} {...system} />
      ))}
    </Shelf>
  );
}

type UpgradeProps = UpgradeView & { id: SystemId | 'reactor'; ship: ShipSpec; broken?: number };

function Upgrade({ id, ship, bars, mostBars, price, broken }: UpgradeProps) {
  const { name, colour, rule, barsBuy } = id === 'reactor' ? REACTOR : describeSystem(id, ship);
  const facts = (
    <>
      <Pips label={`${name} bars`} value={bars} most={mostBars} className={styles.bars} />
      {broken && <b style={{ color: PALETTE.harm }}>{broken} broken · </b>}
      <span className={styles.now}>{barsBuy(bars)}</span>
      {price !== null && <span className={styles.next}> → {barsBuy(bars + 1)}</span>}
    </>
  );
  return (
    <Card
      name={name}
      mark={<WarePicture ware={id === 'reactor' ? { kind: id } : { kind: 'system', spec: { id, name } }} />}
      colour={colour}
      facts={facts}
      lore={broken ? `Boarders broke it. The crew can mend it in the next fight. ${rule}` : rule}
    >
      <span data-repeats className={styles.price}>
        {price === null ? (
          <span className={text.caption}>Full</span>
        ) : (
          <TriedOrder
            name={`Upgrade ${name} for ${price} scrap`}
            help={`One more bar for ${price} scrap. ${rule}`}
            sound="powerUp"
            command={{ kind: 'upgrade', system: id }}
          >
            <Plus size={14} /> <Scrap amount={price} />
          </TriedOrder>
        )}
      </span>
    </Card>
  );
}

function describeSystem(id: SystemId, ship: ShipSpec) {
  const { colour, help } = DISPLAYS[id];
  const barsBuy = (bars: number) => barWords(ship, id, bars);
  return { name: SYSTEMS[id].name, colour, barsBuy, rule: help(FULL_RULES) };
}
