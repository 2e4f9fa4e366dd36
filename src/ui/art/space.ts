import { Random } from '../../kernel/random';
import { PALETTE } from '../theme/palette';
import { FULL_TURN, type Point, type Size } from '../render/geometry';
import { glow } from '../render/pen/glow';
import { anyBetween, anywhereIn } from '../render/scatter';
import { disc, faded, oval, type Pen, posed, ramp, rectangle } from '../render/pen/shapes';
import { drawSprite, makeSprite } from '../render/sprite';

const NEBULA_COLOURS = { left: '#1d4f8f', right: '#6b2a5e' };
const CLOUDS_A_SIDE = 22;
/** Clouds have no edges, so they are painted small and stretched. */
const NEBULA_PIXELS_PER_UNIT = 0.25;
const AREA_PER_STAR = 2400;
const STAR_COLOURS = ['#dbe9ff', '#dbe9ff', '#a9ccff', '#ffe3c4'];
const PLANET = {
  air: '#2f8fd6',
  rim: '#9fdcff',
  ground: ['#5aa2d0', '#1c4a78', '#0a1a30', PALETTE.void],
  streaks: 240,
};

export function paintSpace(pen: Pen, { width, height }: Size, seed: string, colours = NEBULA_COLOURS): void {
  const random = Random.fromSeed(seed);
  const sky = { x: 0, y: 0, width, height };
  const nebula = makeSprite(sky, NEBULA_PIXELS_PER_UNIT, (small) => {
    rectangle(small, { ...sky, width: width * 2, height: height * 2 }, { fill: PALETTE.void });
    const cloud = (x: number, y: number, colour: string) => {
      const centre = anywhereIn(random, { x, y, width: width * 0.55, height: height * 0.75 });
      glow(small, centre, width * anyBetween(random, 0.09, 0.27), colour, 0.1);
    };
    for (let count = 0; count < CLOUDS_A_SIDE; count += 1) {
      cloud(0, height * 0.15, colours.left);
      cloud(width * 0.52, 0, colours.right);
    }
  });
  drawSprite(pen, nebula);

  for (let count = 0; count < (width * height) / AREA_PER_STAR; count += 1) {
    const [star, brightness, colour] = [anywhereIn(random, sky), random.next() ** 4, random.pick(STAR_COLOURS)];
    disc(pen, star, 0.5 + brightness * 1.1, { fill: faded(colour, 0.25 + brightness * 0.75) });
    if (brightness > 0.9) glow(pen, star, 8, colour, 0.35);
  }
}

/** Lit from the upper left. */
export function paintPlanet(pen: Pen, centre: Point, radius: number, seed: string): void {
  const random = Random.fromSeed(seed);
  const middle = { x: 0, y: 0 };
  posed(pen, { ...centre, scale: radius, angle: -0.35 }, () => {
    const air = pen.createRadialGradient(0, 0, 1, 0, 0, 1.14);
    air.addColorStop(0, faded(PLANET.air, 0.42));
    air.addColorStop(0.25, faded(PLANET.air, 0.13));
    air.addColorStop(1, faded(PLANET.air, 0));
    disc(pen, middle, 1.14, { fill: air });
    disc(pen, middle, 1, { fill: ramp(pen, [0, -1], [0, 0], PLANET.ground) });
    pen.clip();
    for (let count = 0; count < PLANET.streaks; count += 1) {
      const at = anywhereIn(random, { x: -1, y: -1, width: 2, height: 0.8 });
      const fill = random.chance(55) ? faded('#d8f0ff', 0.06 * at.y ** 2) : '#04102218';
      oval(pen, at, anyBetween(random, 0.06, 0.4), anyBetween(random, 0.003, 0.016), { fill });
    }
    pen.beginPath();
    pen.arc(0, 0, 1, 0, FULL_TURN);
    pen.strokeStyle = ramp(pen, [0, -1], [0, -0.1], [PLANET.rim, faded(PLANET.rim, 0.05)]);
    pen.lineWidth = 4 / radius;
    pen.stroke();
  });
}
