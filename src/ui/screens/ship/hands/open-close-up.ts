import type { Side } from '../../../../sims/ship/schema';
import { playSound } from '../../../audio/synth';
import { fight } from '../connection';
import { select } from '../selection';
import { useCloseUp } from './close-up';

/** A tap on a ship. On theirs it picks up every weapon, as a click on a room aims them all. */
export function openCloseUp(side: Side): void {
  const slots = [...fight.current().summary.player.weapons.keys()];
  playSound('select');
  select(side === 'enemy' && slots.length > 0 ? { kind: 'weapons', slots } : null);
  useCloseUp.setState({ side });
}
