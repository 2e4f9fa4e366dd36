import { TERRAIN } from '../../../../../sims/crew/schema';
import { type Box, grown } from '../../../../render/geometry';
import { glow } from '../../../../render/pen/glow';
import { noise } from '../../../../render/scatter';
import { disc, INK, type Pen, posed, ramp, rectangle } from '../../../../render/pen/shapes';
import { drawSprite, makeSprite, pixelRatio, type Sprite } from '../../../../render/sprite';
import { paintFieldTile } from './field-tiles';
import { paintTile, TILE_GRID, TILE_VARIANTS } from './tiles';
import { boxOf, cellUnder, toWindow, type View } from '../view';

const SCENERIES = {
  deck: { rim: ['#4b5c74', '#1d2737'], paint: paintTile },
  field: { rim: ['#6b5334', '#2e2214'], paint: paintFieldTile },
};
const LIGHTS = { ours: '#2f8fd6', theirs: '#ff5a1f' };
const WALL_SHADOW = { x: 0.1, y: 0.16, fill: '#00000045' };
const BOLT_SPACING = 78;

export function paintDeck(pen: Pen, view: View, map: readonly string[], scenery: keyof typeof SCENERIES): void {
  const { rim, paint } = SCENERIES[scenery];
  paintHull(pen, view, rim);
  withinFrame(pen, view, () => {
    const tiles = tilesInSight(view, map);
    const walls = tiles.filter(({ terrain }) => terrain === TERRAIN.wall);
    const stamp = tileStamper(pen, view.cell, paint);
    tiles.forEach(stamp);
    for (const { box } of walls) {
      const cast = { ...box, x: box.x + view.cell * WALL_SHADOW.x, y: box.y + view.cell * WALL_SHADOW.y };
      rectangle(pen, cast, WALL_SHADOW, view.cell / 10);
    }
    walls.forEach(stamp);
    const reach = view.columns * view.cell * 0.4;
    glow(pen, toWindow(view, { x: view.columns * 0.14, y: view.rows / 2 }), reach, LIGHTS.ours, 0.2);
    glow(pen, toWindow(view, { x: view.columns * 0.84, y: view.rows / 2 }), reach, LIGHTS.theirs, 0.14);
    rectangle(pen, view.frame, { stroke: '#00000066', lineWidth: 5 });
  });
}

export function withinFrame(pen: Pen, { frame }: View, paint: () => void, margin = 0): void {
  const { x, y, width, height } = grown(frame, margin);
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  paint();
  pen.restore();
}

interface Tile {
  box: Box;
  terrain: string;
  variant: number;
}

function tilesInSight(view: View, map: readonly string[]): Tile[] {
  const { frame } = view;
  const [left, top] = cellUnder(view, frame);
  const [right, bottom] = cellUnder(view, { x: frame.x + frame.width, y: frame.y + frame.height });
  const tiles: Tile[] = [];
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++) {
      const variant = Math.floor(noise(x * 71 + y * 13.7) * TILE_VARIANTS);
      tiles.push({ box: boxOf(view, [x, y]), terrain: map[y]?.[x] ?? TERRAIN.wall, variant });
    }
  return tiles;
}

/** Paints each kind of tile once, and copies it after: a map may have thousands. */
function tileStamper(pen: Pen, cell: number, paint: typeof paintTile): (tile: Tile) => void {
  const sprites = new Map<string, Sprite>();
  return ({ box, terrain, variant }) => {
    const sprite =
      sprites.get(terrain + variant) ??
      makeSprite({ x: 0, y: 0, width: cell, height: cell }, pixelRatio(), (own) =>
        posed(own, { scale: cell / TILE_GRID }, () => paint(own, terrain, variant)),
      );
    sprites.set(terrain + variant, sprite);
    drawSprite(pen, { ...sprite, ...box });
  };
}

function paintHull(pen: Pen, { frame, rim }: View, colours: string[]): void {
  const hull = grown(frame, rim);
  const fill = ramp(pen, [0, hull.y], [0, hull.y + hull.height], colours);
  rectangle(pen, hull, { fill, stroke: INK, lineWidth: 3 }, rim * 0.9);
  rectangle(pen, grown(hull, -2), { stroke: '#ffffff1c' }, rim * 0.8);
  const bolts = Math.ceil(frame.width / BOLT_SPACING);
  for (let bolt = 0; bolt <= bolts; bolt++)
    for (const y of [frame.y - rim / 2, frame.y + frame.height + rim / 2])
      disc(pen, { x: frame.x + (frame.width * bolt) / bolts, y }, rim / 8, { fill: '#0a101b99' });
}
