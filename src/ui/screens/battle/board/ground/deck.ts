import { TERRAIN } from '../../../../../sims/crew/schema';
import type { Cell } from '../../../../../sims/battle/schema';
import { toWindow } from '../../../../render/camera';
import { type Box, grown, ORIGIN } from '../../../../render/geometry';
import { glow } from '../../../../render/pen/glow';
import { noise } from '../../../../render/scatter';
import { disc, INK, type Pen, posed, ramp, rectangle } from '../../../../render/pen/shapes';
import { cachedSprite, drawSprite, makeSprite, pixelRatio } from '../../../../render/sprite';
import { paintFieldTile } from './field-tiles';
import { thingMarked } from '../../../../../sims/battle/preview';
import { THING_PAINTERS } from './thing-tiles';
import { paintTile, TILE_GRID, TILE_VARIANTS } from './tiles';
import { type BoardCamera, boxOf, cellUnder } from '../camera';

const SCENERIES = {
  deck: { rim: ['#4b5c74', '#1d2737'], paint: paintTile },
  field: { rim: ['#6b5334', '#2e2214'], paint: paintFieldTile },
};
type Scenery = keyof typeof SCENERIES;
const LIGHTS = { ours: '#2f8fd6', theirs: '#ff5a1f' };
const WALL_SHADOW = { x: 0.1, y: 0.16, fill: '#00000045' };
const BOLT_SPACING = 78;

/** A whole ship has no frame, and space shows beyond its outer walls. */
export function paintDeck(
  pen: Pen,
  camera: BoardCamera,
  map: readonly string[],
  scenery: Scenery,
  isShip: boolean,
): void {
  if (!isShip) paintHull(pen, camera, SCENERIES[scenery].rim);
  withinFrame(pen, camera, () => {
    const tiles = tilesInSight(camera, map).filter(({ cell }) => !isShip || isAboard(map, cell));
    const walls = tiles.filter(({ terrain }) => terrain === TERRAIN.wall);
    const stamp = (tile: Tile) => stampTile(pen, tile, scenery);
    tiles.forEach(stamp);
    for (const { box } of walls) {
      const cast = { ...box, x: box.x + camera.scale * WALL_SHADOW.x, y: box.y + camera.scale * WALL_SHADOW.y };
      rectangle(pen, cast, WALL_SHADOW, camera.scale / 10);
    }
    walls.forEach(stamp);
    if (isShip) return;
    const reach = camera.columns * camera.scale * 0.4;
    glow(pen, toWindow(camera, { x: camera.columns * 0.14, y: camera.rows / 2 }), reach, LIGHTS.ours, 0.2);
    glow(pen, toWindow(camera, { x: camera.columns * 0.84, y: camera.rows / 2 }), reach, LIGHTS.theirs, 0.14);
    rectangle(pen, camera.frame, { stroke: '#00000066', lineWidth: 5 });
  });
}

export function withinFrame(pen: Pen, { frame }: BoardCamera, paint: () => void, margin = 0): void {
  const { x, y, width, height } = grown(frame, margin);
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  paint();
  pen.restore();
}

/** Whether there is floor in the cell, or in any of the eight round it. */
function isAboard(map: readonly string[], [x, y]: Cell): boolean {
  const isFloor = (mark: string = TERRAIN.wall) => mark !== TERRAIN.wall && thingMarked(mark) !== 'airlock';
  return [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => isFloor(map[y + dy]?.[x + dx])));
}

interface Tile {
  cell: Cell;
  box: Box;
  terrain: string;
  variant: number;
  /** A door in a wall that runs down the map. */
  isUpright: boolean;
}

function tilesInSight(camera: BoardCamera, map: readonly string[]): Tile[] {
  const { frame } = camera;
  const [left, top] = cellUnder(camera, frame);
  const [right, bottom] = cellUnder(camera, { x: frame.x + frame.width, y: frame.y + frame.height });
  const tiles: Tile[] = [];
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++) {
      const variant = Math.floor(noise(x * 71 + y * 13.7) * TILE_VARIANTS);
      const terrain = map[y]?.[x] ?? TERRAIN.wall;
      const isDoor = thingMarked(terrain) === 'open_door' || thingMarked(terrain) === 'shut_door';
      const wallsAlong = (dx: number, dy: number) =>
        [1, -1].filter((way) => (map[y + way * dy]?.[x + way * dx] ?? TERRAIN.wall) === TERRAIN.wall).length;
      const isUpright = isDoor && wallsAlong(0, 1) > wallsAlong(1, 0);
      tiles.push({ cell: [x, y], box: boxOf(camera, [x, y]), terrain, variant, isUpright });
    }
  return tiles;
}

/** Paints each kind of tile once, and copies it after: a map may have thousands. */
function stampTile(pen: Pen, { box, terrain, variant, isUpright }: Tile, scenery: Scenery): void {
  function paint(own: Pen): void {
    const thing = thingMarked(terrain);
    SCENERIES[scenery].paint(own, thing ? TERRAIN.floor : terrain, variant);
    const turn = isUpright ? { x: TILE_GRID, angle: Math.PI / 2 } : {};
    if (thing) posed(own, turn, () => THING_PAINTERS[thing](own, terrain));
  }
  const { canvas } = cachedSprite(`tile ${scenery} ${terrain} ${variant} ${isUpright} ${box.width}`, () =>
    makeSprite({ ...box, ...ORIGIN }, pixelRatio(), (own) =>
      posed(own, { scale: box.width / TILE_GRID }, () => paint(own)),
    ),
  );
  drawSprite(pen, { canvas, ...box });
}

function paintHull(pen: Pen, { frame, rim }: BoardCamera, colours: string[]): void {
  const hull = grown(frame, rim);
  const fill = ramp(pen, [0, hull.y], [0, hull.y + hull.height], colours);
  rectangle(pen, hull, { fill, stroke: INK, lineWidth: 3 }, rim * 0.9);
  rectangle(pen, grown(hull, -2), { stroke: '#ffffff1c' }, rim * 0.8);
  const bolts = Math.ceil(frame.width / BOLT_SPACING);
  for (let bolt = 0; bolt <= bolts; bolt++)
    for (const y of [frame.y - rim / 2, frame.y + frame.height + rim / 2])
      disc(pen, { x: frame.x + (frame.width * bolt) / bolts, y }, rim / 8, { fill: '#0a101b99' });
}
