import { fight, useFight } from '../../connection';
import { OrderButton } from '../../../../shell/game/OrderButton';
import { volleyCount, volleyHelp } from './volley-words';
import styles from './WeaponRack.module.css';
import { Reading } from '../../../../widgets/Reading';

export function VolleyOrders() {
  const holdsAll = useFight(({ summary }) => summary.player.weapons.every(({ hold }) => hold));
  const isReady = useFight(({ summary, status }) => status === 'realtime' && summary.player.isVolleyReady);
  const canFire = useFight(({ summary }) => summary.player.canFireVolley);
  const through = useFight(({ summary, setup }) => volleyCount(summary, setup));

  function holdAll(): string | null {
    const reasons = fight
      .current()
      .summary.player.weapons.map((_, slot) => fight.send({ kind: 'hold', slot, hold: !holdsAll }));
    return reasons.find((reason) => reason !== null) ?? null;
  }
  return (
    <>
      <OrderButton
        name="Hold all"
        help="Full weapons wait for your volley. Shots that land together get past shields that would stop them one by one."
        action="holdAll"
        pressed={holdsAll}
        className={styles.holdAll}
        give={holdAll}
      >
        Hold all
      </OrderButton>
      <OrderButton
        name="Fire volley"
        aria-description={through && `${through} get through`}
        help={<VolleyHelp />}
        action="volley"
        variant={isReady ? 'go' : 'plain'}
        idle={!canFire}
        className={styles.volley}
        give={() => fight.send({ kind: 'volley' })}
      >
        <span>
          <span className={styles.verb}>Fire </span>volley
        </span>{' '}
        <span className={styles.odds}>
          <Reading of={through} />
        </span>
      </OrderButton>
    </>
  );
}

function VolleyHelp() {
  return useFight(({ summary, setup }) => volleyHelp(summary, setup));
}
