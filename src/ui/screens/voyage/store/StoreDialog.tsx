import { useEffect, useRef, useState } from 'react';
import { keeperIn } from '../../../../content/keeper-content';
import type { Interlude, StoreView } from '../../../../sims/voyage/view/summary';
import { playSound } from '../../../audio/synth';
import type { Point } from '../../../render/geometry';
import text from '../../../theme/text.module.css';
import { Button } from '../../../widgets/Button';
import { useInterlude, useVoyage } from '../connection';
import { Dock } from '../dock/Dock';
import dock from '../dock/Dock.module.css';
import { RefitDialog } from '../refit/RefitDialog';
import { Scrap } from '../refit/Scrap';
import { WareCard } from '../refit/wares/WareCard';
import { DealButton } from './DealButton';
import { aislesOf, commandsOf, type Deal, displacedBy } from './deals';
import { ShopFront } from './ShopFront';
import { SlotPicker } from './SlotPicker';
import styles from './StoreDialog.module.css';
import { Supplies } from './Supplies';
import { useTalk } from './useTalk';
import { currentDevice } from '../../../input/device';
import { focused } from '../../../input/focus/controls';
import { moveFocus } from '../../../input/focus/steering';

const CARDS_A_PAGE = 6;
/** So few are set out two by two. */
const FEW_CARDS = 4;

export function StoreDialog({ onClose }: { onClose: () => void }) {
  const interlude = useInterlude();
  return interlude?.store && <Store interlude={interlude} store={interlude.store} onClose={onClose} />;
}

/** Nothing is picked at first, so that no habit of pressing Enter buys anything. */
function Store({ interlude, store, onClose }: { interlude: Interlude; store: StoreView; onClose: () => void }) {
  const scrap = useVoyage(({ summary }) => summary.scrap);
  const { sector, trail } = interlude.map;
  const keeper = keeperIn(sector.id);
  const { talk, say } = useTalk(keeper, trail.length);
  const [place, setPlace] = useState({ aisle: 0, page: 0 });
  const [picked, setPicked] = useState<{ key: string } | null>(null);
  const [slot, setSlot] = useState<number | null>(null);
  const dealButton = useRef<HTMLButtonElement>(null);
  // In a dialog, Enter presses whatever has the focus.
  useEffect(() => {
    if (picked) dealButton.current?.focus();
  }, [picked]);

  const aisles = aislesOf(store, interlude);
  const { deals = [], listName } = aisles[place.aisle] ?? {};
  const pages = Math.ceil(deals.length / CARDS_A_PAGE);
  const page = Math.max(0, Math.min(place.page, pages - 1));
  const deal = deals.find(({ key }) => key === picked?.key);
  const columns = deals.length > FEW_CARDS ? 3 : 2;
  const displaced = deal ? displacedBy(deal, interlude.refit) : [];
  const commands = deal ? commandsOf(deal, slot, interlude.refit) : [];
  const isDear = ({ command, price }: Deal) => command.kind === 'buy' && price > scrap;

  function turnTo(aisle: number, toPage: number): void {
    setPlace({ aisle, page: toPage });
    startOver();
  }
  function startOver(): void {
    setPicked(null);
    setSlot(null);
  }
  function pick(next: Deal): void {
    playSound('select');
    setPicked({ key: next.key });
    if (next.command.kind === 'sell') say('offer');
    else if (!next.isGone) say(isDear(next) && talk.topic !== 'tooDear' ? 'tooDear' : next.thing.kind);
  }
  function pickSlot(next: number | null): void {
    if (!deal || (next ?? 0) >= displaced.length) return;
    setSlot(next);
    setPicked({ key: deal.key });
  }
  /** On the shelf, and from the deal, an arrow key picks the next card. A gamepad looks before it picks. */
  function move({ x, y }: Point): void {
    const isBrowsing =
      focused() === dealButton.current || focused().matches('[data-panel="shelf"] *, :not([data-panel] *)');
    if (currentDevice() === 'gamepad' || !isBrowsing) {
      moveFocus({ x, y });
      return;
    }
    const index = deal ? deals.indexOf(deal) + x + y * columns : page * CARDS_A_PAGE;
    const next = deals[index];
    if (!next) return;
    setPlace({ ...place, page: Math.floor(index / CARDS_A_PAGE) });
    pick(next);
  }

  return (
    <RefitDialog
      title="Store"
      description={<span className={styles.sector}>{sector.name}</span>}
      isFull
      className={dock.columns}
      keys={{
        navigate: ({ direction }) => direction && move(direction),
        choice1: () => pickSlot(0),
        choice2: () => pickSlot(1),
        choice3: () => pickSlot(2),
        choice4: () => pickSlot(3),
      }}
      onClose={onClose}
    >
      <div className={styles.shop}>
        <ShopFront keeper={keeper} talk={talk} colour={sector.colour}>
          <Supplies wares={store.wares} />
        </ShopFront>
        <div role="group" aria-label="Aisles" data-panel="aisles" className={dock.tabs}>
          {aisles.map(({ title, deals: stock }, aisle) => (
            <Button key={title} pressed={aisle === place.aisle} onClick={() => turnTo(aisle, 0)}>
              {title} <span className={styles.count}>{stock.filter(({ isGone }) => !isGone).length}</span>
            </Button>
          ))}
          {pages > 1 && (
            <Button
              data-repeats
              className={styles.page}
              aria-label={`Next page, from ${page + 1} of ${pages}`}
              onClick={() => turnTo(place.aisle, (page + 1) % pages)}
            >
              {page + 1}/{pages} ›
            </Button>
          )}
        </div>
        {deals.length === 0 && <p className={text.note}>There is nothing on this shelf.</p>}
        <ul aria-label={listName} data-panel="shelf" data-columns={columns} className={`${dock.cards} ${styles.shelf}`}>
          {deals.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE).map((shown) => (
            <li key={shown.key} aria-label={shown.name}>
              <WareCard
                thing={shown.thing}
                name={shown.name}
                remark={shown.remark}
                isGone={shown.isGone}
                isPicked={shown === deal}
                onPick={() => pick(shown)}
                tag={
                  <span data-dear={!shown.isGone && isDear(shown)} className={styles.price}>
                    {shown.isGone ? shown.thing.kind === 'crew' ? 'Hired' : 'Sold' : <Scrap amount={shown.price} />}
                  </span>
                }
              />
            </li>
          ))}
        </ul>
      </div>
      <Dock interlude={interlude} commands={commands}>
        {displaced.length > 0 && (
          <SlotPicker mounted={displaced} slot={commands.length > 1 ? slot : null} onPick={pickSlot} />
        )}
        <DealButton
          ref={dealButton}
          deal={deal}
          commands={commands}
          isDear={deal !== undefined && isDear(deal)}
          refit={interlude.refit}
          onDone={startOver}
          onRefused={() => deal && isDear(deal) && say('tooDear')}
        />
      </Dock>
    </RefitDialog>
  );
}
