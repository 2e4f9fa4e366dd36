// The picture of how a voyage ended. It keeps to the upper right, clear of the words.
import { range } from '../../../../kernel/lists';
import { deckOf } from '../../../../sims/ship/state/deck';
import type { Sector } from '../../../../sims/voyage/schema';
import type { EndingView } from '../../../../sims/voyage/view/summary';
import { paintClosedShip, paintRoof } from '../../../art/hull/closed-ships';
import { type Hull, shapeHull } from '../../../art/hull/hull-shape';
import { paintHull } from '../../../art/hull/paint-hull';
import { Brush } from '../../../art/scenes/brush';
import { CREAM, FIRE, LAMP } from '../../../art/scenes/colours';
import { sparks } from '../../../art/scenes/fittings';
import { ring, spread } from '../../../art/scenes/outlines';
import { paintSky } from '../../../art/skies/paint-sky';
import { paintPlanet } from '../../../art/space';
import { paintTrim, trimBox } from '../../../art/trims/paint-trim';
import { centreOf, ORIGIN, type Size } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { faded, type Pen, posed, ramp, rectangle } from '../../../render/pen/shapes';
import { drawSprite, makeSprite, pixelRatio } from '../../../render/sprite';
import { PALETTE } from '../../../theme/palette';
import { beatenFlagship } from './beaten-flagship';
import { paintBlaze, paintBreaking, paintHole, paintShard } from './damage';

/** `kept` is in pixels: on a short screen the crew and the route take a larger share. */
const STAGE = { width: 1440, height: 830, kept: 70 };
/** From the top right corner. */
const MIDDLE = { x: -385, y: 255 };
/** The most that our own ship takes up. */
const LOST_SHIP = { width: 660, height: 410 };
/** Our ship's blast, beside the flagship's. */
const BLAST = 0.7;
/** In pixels. */
const LEAST_ASIDE = 230;
const FROST = '#cfeaff';

const FATES: Record<EndingView['fate'], (b: Brush, hull: Hull, flagship: EndingView['flagship']) => void> = {
  victory: paintVictory,
  guns: (b, hull) => closeUp(b, hull, -0.2, 0.9, () => paintShotApart(b, hull)),
  fire: (b, hull) => closeUp(b, hull, 0.14, 1, () => paintBurning(b, hull)),
  air: (b, hull) => closeUp(b, hull, -0.24, 1, () => paintAirless(b, hull)),
  adrift: (b, hull) => closeUp(b, hull, 0.3, 0.92, () => paintAdrift(b, hull)),
};

type Fate = Pick<EndingView, 'fate' | 'ship' | 'flagship'>;

/** Only the ships, in the middle of a small picture. */
export function paintFate(pen: Pen, { width, height }: Size, fate: Fate): void {
  const scale = Math.min(width / LOST_SHIP.width, height / LOST_SHIP.height) * (fate.fate === 'victory' ? 0.7 : 0.9);
  posed(pen, { x: width / 2, y: height / 2, scale }, () => paintShips(pen, fate));
}

function paintShips(pen: Pen, { fate, ship, flagship }: Fate): void {
  FATES[fate](new Brush(pen, fate), shapeHull(deckOf(ship), ship.look), flagship);
}

export function paintEnding(pen: Pen, size: Size, ending: EndingView): void {
  const sector = ending.route.at(-1)?.sector;
  if (sector) paintSkyAside(pen, size, sector);
  const scale = Math.min(size.width / STAGE.width, (size.height - STAGE.kept) / STAGE.height);
  posed(pen, { x: size.width + MIDDLE.x * scale, y: MIDDLE.y * scale, scale }, () => paintShips(pen, ending));
}

/** Moved to the right, and fading out before the words, so that no landmark is behind them. */
function paintSkyAside(pen: Pen, size: Size, sector: Sector): void {
  const x = Math.max(size.width * 0.19, LEAST_ASIDE);
  posed(pen, { x }, () => paintSky(pen, size, sector));
  const shades = [1, 0.9, 0.6, 0].map((opacity) => faded(PALETTE.void, opacity));
  rectangle(pen, { ...ORIGIN, ...size }, { fill: ramp(pen, [x, 0], [x + size.width * 0.3, 0], shades) });
  glow(pen, { x: x * 0.7, y: size.height * 0.35 }, size.width * 0.4, '#173f73', 0.4);
}

function paintVictory(b: Brush, hull: Hull, flagship: EndingView['flagship']): void {
  const figure = beatenFlagship(flagship);
  const paint = () => {
    const same = new Brush(b.pen, 'flagship');
    figure.paint(same);
    same.within(figure.outline, () => {
      paintHole(same, -305, -20, 15, FIRE);
      paintHole(same, -446, -88, 12, FIRE);
      paintHole(same, 140, 44, 17, FIRE);
      paintHole(same, 365, -52, 14, FIRE);
    });
  };
  paintPlanet(b.pen, { x: -150, y: 1500 }, 1300, 'victory');
  b.wash(ring(-150, 1500, 1298), 200, 420, ['#2030a055', '#0a1030dd']);
  b.at(30, -15, 0.9, -0.16, () => paintBreaking(b, { ...figure, paint }));
  b.at(-270, -165, 1, 3.6, () => paintLifeboat(b));
  b.at(-222, 205, 150 / hull.bounds.width, Math.PI - 0.12, () => {
    b.glow(0, 0, hull.bounds.width, PALETTE.ours, 0.3);
    for (const { x, y } of hull.nozzles) b.glow(x - 330, y, 16, hull.look.accent, 0.8, 34);
    paintClosedShip(b.pen, hull, 1);
    paintTrim(b.pen, hull);
  });
}

function paintLifeboat(b: Brush): void {
  b.glow(-28, 0, 6, PALETTE.theirs, 1, 3);
  b.bit('M6 6q2 10 14 10q-7-3-7-11ZM6-6q2-10 14-10q-7 3-7 11Z', CREAM, 1.2);
  b.tube(-17, -8, 36, 16, '#d86a4c', 8);
  b.lamp(7, 0, 3);
  b.ink('M29-9q4 9 0 18M36-12q5 12 0 24M43-15q6 15 0 30', 1.4, faded(PALETTE.theirs, 0.7));
}

function closeUp(b: Brush, hull: Hull, angle: number, share: number, paint: () => void): void {
  const box = trimBox(hull);
  const scale = share * Math.min(LOST_SHIP.width / box.width, LOST_SHIP.height / box.height);
  b.at(-centreOf(box).x * scale, 10, scale, angle, paint);
}

function paintShotApart(b: Brush, hull: Hull): void {
  const paint = () => {
    paintDark(b.pen, hull, '#1a0a1422');
    for (const side of [-1, 1]) paintHole(b, side * hull.deck.width * 0.36, side * 16, 13, FIRE);
  };
  b.at(0, 0, BLAST, 0, () =>
    paintBreaking(b, {
      paint: () => b.at(0, 0, 1 / BLAST, 0, paint),
      outline: `M${hull.outline.map((corner) => corner.map((value) => value / BLAST)).join(' ')}Z`,
      reach: hull.deck.height / 2 / BLAST,
      metal: hull.look.metal,
    }),
  );
}

function paintBurning(b: Brush, hull: Hull): void {
  b.glow(0, 0, hull.bounds.width * 0.7, '#ff5a2c', 0.5);
  paintDark(b.pen, hull, '#2a0c0844');
  const fires = wounds(b, hull, 5).map((at) => ({ ...at, length: b.any(90, 210), angle: b.any(-2.35, -1.95) }));
  for (const { x, y, length, angle } of fires)
    b.at(x, y, 1, angle, () => {
      for (const share of spread(0.2, 1.5, 16))
        b.puff(
          share * length,
          b.any(-26, 26) * share,
          16 + share * 36,
          b.pick(['#1c141c', '#4a2a2a']),
          0.6 - share * 0.34,
        );
    });
  for (const { x, y, length, angle } of fires) {
    paintHole(b, x, y, length / 10, FIRE);
    b.glow(x, y, 90, '#ff5a1c', 0.45);
    b.at(x, y, 1, angle, () => paintBlaze(b, length));
  }
  for (const _ of range(70)) b.glow(b.any(-1, 1) * hull.deck.width * 0.6, b.any(-210, 30), b.any(1.5, 4), LAMP, 1);
}

function paintAirless(b: Brush, hull: Hull): void {
  b.glow(0, 0, hull.bounds.width * 0.7, '#4f8fd6', 0.35);
  paintDark(b.pen, hull, '#16305a44');
  for (const { x, y } of wounds(b, hull, 4)) {
    paintHole(b, x, y, 12);
    b.at(x, y, 1, Math.sign(y) * 1.57 + b.any(-0.4, 0.4), () => {
      for (const far of spread(4, 190, 26))
        b.puff(far, b.any(-1, 1) * far * 0.06, 6 + far * 0.24, FROST, 0.34 * (1 - far / 200));
      for (const far of spread(30, 220, 30)) b.glow(far, b.any(-1, 1) * far * 0.3, b.any(1.5, 3.5), FROST, 1);
      for (const far of spread(70, 190, 5)) paintShard(b, far, b.any(-36, 36), hull.look.metal[1], FROST);
    });
  }
}

/** Whole, but for a last short circuit, and calling to nobody. */
function paintAdrift(b: Brush, hull: Hull): void {
  b.glow(0, 0, hull.bounds.width * 0.7, '#4f6fa6', 0.3);
  paintDark(b.pen, hull, '#0a122444');
  const lamp = hull.bow.x - 20;
  for (const { x, y } of wounds(b, hull, 2)) paintHole(b, x, y, 10);
  sparks(b, hull.deck.x + 10, 24, 14, PALETTE.ours);
  b.lamp(lamp, 0, 5, PALETTE.harm);
  spread(34, 150, 4).forEach((radius, index) =>
    b.ink(`M${lamp} ${-radius}a${radius} ${radius} 0 1 0 .1 0`, 1.4, faded(PALETTE.harm, 0.55 - index * 0.14)),
  );
  for (const _ of range(22)) paintShard(b, b.any(-330, -170), b.any(-130, 130), hull.look.metal[2], '#7f93ad');
}

/** Places along the hull, on either side by turns. */
function wounds(b: Brush, { deck }: Hull, count: number) {
  return spread(deck.x * 0.75, -deck.x * 0.65, count).map((x, index) => ({
    x,
    y: (index % 2 ? 1 : -1) * b.any(16, 36),
  }));
}

/** With cold engines and a dead reactor, under a `shade`. */
function paintDark(pen: Pen, hull: Hull, shade: string): void {
  const box = trimBox(hull);
  const { a, b } = pen.getTransform();
  const cold = { ...hull, look: { ...hull.look, accent: hull.look.metal[1] } };
  const sprite = makeSprite(box, Math.max(pixelRatio(), Math.hypot(a, b)), (own) => {
    paintHull(own, cold);
    paintRoof(own, cold, false);
    paintTrim(own, cold);
    own.globalCompositeOperation = 'source-atop';
    rectangle(own, box, { fill: shade });
    rectangle(own, box, { fill: ramp(own, [0, -40], [0, box.height / 2], ['#05080f00', '#05080f99']) });
  });
  drawSprite(pen, sprite);
}
