import { useMemo, useRef, useState } from 'react';
import type { Side } from '../../../sims/ship/schema';
import { Drawing } from '../../kit/canvas/Drawing';
import { Effects } from '../../kit/canvas/effects';
import type { Size } from '../../kit/canvas/geometry';
import type { Pen } from '../../kit/canvas/shapes';
import { paintPlanet, paintSpace } from '../../kit/canvas/space';
import { useBox } from '../../kit/canvas/use-box';
import { World } from '../../kit/canvas/World';
import { useFight, useFightEvents } from '../connection';
import { type Berths, berthShips } from './berths';
import { DeckControls } from './DeckControls';
import { effectsOf } from './impacts';
import { ShipActors } from './ShipActors';
import { ShipBody } from './ShipBody';
import styles from './ShipWorld.module.css';
import { paintShotsAt } from './shots';

const SIDES: Side[] = ['player', 'enemy'];

/** Fits both ships in the cell that it is given, and draws space behind the whole window. */
export function ShipWorld() {
  const ref = useRef<HTMLDivElement>(null);
  const cell = useBox(ref);
  const setup = useFight((scene) => scene.setup);
  const berths = useMemo(() => cell && berthShips(setup, cell), [setup, cell]);
  return (
    <div ref={ref} className={styles.cell}>
      {berths && <Duel berths={berths} />}
    </div>
  );
}

function Duel({ berths }: { berths: Berths }) {
  const [effects] = useState(() => new Effects());
  useFightEvents(({ event }) => effects.add(...effectsOf(event, berths, effects.random)));

  const bodies = SIDES.map((side) => <ShipBody key={side} berth={berths[side]} />);
  const actors = (
    <>
      {SIDES.map((side) => (
        <ShipActors key={side} berth={berths[side]} effects={effects} />
      ))}
      <Drawing paint={(pen) => SIDES.forEach((side) => paintShotsAt(pen, berths, side))} />
    </>
  );
  return (
    <>
      <World backdrop={paintBackdrop} still={bodies} actors={actors} effects={effects} />
      <DeckControls berth={berths.player} />
    </>
  );
}

function paintBackdrop(pen: Pen, size: Size): void {
  const radius = size.width * 0.4;
  paintSpace(pen, size, 'duel');
  paintPlanet(pen, { x: size.width * 0.6, y: size.height * 0.69 + radius }, radius, 'duel');
}
