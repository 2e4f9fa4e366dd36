import { useRef } from 'react';
import type { Side } from '../../../../sims/ship/schema';
import { Drawing, MovingDrawing } from '../../../render/Drawing';
import type { Pen } from '../../../render/pen/shapes';
import { gameSteps } from '../../../render/world-frame';
import { fight, useFight, useLiveFight } from '../connection';
import { paintCrew } from './deck/crew-figures';
import { crewAboard, isWalking } from './deck/crew-places';
import { paintMovedDoors } from './deck/doors';
import { fateOf } from './ending/fate';
import { paintHullFlash } from './hull-flash';
import { stampExhaust } from '../../../art/hull/exhaust';
import { paintShieldDots } from './readouts';
import { powerShare } from './deck/room-state';
import { ShipGroup } from './ShipGroup';
import type { AnimationState } from './animation-state';
import { paintTroubles } from './deck/troubles';
import { loadedDisplays } from '../systems/shown';
import { fullCombat, fullCombatPart } from '../full-combat/loaded';

const Abilities = fullCombatPart((parts) => parts.Abilities);

/** The enemy's engines give nothing away. */
const ENEMY_THRUST = 0.45;

/** The parts of a ship that move on the spot, in the order they are drawn. */
export function ShipDetails({ side, animations }: { side: Side; animations: AnimationState }) {
  const placement = animations.placements[side];
  const { hull, deck } = placement;
  const fate = useLiveFight((scene) => fateOf(scene, side));
  const hasAbilities = useFight(({ setup }) =>
    [...setup.player.crew, ...setup.enemy.crew].some(({ species }) => species.ability),
  );
  const walkers = useRef<string[]>([]);
  if (fate === 'wrecked' || fate === 'gone') return null;

  function paintFittings(pen: Pen): void {
    const { summary } = fight.current();
    const [ship, steps] = [summary[side], gameSteps()];
    if (fate === 'dark') return;
    for (const { paint } of loadedDisplays()) paint.hull?.(pen, hull, ship, steps);
    if (!ship.cloaked) stampExhaust(pen, hull, side === 'player' ? powerShare(ship, 'engines') : ENEMY_THRUST, steps);
    if (summary.rules.aiming && !ship.cloaked) fullCombat()?.paintCharges(pen, placement, ship, steps);
    paintTroubles(pen, deck, ship, steps);
    paintMovedDoors(pen, deck, crewAboard(summary, side), ship, steps);
    paintShieldDots(pen, deck, ship);
  }

  // Someone who stops is no longer among the actors, and must be drawn here at once.
  function hasAnyoneStopped(): boolean {
    const before = walkers.current;
    walkers.current = crewAboard(fight.current().summary, side)
      .filter(isWalking)
      .map(({ id }) => id);
    return before.some((id) => !walkers.current.includes(id));
  }

  return (
    <ShipGroup placement={placement}>
      <Drawing paint={paintFittings} />
      {hasAbilities && !fate && <Abilities placement={placement} animations={animations} />}
      <MovingDrawing
        paint={(pen) => paintCrew(pen, placement, animations, (member) => !isWalking(member))}
        move={hasAnyoneStopped}
      />
      <Drawing paint={(pen) => paintHullFlash(pen, placement)} />
    </ShipGroup>
  );
}
