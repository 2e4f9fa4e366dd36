// A drone is drawn from its role, facing right. What it fires gives an attacker its shape and its colour.
import type { DroneOf, DroneSpec } from '../../../sims/ship/schema';
import {
  aboveAndBelow,
  ball,
  dot,
  flat,
  group,
  inside,
  light,
  mark,
  type Part,
  type Parts,
  placed,
  repeat,
  ring,
  slab,
  solid,
  tube,
  wire,
} from './parts';
import {
  AMBER,
  BLUE,
  BRASS,
  cells,
  CLASS_COLOURS,
  COPPER,
  CYAN,
  DARK,
  GREEN,
  IRON,
  lamp,
  OLIVE,
  PAPER,
  PLUM,
  RED,
  rivets,
  star,
  STEEL,
  stripes,
  TEAL,
  WHITE,
} from './pieces';

export function droneDrawing(drone: DroneSpec): Part {
  return group(bodyOf(drone), cells(-drone.draw * 4 - 3, 6, drone.draw));
}

const jet = (x: number, y: number, angle: number) =>
  placed(x, y, 1, angle, light(CYAN, -14, 0, 9, 2), flat(CYAN, 'M-6-4L-22 0-6 4Z'), tube(IRON, -7, 0, 14, 12));

// prettier-ignore
function bodyOf(drone: DroneSpec): Parts {
  switch (drone.role) {
    case 'attack':
      return attacker(drone);
    case 'defence': {
      const guns = Math.ceil(drone.stops.length / 2);
      return [
        jet(-14, 24, -1.4), jet(14, 24, -1.75),
        repeat(guns, (gun) => placed(0, -8, 1, -0.6 - gun * 0.95, tube(STEEL, 0, -4, 46, 6), tube(STEEL, 0, 4, 46, 6), tube(IRON, 36, 0, 8, 18), light(CYAN, 50, 0, 10))),
        ball(guns > 1 ? BLUE : STEEL, 0, -4, 22), solid(guns > 1 ? STEEL : OLIVE, 'M-34 0H34L25 21H-25Z'), lamp(RED, 5, -12, 5),
        guns > 1 && [slab(BLUE, -44, -8, 14, 34, 5), slab(BLUE, 30, -8, 14, 34, 5)],
      ];
    }
    case 'repair':
      return [
        wire(STEEL, 'M14-4L34-2 44-20', 4), placed(46, -25, 1, 0.4, solid(WHITE, 'M-9-9L-4-10V-2H4V-10L9-9Q13 7 0 8Q-13 7-9-9Z')),
        wire(STEEL, 'M-18-4L-36-14-48 0', 4), star(CYAN, -52, 7, 1.3), slab(AMBER, -22, -14, 42, 36, 6), ball(WHITE, 0, -22, 15, 12), lamp(GREEN, 4, -22, 5),
        stripes(-18, -7, 34, 6), slab(IRON, -30, 19, 58, 15, 8), repeat(4, (wheel) => ball(STEEL, -21 + wheel * 13.3, 26.5, 4.5)),
      ];
    case 'boarding':
      return [
        repeat(3, (leg) => wire(STEEL, `M${leg * 17 - 22} 10L${leg * 22 - 30} 24L${leg * 27 - 32} 35`)), wire(STEEL, 'M30-8Q36-30 52-26', 1.5),
        solid(STEEL, 'M32-8L72 8 30 12Z'), mark(DARK, 'M42-3L39 10M51 1L48 9M59 4L57 8'), ball(IRON, 24, 2, 15), lamp(RED, 29, -2, 4),
        solid(COPPER, 'M-44 18C-46-34 20-36 20 18Z'), mark('#0007', 'M-24-16Q-32 0-29 17M-2-18Q8 0 5 17'), rivets(-20, -6, 3, 8),
      ];
    case 'hunter':
      return [
        jet(-34, 4, 0), solid(RED, 'M-30 0L-38-26-10-4Z'), wire(BRASS, 'M8-2L32-18', 4),
        placed(30, -17, 1, -0.6, slab(RED, 0, -17, 38, 34, 7), mark(DARK, 'M9-11V11M16-11V11M23-11V11M30-11V11M6-7H33M6 0H33M6 7H33', 1.6)),
        solid(WHITE, 'M-32-7H8L36 10 14 19H-32Z'), lamp(AMBER, 14, 6, 4),
      ];
    case 'shield': {
      const canopy = 'M-50-12C-42-52 42-52 50-12Q38-20 25-12Q12-20 0-12Q-12-20-25-12Q-38-20-50-12Z';
      return [light(CYAN, 0, -28, 34, 1.7), jet(0, 24, -1.57), wire(BRASS, 'M0 0V-48'), solid(TEAL, canopy), inside(canopy, flat(PAPER, 'M0-44Q-22-34-25-8H0ZM0-44Q22-34 25-8H52Q40-42 0-44Z')), mark(DARK, canopy), ball(WHITE, 0, 6, 19, 16), lamp(CYAN, 5, -2, 4)];
    }
    case 'hull':
      return [
        placed(46, 16, 1, 0.2, slab(STEEL, -17, -14, 34, 30), mark(RED, 'M-12-8L-6-2M-2-8L4-2M8-8L14-2', 2), rivets(-10, 10, 3, 10)), jet(-30, 6, 0),
        slab(RED, -14, -32, 20, 20), mark('#0005', 'M-13-27H5M-13-22H5', 1), slab(BRASS, -18, -36, 28, 5), mark(RED, 'M6-26Q24-44 34-24', 2),
        ball(PLUM, -4, 3, 28, 19), wire(IRON, 'M18-2L36-12', 5), solid(WHITE, 'M30-30H37L46 8Z'), lamp(GREEN, 10, -4, 4),
      ];
  }
}

// prettier-ignore
function attacker({ payload }: DroneOf<'attack'>): Parts {
  const colour = CLASS_COLOURS[payload.class];
  if (payload.class === 'beam')
    return [jet(-30, 0, 0), aboveAndBelow(solid(RED, 'M-24-8L-34-36-8-30 30-18 4-10Z')), tube(WHITE, -28, 0, 48, 34, 12), flat(colour, 'M28-9L72 0 28 9Z'), light(colour, 44, 0, 16, 2), ball(BRASS, 24, 0, 7, 21), ball(colour, 26, 0, 4, 14)];
  const wings = [-2.3, -1.8].map((angle) => placed(0, -10, 1, angle, dot('#bfeaff77', 20, 0, 21, 8), mark(WHITE, ring(20, 0, 21, 8), 1.2)));
  if (payload.class === 'ion')
    return [wings, wire(STEEL, 'M-8 14L-18 30M6 14L10 31', 1.5), tube(STEEL, 10, 2, 36, 4), repeat(3, (coil) => tube(COPPER, 20 + coil * 7, 2, 4, 16 - coil * 3)), lamp(colour, 48, 2, 5), ball(PLUM, -2, 2, 19), lamp(colour, 6, -5, 4)];
  return [wings, solid(STEEL, 'M-50 8L-72 18-48 16Z'), ball(AMBER, -34, 8, 23, 15), inside(ring(-34, 8, 22, 14), mark(DARK, 'M-46-8Q-40 8-46 24M-34-8Q-28 8-34 24', 6)), tube(STEEL, 16, 10, 36, 6), light(colour, 55, 10, 9, 1.7), ball(IRON, -3, 3, 18, 17), ball(AMBER, 21, -2, 12), lamp(colour, 25, -4, 5)];
}
