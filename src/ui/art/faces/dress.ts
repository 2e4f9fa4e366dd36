// What people wear. A hat is drawn for a human's head, and stretched to fit any other.
import type { Dress } from '../../../sims/crew/looks';
import { GOLD, LEATHER, LINEN, ring, STEEL } from './brush';
import type { Part } from './likenesses';

export interface Outfit {
  /** Without one, the coat takes their own colour. */
  coat?: string;
  /** Over the coat. */
  front: Part[];
  behind?: Part[];
  hat?: Part[];
}

const RED = '#c8453f';
const BLACK = '#2e2a40';
const SHIRT: Part = ['M39 73 50 102 61 73 50 80Z', LINEN];
const LAPELS = 'M39 72 50 102 36 90 38 85 32 83ZM61 72 50 102 64 90 62 85 68 83Z';
const COLLAR = 'M41 70 50 82 43 88 34 75ZM59 70 50 82 57 88 66 75Z';
const BOW = 'M50 81 41 76V86ZM50 81 59 76V86Z';
const BIB = 'M29 76 35 74 38 88H62L65 74 71 76 68 104H32Z';
const BUTTONS = ring(36, 91, 1.6) + ring(64, 91, 1.6);
const EPAULETTES =
  'M9 86Q14 76 30 74L32 80 24 83 23 89 19 85 17 92 14 87 11 93ZM91 86Q86 76 70 74L68 80 76 83 77 89 81 85 83 92 86 87 89 93Z';
const COWL = 'M28 68Q50 86 72 68L79 79Q50 102 21 79Z';
const KERCHIEF = 'M39 71Q50 78 61 71L62 76 53 82 58 92 50 86 43 92 47 82 38 76Z';
const CHAIN = 'M29 76Q50 98 71 76L75 78Q50 105 25 78Z';

export const OUTFITS: Record<Dress, Outfit> = {
  plain: { front: [['M37 72Q50 84 63 72L65 77Q50 91 35 77Z', '#d9cdb8']] },
  chef: {
    coat: RED,
    front: [
      [BIB, LINEN],
      [BUTTONS, GOLD],
      [KERCHIEF, '#ffcf5a'],
    ],
    hat: [
      ['M33 24Q19 21 24 11 28 4 38 7 43 0 52 2 60 1 64 7 75 4 78 13 80 22 67 24Z', LINEN],
      ['M32 22Q50 18 68 22V31Q50 27 32 31Z', '#fffaf0'],
    ],
  },
  officer: {
    coat: '#2c3c64',
    front: [
      [COLLAR, RED],
      [EPAULETTES, GOLD],
      ['M62 88H74V92H62Z', RED],
      [ring(65, 95, 2) + ring(71, 95, 2) + ring(50, 92, 1.4), GOLD],
    ],
    hat: [
      ['M24 20Q50 2 76 20L68 29H32Z', '#35487a'],
      ['M32 25H68V30H32Z', GOLD],
      ['M31 30H69Q64 36.5 50 36.5T31 30Z', '#1a1826'],
      ['M50 13 55 17 50 23 45 17Z', GOLD],
    ],
  },
  miner: {
    coat: '#6a5a48',
    front: [
      ['M26 76 35 74 37 104H26ZM74 76 65 74 63 104H74Z', '#ff9d3c'],
      [KERCHIEF, RED],
    ],
    hat: [
      ['M30 30Q30 11 50 11T70 30Z', '#ffc24a'],
      ['M25 30Q50 26 75 30V34Q50 31 25 34Z', '#e0a030'],
      [ring(50, 20, 6.5), '#54657c'],
      [ring(50, 20, 4.4), '#fffbe0ff'],
    ],
  },
  monk: {
    coat: '#8a5630',
    behind: [['M24 78Q18 56 34 54H66Q82 56 76 78Z', '#5e3820']],
    front: [
      [COWL, '#a86c3c'],
      [[32, 37, 43, 50, 57, 63, 68].map((x) => ring(x, 98 - (x - 50) ** 2 / 30, 2.4)).join(''), '#e8d4a0'],
    ],
    hat: [['M32 29Q32 14 50 14T68 29Q50 24 32 29Z', '#c8823c']],
  },
  clerk: {
    coat: '#d8d4c4',
    front: [
      ['M24 77 38 73 50 96 62 73 76 77 72 104H28Z', '#5a5064'],
      ['M47 80H53L54 94 50 99 46 94Z', '#3f7a5a'],
      [COLLAR, LINEN],
    ],
    hat: [
      ['M32 28Q33 16 50 16T68 28Z', '#5a5064'],
      ['M31 26Q50 22 69 26L75 35Q50 29 25 35Z', '#3fc088dd'],
    ],
  },
  judge: {
    coat: '#8f1f33',
    behind: [['M26 80Q18 11 50 10T74 80Z', '#cfcabc']],
    front: [['M44 76H56L60 98H52L50 84 48 98H40Z', '#ffffff']],
    hat: [
      ['M31 35Q29 12 50 12T69 35Q60 25 50 28 40 25 31 35Z', LINEN],
      ...[37, 48, 59, 70].map((y): Part => [ring(27, y, 6) + ring(73, y, 6), LINEN]),
    ],
  },
  hood: {
    coat: '#38405c',
    behind: [['M50 6Q82 24 78 78H22Q18 24 50 6Z', '#1c2034']],
    front: [
      [COWL, '#4a5478'],
      [ring(50, 86, 3.4), STEEL],
    ],
    hat: [['M50 5Q80 20 77 68L68 74Q72 34 50 28 28 34 32 74L23 68Q20 20 50 5Z', '#4a5478']],
  },
  crown: {
    coat: '#6a2a72',
    front: [
      ['M8 88Q14 72 38 71L50 86 62 71Q86 72 92 88L66 86 50 100 34 86Z', LINEN],
      [[20, 30, 70, 80].map((x) => ring(x, 81, 0.8, 1.8)).join(''), BLACK],
      [ring(50, 90, 4), GOLD],
    ],
    hat: [
      ['M34 24Q34 10 50 10T66 24Z', '#a82a44'],
      ['M31 31 28 12 40 21 50 6 60 21 72 12 69 31Q50 27 31 31Z', GOLD],
      ['M50 17 53.5 22 50 27 46.5 22Z', '#5fd4ff'],
      [ring(37, 26, 1.7) + ring(63, 26, 1.7), RED],
    ],
  },
  helmet: {
    coat: '#c9d2de',
    front: [
      ['M26 68Q50 82 74 68V78Q50 93 26 78Z', '#7d8ca1'],
      ['M40 91H60V102H40Z', '#38445a'],
      [ring(45, 96, 2), RED],
      [ring(55, 96, 2), '#7cf0a8'],
    ],
    hat: [
      [ring(50, 43, 27, 31), '#9fe0ff26'],
      [`${ring(50, 42, 30, 34)}${ring(50, 47, 24, 26)}`, '#e3e9f2'],
      ['M45 8.5H55V20H45Z', '#ff9d3c'],
      ['M31 42Q32 31 41 27 35 34 34 42Z', '#ffffffcc'],
    ],
  },
  trader: {
    coat: '#5a2c5c',
    front: [SHIRT, [LAPELS, '#743a76'], [BOW, RED], [ring(50, 81, 2.2), '#e2625a']],
    hat: [
      ['M34 28Q32 7 50 7T66 28Z', '#3f3558'],
      ['M34 22H66V28H34Z', RED],
      ['M25 25Q50 31 75 25 75 32 50 32.5T25 25Z', '#3f3558'],
    ],
  },
  pirate: {
    coat: '#7a2430',
    front: [SHIRT, [LAPELS, BLACK], ['M68 74 76 77 44 104H32Z', LEATHER], ['M54 85 60 90 55 95 49 90Z', GOLD]],
    hat: [
      ['M31 34Q30 20 50 20T69 34L78 44 72 47 68 36Q50 29 31 34Z', RED],
      ['M14 29Q28 24 34 10 50 2 66 10 72 24 86 29 50 23 14 29Z', BLACK],
      ['M45 15Q45 10 50 10T55 15L53 18V21H47V18Z', LINEN],
      [ring(48, 15, 0.7) + ring(52, 15, 0.7), BLACK],
    ],
  },
  medic: {
    coat: '#e8eef2',
    front: [
      ['M39 73 50 100 61 73 50 81Z', '#48b0a0'],
      [LAPELS, '#ffffff'],
      ['M72 86H76V90H80V94H76V98H72V94H68V90H72Z', '#3fc088'],
    ],
    hat: [
      ['M31 32Q29 14 50 14T69 32Q50 27 31 32Z', '#48b0a0'],
      [ring(59, 25, 6), '#dfe9f6'],
      [ring(59, 25, 1.5), BLACK],
    ],
  },
  mechanic: {
    coat: '#b8683c',
    front: [
      [BIB, '#3c5a88'],
      [BUTTONS, GOLD],
      ['M53 104V92L50 89V84L53 87H56L59 84V89L56 92V104Z', STEEL],
    ],
    hat: [
      ['M31 32Q29 14 50 14T69 32Q50 28 31 32Z', LEATHER],
      [ring(42, 25, 7) + ring(58, 25, 7), GOLD],
      [ring(42, 25, 4.6) + ring(58, 25, 4.6), '#8fe3ff'],
    ],
  },
  farmer: {
    coat: '#6a8a4c',
    front: [
      [BIB, LEATHER],
      [BUTTONS, GOLD],
      [KERCHIEF, LINEN],
    ],
    hat: [
      ['M12 34Q26 21 50 22T88 34Q68 31 50 31.5T12 34Z', '#e0c070'],
      ['M34 26 37 10Q50 6 63 10L66 26Q50 29 34 26Z', '#e8cc80'],
      ['M35 21Q50 24 65 21L66 26Q50 29 34 26Z', RED],
    ],
  },
  sailor: {
    coat: '#27466c',
    front: [
      ['M37 70Q50 78 63 70L65 81Q50 89 35 81Z', '#e4dcc8'],
      [ring(40, 95, 1.8) + ring(60, 95, 1.8), GOLD],
    ],
    hat: [
      [ring(50, 9, 4.5), RED],
      ['M32 28Q31 11 50 11T68 28Z', '#35608f'],
      ['M30 25Q50 20 70 25V33Q50 28 30 33Z', '#e4dcc8'],
    ],
  },
  scholar: {
    coat: BLACK,
    front: [SHIRT, ['M27 76 38 72 45 104H33ZM73 76 62 72 55 104H67Z', '#3f8ab8'], [BOW, BLACK]],
    hat: [
      ['M33 18H67V31Q50 26 33 31Z', BLACK],
      ['M18 16 50 7 82 16 50 25Z', '#453f60'],
      ['M50 15 75 18 78 36H72L73.5 20Z', GOLD],
    ],
  },
  noble: {
    coat: '#24504c',
    front: [SHIRT, [LAPELS, '#326a64'], [CHAIN, GOLD], ['M44 76H56L53 81 57 90 50 94 43 90 47 81Z', '#ffffff']],
    hat: [
      ['M35 28 32 3Q50 0 68 3L65 28Z', '#38344c'],
      ['M34 20H66L65 27H35Z', '#3fa898'],
      ['M62 24Q68 8 84 6 78 20 65 27Z', '#ff9ecb'],
      ['M24 25Q50 30 76 25 74 32 50 32T24 25Z', '#38344c'],
    ],
  },
};

/** A ship's uniforms: the cut of what lies over the coat, and of its trim. */
export const UNIFORMS = [
  { over: COLLAR, trim: 'M10 87Q16 78 29 75L31 80Q21 83 14 91ZM90 87Q84 78 71 75L69 80Q79 83 86 91Z' },
  { over: 'M24 77 38 73 44 104H26ZM76 77 62 73 56 104H74Z', trim: 'M39 69Q50 77 61 69L62 77Q50 86 38 77Z' },
  { over: 'M36 66 50 82 64 66 69 77 50 91 31 77Z', trim: 'M12 84 22 78 50 95 78 78 88 84 50 104Z' },
];
