import { findReach } from '../../../kernel/grid-search';
import { range } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { TERRAIN } from '../../crew/schema';
import { LARGE_SPAN } from '../grid/geometry';
import type { Cell } from '../schema';

const WIDTH = 11;
const HEIGHT = 7;
const MOST_TRIES = 20;

type Layout = (random: Random, x: number) => Cell[];

/** Each gives the walls of one kind of room, about column `x`. */
const LAYOUTS: Record<string, Layout> = {
  bulkhead(random, x) {
    const doors = [random.between(0, 2), random.between(3, HEIGHT - 1)];
    return range(HEIGHT).flatMap((y): Cell[] => (doors.includes(y) ? [] : [[x, y]]));
  },
  pillars: (random, x) =>
    [1, 5].flatMap((y): Cell[] => [
      [x - 1, y],
      [x + random.between(1, 2), y],
    ]),
  machine(random, x) {
    const top = random.between(1, 3);
    return range(random.between(2, 3)).flatMap((down): Cell[] => [
      [x, top + down],
      [x + 1, top + down],
    ]);
  },
  baffles(random, x) {
    const length = random.between(3, 4);
    return range(length).flatMap((y): Cell[] => [
      [x - 1, y],
      [x + 2, HEIGHT - 1 - y],
    ]);
  },
};

/** A room of 11 by 7 in which every floor cell can be reached. For a large body, a lane is kept clear right across it. */
export function drawFloorPlan(fitsLarge: boolean, random: Random): string[] {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const cells: string[] = range(WIDTH * HEIGHT).map(() => TERRAIN.floor);
    const paint = ([x, y]: Cell, terrain: string) => {
      if (cells[y * WIDTH + x] === TERRAIN.floor) cells[y * WIDTH + x] = terrain;
    };
    const anywhere = (left: number, right: number): Cell => [
      random.between(left, right),
      random.between(0, HEIGHT - 1),
    ];
    const laneTop = random.between(0, HEIGHT - LARGE_SPAN);
    const isKeptClear = ([x, y]: Cell) =>
      fitsLarge && (x >= WIDTH - LARGE_SPAN || (y >= laneTop && y < laneTop + LARGE_SPAN));

    for (const cell of random.pick(Object.values(LAYOUTS))(random, random.between(4, 5)))
      if (!isKeptClear(cell)) paint(cell, TERRAIN.wall);
    for (const _ of range(random.between(2, 3)))
      for (const cell of [anywhere(1, 3), anywhere(6, 9)]) paint(cell, TERRAIN.cover);
    for (const _ of range(random.between(1, 2))) {
      const [x, y] = anywhere(3, 6);
      for (const cell of [
        [x, y],
        [x + 1, y],
        [x, Math.min(HEIGHT - 1, y + 1)],
      ] satisfies Cell[])
        paint(cell, TERRAIN.rough);
    }
    if (isConnected(cells)) return range(HEIGHT).map((y) => cells.slice(y * WIDTH, (y + 1) * WIDTH).join(''));
  }
  throw new Error('No connected floor plan was found.');
}

function isConnected(cells: string[]): boolean {
  const reach = findReach({ width: WIDTH, height: HEIGHT, stepCost: (_, to) => Number(cells[to] !== TERRAIN.wall) }, 0);
  return reach.size === cells.filter((terrain) => terrain !== TERRAIN.wall).length;
}
