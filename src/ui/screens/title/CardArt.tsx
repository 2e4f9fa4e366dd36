import type { Size } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { Picture, type PicturePainter } from '../../render/Picture';
import { type Pen, posed } from '../../render/pen/shapes';
import { paintPlanet, paintSpace } from '../../art/space';
import { PALETTE } from '../../theme/palette';
import { paintBolt } from '../../art/bolt';
import { paintBubble } from '../../art/hull/bubble';
import { CARRIER, CRUISER, paintClosedShip, RAIDER } from '../../art/hull/closed-ships';
import { paintBoarding, paintDerelict, paintHockey, paintOnmaa } from './deck-art';

const ART_BY_SCENARIO: Record<string, PicturePainter> = {
  classic: paintDuel,
  skirmish: paintSkirmish,
  boarding: paintBoarding,
  derelict: paintDerelict,
  hockey: paintHockey,
  onmaa: paintOnmaa,
  tutorial: paintFirstFlight,
};

/** Fills its parent. A scenario with no picture of its own gets the empty sky. */
export function CardArt({ scenario }: { scenario: string }) {
  return <Picture paint={ART_BY_SCENARIO[scenario] ?? paintSky} />;
}

function paintSky(pen: Pen, size: Size): void {
  paintSpace(pen, size, 'card');
  paintPlanet(pen, { x: size.width * 0.6, y: size.height * 0.8 + size.width * 0.5 }, size.width * 0.5, 'card');
}

function paintFirstFlight(pen: Pen, size: Size): void {
  const { width, height } = size;
  paintSky(pen, size);
  posed(pen, { x: width / 2, y: height * 0.46, angle: -0.35, scale: Math.min(width / 900, height / 560) }, () =>
    paintClosedShip(pen, CRUISER, 1),
  );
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

/** A broadside landing on a raider, under a flaring sun. */
function paintSkirmish(pen: Pen, size: Size): void {
  const { width, height } = size;
  paintSpace(pen, size, 'skirmish');
  glow(pen, { x: width, y: 0 }, width * 0.8, PALETTE.theirs, 0.7);
  posed(pen, { x: width / 2, y: height / 2, angle: -0.35, scale: Math.min(width / 1300, height / 760) }, () => {
    posed(pen, { x: -360 }, () => paintClosedShip(pen, CARRIER, 1));
    posed(pen, { x: 440, angle: 0.6, facing: -1, scale: 0.8 }, () => paintClosedShip(pen, RAIDER, 0.3));
    paintBolt(pen, { x: 120, y: -90 }, 0.1, PALETTE.ours, 2.6);
    paintBolt(pen, { x: 230, y: 10 }, 0, PALETTE.ion, 2.6);
    paintBolt(pen, { x: 90, y: 100 }, -0.1, PALETTE.ours, 2.6);
    glow(pen, { x: 380, y: -30 }, 190, PALETTE.warn, 1);
    glow(pen, { x: 380, y: -30 }, 70, '#ffffff', 1);
  });
}
