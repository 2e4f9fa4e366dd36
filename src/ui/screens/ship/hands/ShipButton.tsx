import { grown } from '../../../render/geometry';
import { deckToWindow, type Placement } from '../world/placement';
import styles from './CloseUp.module.css';
import { openCloseUp } from './open-close-up';

/** In pixels, round the deck. */
const REACH = 16;

/** From afar, rooms are too small for a finger, so the whole ship is one button. */
export function ShipButton({ placement }: { placement: Placement }) {
  const { side, deck } = placement;
  const box = grown(deckToWindow(placement, { x: 0, y: 0, width: deck.width, height: deck.height }), REACH);
  return (
    <button
      type="button"
      aria-label={side === 'player' ? 'Your deck' : 'Enemy deck'}
      className={styles.ship}
      style={{ left: box.x, top: box.y, width: box.width, height: box.height }}
      onClick={() => openCloseUp(side)}
    />
  );
}
