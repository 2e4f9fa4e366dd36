import { type Ref, useState } from 'react';
import type { RefitView } from '../../../../sims/voyage/view/summary';
import type { RefitCommand } from '../../../../sims/voyage/view/trial';
import { showRefusal } from '../../../shell/game/refusal';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import { Button } from '../../../widgets/Button';
import { useInterlude, useVoyage, voyage } from '../connection';
import { ConfirmLastWeapon } from '../refit/Offers';
import { isLastWeapon } from '../refit/offer-words';
import { Scrap } from '../refit/Scrap';
import { useAsAboard } from '../refit/wares/useAsAboard';
import { wareWords } from '../refit/wares/ware-words';
import type { Deal } from './deals';
import styles from './StoreDialog.module.css';

interface DealButtonProps {
  ref: Ref<HTMLButtonElement>;
  deal: Deal | undefined;
  /** All that the deal takes. */
  commands: RefitCommand[];
  isDear: boolean;
  refit: RefitView;
  onDone: () => void;
  onRefused: () => void;
}

/** Buys, hires or sells whatever is picked. It stays when nothing is, so that it keeps the focus. */
export function DealButton({ ref, deal, commands, isDear, refit, onDone, onRefused }: DealButtonProps) {
  const [isAsking, setAsking] = useState(false);
  const refusal = useVoyage(() => (deal ? voyage.refusal(deal.command) : 'Pick something on the shelf first.'));
  const holder = useInterlude()?.crew[0]?.sheet;
  const asAboard = useAsAboard();
  if (useIsReplay()) return null;
  const words = deal && wareWords(asAboard(deal.thing), holder);

  function agree(): void {
    if (commands.every((command) => voyage.send(command) === null)) onDone();
  }
  function press(button: Element): void {
    if (refusal !== null) {
      showRefusal(refusal, button);
      onRefused();
    } else if (deal?.command.kind === 'sell' && isLastWeapon(deal.thing, refit)) setAsking(true);
    else agree();
  }
  return (
    <>
      {words && (
        <p className={styles.small}>
          {deal.thing.kind !== 'weapon' && words.gist} {words.details}
        </p>
      )}
      {deal && !isDear && refusal !== null && <p className={styles.refusal}>{refusal}</p>}
      <Button
        ref={ref}
        data-panel="deal"
        variant={refusal === null ? 'go' : 'plain'}
        data-idle={refusal !== null}
        aria-label={deal?.order}
        className={styles.deal}
        onClick={({ currentTarget }) => press(currentTarget)}
      >
        <span>{deal?.order ?? 'Pick a card'}</span> {deal && <Scrap amount={deal.price} />}
      </Button>
      {isAsking && deal && (
        <ConfirmLastWeapon
          verb="Sell"
          name={deal.thing.spec.name}
          price={deal.price}
          onYes={agree}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
