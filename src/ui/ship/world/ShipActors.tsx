import type { Side } from '../../../sims/ship/schema';
import { Drawing } from '../../kit/canvas/Drawing';
import type { Pen } from '../../kit/canvas/shapes';
import { gameSteps } from '../../kit/canvas/world-frame';
import { fight, useFight } from '../connection';
import { SIDES } from './berths';
import { CrewFigure } from './CrewFigure';
import { crewAboard, useCrewIds } from './crew-places';
import { Departure } from './Departure';
import { paintMovedDoors } from './doors';
import { fateOf } from './fate';
import { paintCloak, paintHullFlash } from './hull-flash';
import { stampExhaust } from './hull/exhaust';
import { paintGuns } from './mounts';
import { paintShieldDots } from './readouts';
import { powerShare } from './room-state';
import { paintRoutes } from './route';
import { ShipGroup } from './ShipGroup';
import type { Staging } from './staging';
import { paintTroubles } from './troubles';
import { Wreck } from './Wreck';

/** The enemy's engines give nothing away. */
const ENEMY_THRUST = 0.45;

/** The parts of a ship that move, in the order they are drawn. */
export function ShipActors({ side, staging }: { side: Side; staging: Staging }) {
  const berth = staging.berths[side];
  const { hull, deck } = berth;
  const fate = useFight((scene) => fateOf(scene, side));
  const crewIds = { player: useCrewIds('player', side), enemy: useCrewIds('enemy', side) };
  if (fate === 'wrecked') return <Wreck berth={berth} effects={staging.effects} />;
  if (fate === 'gone') return <Departure berth={berth} />;

  function paintFittings(pen: Pen): void {
    const { summary } = fight.scene();
    const [ship, steps] = [summary[side], gameSteps()];
    if (fate === 'dark') return;
    if (ship.cloaked) paintCloak(pen, berth, steps);
    else stampExhaust(pen, hull, side === 'player' ? powerShare(ship, 'engines') : ENEMY_THRUST, steps);
    if (summary.rules.aiming && !ship.cloaked) paintGuns(pen, berth, ship, steps);
    paintTroubles(pen, deck, ship, steps);
    paintMovedDoors(pen, deck, crewAboard(summary, side), ship, steps);
    paintShieldDots(pen, deck, ship);
    paintRoutes(pen, berth, summary.player.crew);
  }

  return (
    <ShipGroup berth={berth}>
      <Drawing paint={paintFittings} />
      {SIDES.map((own) =>
        crewIds[own].map((id) => <CrewFigure key={id} berth={berth} side={own} id={id} staging={staging} />),
      )}
      <Drawing paint={(pen) => paintHullFlash(pen, berth)} />
    </ShipGroup>
  );
}
