import { useMemo, useRef, useState } from 'react';
import { Drawing } from '../../../render/Drawing';
import type { Box } from '../../../render/geometry';
import type { Pen } from '../../../render/pen/shapes';
import { useBox } from '../../../render/use-box';
import { World } from '../../../render/World';
import { gameSteps, useWorldFrame } from '../../../render/world-frame';
import { fight, useFight, useFightEvents, useLiveFight } from '../connection';
import { useCloseUp } from '../hands/close-up';
import { type Placements, placeShips, SIDES } from './placement';
import { DeckControls } from './deck/DeckControls';
import { moveCrew } from './deck/crew-figures';
import { effectsOf } from './shots/impacts';
import { paintInstantShotsAt } from './shots/instant-shots';
import { ShipActors } from './ShipActors';
import { bodyBox, ShipBody } from './ShipBody';
import { ShipDetails } from './ShipDetails';
import styles from './ShipWorld.module.css';
import { paintShotsAt } from './shots/shots';
import { noAnimations, type AnimationState } from './animation-state';
import { paintOpenSpace, weatherBox } from './open-space';
import { paintEvasion } from './readouts';
import { fullCombat, fullCombatPart } from '../full-combat/loaded';

const Drones = fullCombatPart((parts) => parts.Drones);

const TraitBadges = fullCombatPart((parts) => parts.TraitBadges);

/** In hull units: how far outside a bubble a drone, or a blast on it, can be seen. */
const DRONE_REACH = 66;

/** Fits both ships in the cell that it is given, and draws space behind the whole window. */
export function ShipWorld() {
  const ref = useRef<HTMLDivElement>(null);
  const cell = useBox(ref);
  const setup = useFight((scene) => scene.setup);
  const placements = useMemo(() => cell && placeShips(setup, cell), [setup, cell]);
  return (
    <div ref={ref} className={styles.cell}>
      {placements && <Duel afar={placements} />}
    </div>
  );
}

function Duel({ afar }: { afar: Placements }) {
  const [kept] = useState(noAnimations);
  const { side: near, stage } = useCloseUp();
  // Effects are in window pixels, so a close-up has its own.
  const closeUp = useMemo(() => {
    const placed = near && stage && fullCombat()?.placeCloseUp(afar, near, stage);
    return placed && { ...noAnimations(), headings: kept.headings, placements: placed };
  }, [afar, near, stage, kept]);
  const animations = closeUp ?? { ...kept, placements: afar };
  const { placements, effects } = animations;
  const hasTraits = useFight(({ setup }) => setup.enemy.traits !== undefined);
  const sky = useFight(({ setup }) => setup.hazard.look);
  const hasDrones = useFight(({ setup }) => SIDES.some((side) => setup[side].drones.length > 0));
  // A flare, a surge and a ship's end each reach across the whole window.
  const isContained = useLiveFight(
    ({ setup, status }) => status === 'realtime' && !setup.script && !setup.hazard.strikes?.flare,
  );
  useFightEvents(({ event }) => effects.add(...effectsOf(event, animations)));

  const bodies = SIDES.map((side) => ({
    box: bodyBox(placements[side]),
    content: <ShipBody placement={placements[side]} />,
  }));
  const details = (
    <>
      {SIDES.map((side) => (
        <ShipDetails key={side} side={side} animations={animations} />
      ))}
      <Drawing paint={(pen) => paintLabels(pen, animations)} />
    </>
  );
  const actors = (
    <>
      {/* In a close-up, a drifting rock would lie on the deck. */}
      {!near && <Drawing paint={(pen) => fullCombat()?.paintWeather(pen, sky, fight.current().summary, gameSteps())} />}
      {SIDES.map((side) => (
        <ShipActors key={side} side={side} animations={animations} />
      ))}
      <CrewMoves animations={animations} />
      {hasDrones && <Drones placements={placements} />}
      <Drawing paint={(pen) => paintCrossfire(pen, animations)} />
    </>
  );
  return (
    <>
      <World
        backdrop={fullCombat()?.BACKDROPS[sky] ?? paintOpenSpace}
        patches={bodies}
        details={{ box: bandOf(placements), content: details }}
        allWithin={isContained ? spaceOf(placements) : undefined}
        actors={actors}
        effects={effects}
      />
      {(near ? [near] : SIDES).map((side) => (
        <DeckControls key={side} placement={placements[side]} />
      ))}
      {hasTraits && !near && <TraitBadges animations={animations} />}
    </>
  );
}

function CrewMoves({ animations }: { animations: AnimationState }) {
  useWorldFrame((elapsedMs) => moveCrew(animations, elapsedMs));
  return null;
}

/** The band of the window that holds both ships, their flames and their tags. */
function bandOf(placements: Placements): Box {
  const boxes = Object.values(placements).flatMap((placement) => [placement.cell, bodyBox(placement)]);
  const y = Math.min(...boxes.map((box) => box.y));
  return { ...weatherBox(), y, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/** The window, down to the lowest drone or drifting rock. Below that lies the console. */
function spaceOf(placements: Placements): Box {
  const weather = weatherBox();
  const bottoms = Object.values(placements).map(
    ({ y, hull, scale }) => y + (hull.shield.radiusY + DRONE_REACH) * scale,
  );
  return { ...weather, height: Math.max(weather.height, ...bottoms) };
}

function paintLabels(pen: Pen, animations: AnimationState): void {
  const { summary } = fight.current();
  if (summary.rules.aiming) fullCombat()?.paintLabels(pen, animations, summary);
  else if (!summary.ending) paintEvasion(pen, animations.placements.player, summary.player);
}

function paintCrossfire(pen: Pen, animations: AnimationState): void {
  const { summary, status } = fight.current();
  if (status !== 'realtime') return;
  for (const side of SIDES) {
    if (summary.rules.flight) paintShotsAt(pen, animations, side);
    else paintInstantShotsAt(pen, animations.placements, side);
  }
}
