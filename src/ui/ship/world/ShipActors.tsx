import { Drawing } from '../../kit/canvas/Drawing';
import type { Effects } from '../../kit/canvas/effects';
import type { Pen } from '../../kit/canvas/shapes';
import { gameSteps } from '../../kit/canvas/world-frame';
import { fight, useFight } from '../connection';
import type { Berth } from './berths';
import { CrewFigure } from './CrewFigure';
import { placeOf, useCrewIds } from './crew-places';
import { paintDoors } from './doors';
import { paintHullFlash } from './hull-flash';
import { paintExhaust } from './hull/exhaust';
import { powerShare } from './power-share';
import { paintEvasion, paintShieldDots } from './readouts';
import { paintRoute } from './route';
import { ShipGroup } from './ShipGroup';
import { Wreck } from './Wreck';

/** The enemy's engines, like its rooms, give nothing away. */
const ENEMY_THRUST = 0.45;

/** The parts of a ship that move, in the order they are drawn. */
export function ShipActors({ berth, effects }: { berth: Berth; effects: Effects }) {
  const { side, hull, deck } = berth;
  const isWrecked = useFight(({ summary }) => summary[side].hull === 0);
  const crewIds = useCrewIds(side);
  if (isWrecked) return <Wreck berth={berth} effects={effects} />;

  function paintFittings(pen: Pen): void {
    const ship = fight.scene().summary[side];
    paintExhaust(pen, hull, side === 'player' ? powerShare(ship, 'engines') : ENEMY_THRUST, gameSteps());
    paintDoors(pen, deck, ship.crew.map(placeOf));
    paintShieldDots(pen, deck, ship);
    paintRoute(pen, deck, ship.crew);
  }

  return (
    <>
      <ShipGroup berth={berth}>
        <Drawing paint={paintFittings} />
        {crewIds.map((id, index) => (
          <CrewFigure key={id} berth={berth} id={id} index={index} />
        ))}
        <Drawing paint={(pen) => paintHullFlash(pen, berth)} />
      </ShipGroup>
      {side === 'player' && <Drawing paint={(pen) => paintEvasion(pen, berth, fight.scene().summary.player)} />}
    </>
  );
}
