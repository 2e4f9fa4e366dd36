import type { Side } from '../../../../sims/ship/schema';
import { Drawing } from '../../../render/Drawing';
import type { Pen } from '../../../render/pen/shapes';
import { gameSteps } from '../../../render/world-frame';
import { fight, useLiveFight } from '../connection';
import { SIDES } from './placement';
import { CrewFigure } from './deck/CrewFigure';
import { crewAboard, useCrewIds } from './deck/crew-places';
import { Departure } from './Departure';
import { paintMovedDoors } from './deck/doors';
import { fateOf } from './fate';
import { paintHullFlash } from './hull-flash';
import { stampExhaust } from '../../../art/hull/exhaust';
import { paintShieldDots } from './readouts';
import { powerShare } from './deck/room-state';
import { paintRoutes } from './deck/route';
import { ShipGroup } from './ShipGroup';
import type { AnimationState } from './animation-state';
import { paintTroubles } from './deck/troubles';
import { Wreck } from './Wreck';
import { loadedDisplays } from '../systems/shown';
import { fullCombat, fullCombatPart } from '../full-combat/loaded';

const Abilities = fullCombatPart((parts) => parts.Abilities);

/** The enemy's engines give nothing away. */
const ENEMY_THRUST = 0.45;

/** The parts of a ship that move, in the order they are drawn. */
export function ShipActors({ side, animations }: { side: Side; animations: AnimationState }) {
  const placement = animations.placements[side];
  const { hull, deck } = placement;
  const fate = useLiveFight((scene) => fateOf(scene, side));
  const crewIds = { player: useCrewIds('player', side), enemy: useCrewIds('enemy', side) };
  const hasAbilities = useLiveFight(({ setup }) =>
    SIDES.some((own) => setup[own].crew.some(({ species }) => species.ability)),
  );
  if (fate === 'wrecked') return <Wreck placement={placement} effects={animations.effects} />;
  if (fate === 'gone') return <Departure placement={placement} />;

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
    paintRoutes(pen, placement, summary.player.crew);
  }

  return (
    <ShipGroup placement={placement}>
      <Drawing paint={paintFittings} />
      {hasAbilities && !fate && <Abilities placement={placement} animations={animations} />}
      {SIDES.map((own) =>
        crewIds[own].map((id) => (
          <CrewFigure key={id} placement={placement} side={own} id={id} animations={animations} />
        )),
      )}
      <Drawing paint={(pen) => paintHullFlash(pen, placement)} />
    </ShipGroup>
  );
}
