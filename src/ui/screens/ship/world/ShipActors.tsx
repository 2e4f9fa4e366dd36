import type { Side } from '../../../../sims/ship/schema';
import { Drawing } from '../../../render/Drawing';
import { useLiveFight } from '../connection';
import type { AnimationState } from './animation-state';
import { paintCrew } from './deck/crew-figures';
import { isWalking } from './deck/crew-places';
import { Departure } from './ending/Departure';
import { fateOf } from './ending/fate';
import { ShipGroup } from './ShipGroup';
import { Wreck } from './ending/Wreck';

/** The parts of a ship that go from place to place: those who walk its deck, or at the end the ship itself. */
export function ShipActors({ side, animations }: { side: Side; animations: AnimationState }) {
  const placement = animations.placements[side];
  const fate = useLiveFight((scene) => fateOf(scene, side));
  if (fate === 'wrecked') return <Wreck placement={placement} effects={animations.effects} />;
  if (fate === 'gone') return <Departure placement={placement} />;
  return (
    <ShipGroup placement={placement}>
      <Drawing paint={(pen) => paintCrew(pen, placement, animations, isWalking)} />
    </ShipGroup>
  );
}
