// The cover: one small ship running over a planet's dawn, and the fleet coming down its wake.
import { paintBolt } from '../../art/bolt';
import { CRUISER, paintClosedShip } from '../../art/hull/closed-ships';
import { paintFlagship } from '../../art/hull/flagship';
import { Brush } from '../../art/scenes/brush';
import { FIRE } from '../../art/scenes/colours';
import { distantShip } from '../../art/scenes/fittings';
import { ring, spread } from '../../art/scenes/outlines';
import { paintPlanet, paintSpace } from '../../art/space';
import type { Size } from '../../render/geometry';
import { faded, type Pen, polygon, posed, ramp } from '../../render/pen/shapes';
import { PALETTE } from '../../theme/palette';

const STAGE = { width: 1440, height: 900 };
/** The slope of the chase. */
const HEADING = -0.42;
/** From the flagship: x, y and size. */
const ESCORTS = [
  [-420, -70, 0.3],
  [-300, -150, 0.22],
  [-520, 40, 0.2],
  [-130, -205, 0.34],
  [40, 280, 0.42],
  [190, 230, 0.26],
  [160, 350, 0.2],
] as const;

export function paintChase(pen: Pen, size: Size): void {
  paintSpace(pen, size, 'title', { left: '#173f73', right: '#7a2848' });
  staged(pen, size, (b) => {
    b.glow(-190, 170, 560, '#c8382c', 0.5);
    paintPlanet(pen, { x: -330, y: 2150 }, 1500, 'title');
    b.wash(ring(-330, 2150, 1498), 650, 940, ['#06102400', '#061024b0', '#060a13f0']);
    b.glow(-130, 662, 300, '#5fb4ff', 0.5);
    b.glow(-130, 662, 70, '#ffffff', 1);
    b.at(-130, 662, 1, 0.13, () => b.glow(0, 0, 14, '#cfeaff', 1, 36));
    b.at(-210, 205, 1, 0, () => {
      for (const [x, y, scale] of ESCORTS) b.at(x, y, 1, HEADING, () => distantShip(b, 0, 0, scale, '#8a5a5a'));
      b.at(30, -20, 0.74, HEADING, () => {
        for (const y of [-62, -22, 22, 62]) b.glow(540, y, 26, FIRE, 1, 4);
        paintFlagship(new Brush(pen, 'flagship', { tint: ['#3a1428', 0.3] }));
      });
    });
    for (const [x, y] of [
      [-560, 345],
      [-790, 455],
      [-330, 560],
    ] as const)
      paintBolt(pen, { x, y }, Math.PI + HEADING, PALETTE.theirs, 1.5);
  });
}

/** On a canvas of its own, so that it can sway without anything being painted again. */
export function paintRunner(pen: Pen, size: Size): void {
  staged(pen, size, (b) =>
    b.at(-610, 640, 0.86, Math.PI + HEADING, () => {
      b.glow(0, 0, 380, PALETTE.ours, 0.2);
      for (const { x, y, radius } of CRUISER.nozzles) {
        const fill = ramp(
          pen,
          [x, 0],
          [x - 760, 0],
          [faded(PALETTE.ours, 0.5), faded(PALETTE.ours, 0.12), faded(PALETTE.ours, 0)],
        );
        for (const share of [1, 0.55, 0.2])
          polygon(
            pen,
            [
              [x, y - radius * share],
              [x - 760, y * 0.4],
              [x, y + radius * share],
            ],
            { fill },
          );
        for (const far of spread(60, 700, 40))
          b.glow(x - far, y + b.any(-1, 1) * (20 + far * 0.06), b.any(1.5, 4), '#cfeaff', 1 - far / 800);
      }
      // Turned over, so that its lit side is still uppermost.
      pen.scale(1, -1);
      paintClosedShip(pen, CRUISER, 1);
    }),
  );
}

/** The origin is the stage's top right corner, and the stage keeps to the right of the window. */
function staged(pen: Pen, { width, height }: Size, paint: (b: Brush) => void): void {
  const scale = Math.min(width / STAGE.width, (height / STAGE.height) * 1.05);
  posed(pen, { x: width, y: (height - STAGE.height * scale) / 2, scale }, () => paint(new Brush(pen, 'cover')));
}
