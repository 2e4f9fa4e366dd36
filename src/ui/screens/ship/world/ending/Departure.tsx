import { useState } from 'react';
import { MovingDrawing } from '../../../../render/Drawing';
import { ORIGIN } from '../../../../render/geometry';
import { glow } from '../../../../render/pen/glow';
import type { Pen } from '../../../../render/pen/shapes';
import { drawSprite } from '../../../../render/sprite';
import { steady, Tween } from '../../../../render/tween';
import { allowsFlashes } from '../../../../theme/comfort';
import type { Placement } from '../placement';
import { ShipGroup } from '../ShipGroup';
import { wholeShip } from './wreckage';

const JUMP = { lifeMs: 1100, distance: 2600, stretch: 7 };

/** Takes the place of a ship that has jumped, and streaks away as it appears. */
export function Departure({ placement }: { placement: Placement }) {
  const [jump] = useState(() => new Tween(0, steady(1 / JUMP.lifeMs)));

  function paint(pen: Pen): void {
    const progress = jump.value;
    if (progress >= 1) return;
    const sprite = wholeShip(placement);
    const rush = progress ** 4;
    const light = Math.sin(progress * Math.PI);
    glow(pen, { x: rush * JUMP.distance * 0.5, y: 0 }, 46, placement.hull.look.accent, light, 5 + rush * 34);
    pen.translate(rush * JUMP.distance, 0);
    pen.scale(1 + rush * JUMP.stretch, 1 - rush);
    drawSprite(pen, sprite);
    if (allowsFlashes()) glow(pen, ORIGIN, sprite.height / 2, '#ffffff', progress * 1.5, 1.6);
  }

  return (
    <ShipGroup placement={placement}>
      <MovingDrawing paint={paint} move={(elapsedMs) => jump.moveTo(1, elapsedMs)} />
    </ShipGroup>
  );
}
