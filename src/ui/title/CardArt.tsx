import type { Size } from '../kit/canvas/geometry';
import { Picture, type PicturePainter } from '../kit/canvas/Picture';
import { type Pen, posed } from '../kit/canvas/shapes';
import { paintPlanet, paintSpace } from '../kit/canvas/space';
import { PALETTE } from '../kit/palette';
import { paintBolt } from '../ship/world/bolt';
import { paintBubble } from '../ship/world/bubble';
import { CRUISER, paintClosedShip, RAIDER } from './art-ships';

const ART_BY_SCENARIO: Record<string, PicturePainter> = { classic: paintDuel };

/** Fills its parent. A scenario with no picture of its own gets the empty sky. */
export function CardArt({ scenario }: { scenario: string }) {
  return <Picture paint={ART_BY_SCENARIO[scenario] ?? paintSky} />;
}

function paintSky(pen: Pen, size: Size): void {
  paintSpace(pen, size, 'card');
  paintPlanet(pen, { x: size.width * 0.6, y: size.height * 0.8 + size.width * 0.5 }, size.width * 0.5, 'card');
}

function paintDuel(pen: Pen, size: Size): void {
  const { width, height } = size;
  paintSky(pen, size);
  posed(pen, { x: width / 2, y: height / 2, angle: -0.12, scale: Math.min(width / 1500, height / 560) }, () => {
    posed(pen, { x: -400 }, () => {
      paintClosedShip(pen, CRUISER, 1);
      paintBubble(pen, CRUISER.shield, PALETTE.ours, 2);
    });
    posed(pen, { x: 480, facing: -1 }, () => paintClosedShip(pen, RAIDER, 1));
    paintBolt(pen, { x: 200, y: -80 }, 0.05, PALETTE.ours, 2.6);
    paintBolt(pen, { x: 10, y: 90 }, Math.PI, PALETTE.theirs, 2.6);
  });
}
