// Massed troops under a banner. Unlike creatures they are seen from the side, so they are mirrored and never turned.
import type { Sheet } from '../../../sims/crew/schema';
import type { Corner } from '../../render/geometry';
import { disc, oval, type Pen, polygon, posed, shape } from '../../render/pen/shapes';
import { inked, markings, type Motion, STEEL, sway, type Tones, tonesOf } from './anatomy';

export type TroopType = NonNullable<Sheet['troops']>['type'];

interface Battalion {
  type: TroopType;
  accent: string;
  /** The share of its men still standing, from 0 to 1. */
  strength: number;
}

interface Formation {
  /** Where each one's feet are. The last listed is the first to go. */
  places: Corner[];
  paint: (pen: Pen, cloth: Tones) => void;
}

const WOOD = '#d9b47c';
const OUTLINE = 1.4;
const RANKS: Corner[] = [
  [6, 22],
  [26, 20],
  [-15, 23],
  [-4, 39],
  [18, 38],
  [14, 4],
  [-26, 38],
  [-7, 5],
];
const SQUADRON: Corner[] = [
  [12, 24],
  [-20, 32],
  [4, 4],
  [10, 41],
];

const FORMATIONS: Record<TroopType, Formation> = {
  light_infantry: {
    places: RANKS,
    paint(pen, cloth) {
      paintSoldier(pen, cloth, '#9a6b3f');
      markings(pen, 'M4-2 11-32', WOOD, 2);
      shape(pen, 'M8-31 13-41 14-30Z', inked('#ffffff', 0.8));
    },
  },
  heavy_infantry: {
    places: RANKS,
    paint(pen, cloth) {
      paintSoldier(pen, cloth, STEEL.light);
      shape(pen, 'M-1-19H13V-7L6 1-1-7Z', inked('#d5e0ee', OUTLINE));
      markings(pen, 'M6-17V-3M1-12H11', cloth.dark, 2.4);
    },
  },
  longbowmen: {
    places: RANKS,
    paint(pen, cloth) {
      paintSoldier(pen, cloth, cloth.dark);
      markings(pen, 'M7-30Q19-15 7 0', WOOD, 2.4);
      markings(pen, 'M7-30 2-15 7 0M2-15H17', '#ffffffcc', 0.9);
    },
  },
  light_cavalry: {
    places: SQUADRON,
    paint(pen, cloth) {
      paintHorse(pen, '#b9793f');
      posed(pen, { y: -11, scale: 0.9 }, () => paintSoldier(pen, cloth, cloth.skin));
      markings(pen, 'M5-25Q14-30 12-41', '#ffffff', 2.2);
    },
  },
  heavy_cavalry: {
    places: SQUADRON,
    paint(pen, cloth) {
      paintHorse(pen, STEEL.skin);
      shape(pen, 'M-16-18H12L14-5 7-8 0-5-8-8-17-5Z', inked(cloth.skin, OUTLINE));
      posed(pen, { y: -11, scale: 0.9 }, () => paintSoldier(pen, STEEL, STEEL.light));
      shape(pen, 'M-9-23 33-33-8-19Z', inked('#f4f0e4', 0.8));
    },
  },
};

/** Facing right, within 50 units of the origin. */
export function paintBattalion(pen: Pen, { type, accent, strength }: Battalion, { stride, timeMs }: Motion): void {
  const { places, paint } = FORMATIONS[type];
  const standing = places.slice(0, Math.max(1, Math.ceil(places.length * strength)));
  const cloth = tonesOf(accent);
  pen.save();
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  paintBanner(pen, cloth, timeMs);
  for (const [x, y] of standing.toSorted((a, b) => a[1] - b[1])) {
    const bob = stride * (x % 2 ? 2.5 : -2.5) + sway(timeMs, 1900, x) * 0.5;
    oval(pen, { x, y }, 10, 3, { fill: '#00000050' });
    posed(pen, { x, y: y + bob }, () => paint(pen, cloth));
  }
  pen.restore();
}

function paintBanner(pen: Pen, cloth: Tones, timeMs: number): void {
  const flap = sway(timeMs, 1100) * 2.5;
  markings(pen, 'M-21 20V-33', WOOD, 2.4);
  const flag: Corner[] = [
    [-22, -32],
    [-35, -32 - flap],
    [-49, -31 + flap],
    [-42, -22],
    [-49, -13 + flap],
    [-35, -13 - flap],
    [-22, -13],
  ];
  polygon(pen, flag, inked(cloth.skin, OUTLINE));
  disc(pen, { x: -31, y: -22 }, 3.5, { fill: cloth.dark });
}

function paintSoldier(pen: Pen, cloth: Tones, helmet: string): void {
  markings(pen, 'M-3-6V0M3-6V0', '#1c1820', 3.4);
  shape(pen, 'M-5-18H5L7-5H-7Z', inked(cloth.skin, OUTLINE));
  disc(pen, { x: 0, y: -22 }, 4.6, inked('#f0c9a0', OUTLINE));
  shape(pen, 'M-5.5-22Q-5-29 0-29T5.5-23Z', inked(helmet, 1));
}

function paintHorse(pen: Pen, coat: string): void {
  markings(pen, 'M-12-9-15 0M-7-9-6 0M6-9 5 0M10-9 14-1M-15-16Q-21-15-21-7', '#241a16', 3);
  shape(pen, 'M-15-17Q-6-20 6-18L13-29 16-27 24-20 22-17 16-19 12-8H-13Q-18-11-15-17Z', inked(coat, OUTLINE));
}
