import { useState } from 'react';
import type { DerelictSummary } from '../../../../sims/derelict/summary';
import { paintOnPlan, ROOMS_PAST_WINDOW, windowOnPlan } from './camera';
import type { Camera, CameraGlide } from '../../../render/camera';
import { MovingDrawing } from '../../../render/Drawing';
import { type Box, distanceBetween } from '../../../render/geometry';
import type { Pen } from '../../../render/pen/shapes';
import { cachedSprite, drawSprite, makeSprite, pixelRatio } from '../../../render/sprite';
import { paintHull } from './hull';
import { paintCorridors, paintRoute, paintTrail } from './passages';
import { paintFloor, paintSigns } from './rooms';
import { paintRoomsInSight } from './sight';
import { paintVaultPointer } from './vault-pointer';

/** The camera's slide after the team's latest step. */
interface Step {
  summary: DerelictSummary;
  from: Camera | null;
  to: Camera;
}

/** All that is still between steps. While the camera slides after the team, it is painted once and copied. */
export function Deck({ glide, camera, summary }: { glide: CameraGlide; camera: Camera; summary: DerelictSummary }) {
  const [step, setStep] = useState<Step>({ summary, from: null, to: camera });
  if (step.summary !== summary) setStep({ summary, from: glide.shown, to: camera });
  // Once the player has steered, the picture may come from anywhere.
  else if (step.from && (distanceBetween(step.to, camera) > 0 || step.to.scale !== camera.scale))
    setStep({ summary, from: null, to: camera });

  function paint(pen: Pen): void {
    const { from, to } = step;
    if (from?.scale === to.scale && distanceBetween(from, to) <= to.scale * ROOMS_PAST_WINDOW) {
      const make = () => makeSprite(sweptBy(from, to), pixelRatio(), (own) => paintDeck(own, to, summary));
      drawSprite(pen, cachedSprite(step, make));
    } else paintDeck(pen, glide.shown, summary);
    paintVaultPointer(pen, glide.shown, summary);
  }

  return (
    <MovingDrawing
      paint={(pen) => paintOnPlan(pen, glide.shown, () => paint(pen))}
      move={(elapsedMs) => glide.moveTo(camera, elapsedMs)}
    />
  );
}

function paintDeck(pen: Pen, camera: Camera, summary: DerelictSummary): void {
  paintHull(pen, camera, summary.bounds);
  paintCorridors(pen, camera, summary);
  paintTrail(pen, camera, summary);
  paintRoomsInSight(pen, camera, summary, paintFloor);
  paintRoute(pen, camera, summary);
  paintRoomsInSight(pen, camera, summary, paintSigns);
}

/** All of the plan that the window passes over. */
function sweptBy(from: Camera, to: Camera): Box {
  const { x, y, width, height } = windowOnPlan(to);
  const [across, down] = [to.x - from.x, to.y - from.y];
  return {
    x: x + Math.min(0, across),
    y: y + Math.min(0, down),
    width: width + Math.abs(across),
    height: height + Math.abs(down),
  };
}
