import type { Species } from '../../../sims/ship/schema';
import { Portrait } from '../../art/Portrait';
import { tint } from '../../theme/tint';
import { suitColour } from '../../theme/ship-colours';
import styles from './Sheet.module.css';

/** One of a ship's crew, in the suit that goes with their place in its list. `--face` sets the size. */
export function Face({ species: { body, skin }, place }: { species: Species; place: number }) {
  const accent = suitColour(place);
  return (
    <span className={styles.face} style={tint(accent)}>
      <Portrait look={{ body, skin, accent }} side="player" size="medium" />
    </span>
  );
}
