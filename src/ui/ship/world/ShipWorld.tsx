import { useMemo, useRef, useState } from 'react';
import { Drawing } from '../../kit/canvas/Drawing';
import type { Pen } from '../../kit/canvas/shapes';
import { useBox } from '../../kit/canvas/use-box';
import { World } from '../../kit/canvas/World';
import { gameSteps } from '../../kit/canvas/world-frame';
import { fight, useFight, useFightEvents } from '../connection';
import { type Berths, berthShips, SIDES } from './berths';
import { DeckControls } from './DeckControls';
import { effectsOf } from './impacts';
import { paintInstantShotsAt } from './instant-shots';
import { paintMarkers } from './markers';
import { paintDrones } from './mounts';
import { ShipActors } from './ShipActors';
import { ShipBody } from './ShipBody';
import styles from './ShipWorld.module.css';
import { paintShotsAt } from './shots';
import { emptyStaging, type Staging } from './staging';
import { BACKDROPS, paintWeather } from './weather';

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
  const [kept] = useState(emptyStaging);
  const staging = { ...kept, berths };
  const hazard = useFight(({ summary }) => summary.hazard);
  useFightEvents(({ event }) => kept.effects.add(...effectsOf(event, staging)));

  const bodies = SIDES.map((side) => <ShipBody key={side} berth={berths[side]} />);
  const actors = (
    <>
      <Drawing paint={(pen) => paintWeather(pen, fight.scene().summary, gameSteps())} />
      {SIDES.map((side) => (
        <ShipActors key={side} side={side} staging={staging} />
      ))}
      <Drawing paint={(pen) => paintCrossfire(pen, staging)} />
      <Drawing paint={(pen) => paintMarkers(pen, berths, fight.scene().summary)} />
    </>
  );
  return (
    <>
      <World backdrop={BACKDROPS[hazard]} still={bodies} actors={actors} effects={kept.effects} />
      {SIDES.map((side) => (
        <DeckControls key={side} berth={berths[side]} />
      ))}
    </>
  );
}

function paintCrossfire(pen: Pen, staging: Staging): void {
  const { summary, status } = fight.scene();
  if (status !== 'realtime') return;
  for (const side of SIDES) paintDrones(pen, staging.berths, summary[side], gameSteps());
  for (const side of SIDES) {
    if (summary.rules.flight) paintShotsAt(pen, staging, side);
    else paintInstantShotsAt(pen, staging.berths, side);
  }
}
