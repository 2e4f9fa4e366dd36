import { useMemo, useRef } from 'react';
import { wake } from '../../../../store/game/frame-loop';
import { ambientMs } from '../../../render/ambient';
import { eased, Tween } from '../../../render/tween';
import { Drawing } from '../../../render/Drawing';
import type { VisualEffects } from '../../../render/visual-effects';
import { angleBetween, type Box, easeOut, ORIGIN, type Point, pointBetween } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { shockwave } from '../../../render/particles';
import { disc, faded, type Pen, posed } from '../../../render/pen/shapes';
import { stamp, within } from '../../../render/stamp';
import { useWorldFrame } from '../../../render/world-frame';
import { PALETTE } from '../../../theme/palette';
import { useVoyage } from '../connection';
import { hullOf, paintFromOutside } from '../outside/paint-ship';
import { type MapLayout, inFrame, isInRange, MARKER_FILL, markerScale } from './layout';

const JUMP_MS = 550;
const PULSE_MS = 2400;
const TURN = eased(60);
const RADIUS = 28;
const LENGTH = 66;

/** The ship on the map. It turns to face the chosen beacon, and streaks to each new one. */
export function ShipMarker({ layout, frame, effects }: { layout: MapLayout; frame: Box; effects: VisualEffects }) {
  const { here, chosen } = layout;
  const ship = useVoyage(({ setup }) => setup.ship);
  const hull = useMemo(() => hullOf(ship), [ship]);
  const key = useMemo(() => `marker ${JSON.stringify([hull.look, hull.outline])}`, [hull]);
  const scale = LENGTH / hull.bounds.width;
  const flight = useRef({ from: here, to: here, ageMs: JUMP_MS, heading: new Tween(0, TURN) });
  const onScreen = (point: Point) => inFrame(frame, point);

  useWorldFrame((elapsedMs) => {
    const now = flight.current;
    if (now.to.id !== here.id) {
      now.heading.value = angleBetween(onScreen(now.to), onScreen(here));
      flight.current = { ...now, from: now.to, to: here, ageMs: 0 };
      effects.add({ ...shockwave(onScreen(here), PALETTE.ours, 90), delayMs: JUMP_MS / 2 });
      return;
    }
    now.ageMs += elapsedMs;
    if (now.ageMs < JUMP_MS) wake();
    if (chosen && isInRange(chosen, layout))
      now.heading.turnTo(angleBetween(onScreen(here), onScreen(chosen)), elapsedMs);
  });

  function paint(pen: Pen): void {
    const { from, to, ageMs, heading } = flight.current;
    const progress = Math.min(1, ageMs / JUMP_MS);
    const at = pointBetween(onScreen(from), onScreen(to), easeOut(progress));
    posed(pen, { ...at, angle: heading.value, scale: markerScale(frame) }, () => {
      const pulse = ((JUMP_MS + ambientMs()) % PULSE_MS) / PULSE_MS;
      const rush = 1 - progress;
      posed(pen, { opacity: progress ** 3 }, () => {
        disc(pen, ORIGIN, RADIUS + 18 * easeOut(pulse), { stroke: faded(PALETTE.ours, 0.5 * (1 - pulse)) });
        disc(pen, ORIGIN, RADIUS, { fill: MARKER_FILL, stroke: PALETTE.ours, lineWidth: 2 });
      });
      glow(
        pen,
        { x: -LENGTH / 2 - rush * 50, y: 0 },
        10,
        PALETTE.ours,
        0.85 + 0.15 * Math.sin((JUMP_MS + ambientMs()) / 60),
        1.7 + rush * 8,
      );
      stamp(pen, key, within(LENGTH), (own) => {
        posed(own, { scale }, () => paintFromOutside(own, hull));
        // At this size its dark lines would swallow it.
        own.globalCompositeOperation = 'source-atop';
        disc(own, ORIGIN, LENGTH, { fill: faded(PALETTE.text, 0.28) });
      });
    });
  }
  return <Drawing paint={paint} />;
}
