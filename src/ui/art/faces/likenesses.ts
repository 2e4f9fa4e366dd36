// The prologue's heroes, drawn by hand.
import type { Mood } from '../../../sims/crew/looks';
import { GOLD, STEEL } from './brush';

/** An outline and its colour. */
export type Part = readonly [outline: string, fill: string];

export interface Likeness {
  accent: string;
  skin: string;
  /** What their figure shows from above: hair, or a hat. */
  hair?: string;
  cloth: string;
  head: string;
  /** Without these it has no human face, and its own is among the parts `over` it. */
  features?: { mood: Mood; brows: string };
  /** Drawn behind the body, and over the face. */
  behind: Part[];
  over: Part[];
}

export const HEADS = {
  square: 'M33 36Q33 20 50 20T67 36V56L59 68H41L33 56Z',
  long: 'M35 36Q35 17 50 17T65 36V54Q62 72 50 72T35 54Z',
  round: 'M31 42Q31 21 50 21T69 42Q71 68 50 69T31 42Z',
  fine: 'M35 38Q35 21 50 21T65 38Q66 60 50 68Q34 60 35 38Z',
};
export const PAULDRONS = 'M4 96Q6 72 32 74L34 86Q16 86 4 96ZM96 96Q94 72 68 74L66 86Q84 86 96 96Z';

/** What they are called in a crew or a party. */
export const HERO_NAMES = new Map(
  Object.entries({
    sadar_rakon: ['Sadar', 'Sadar Rakon'],
    old_marek: ['Marek', 'Old Marek', 'Old Marek the Learned'],
    agamemnon: ['Agamemnon'],
    elena_fyar: ['Elena', 'Elena Fyar'],
    john_ranil: ['Ranil', 'John Ranil'],
    ikhaan_tarn: ['Tarn', 'Ikhaan Tarn'],
    tall_edgtheow: ['Edgtheow', 'Tall Edgtheow'],
    waylaid_julius: ['Julius', 'Waylaid Julius'],
    luke: ['Luke', 'Luke the Prank-tricker'],
  }).flatMap(([id, names]) => names.map((name) => [name, id] as const)),
);

export const LIKENESSES: Record<string, Likeness> = {
  sadar_rakon: {
    accent: '#5fd4ff',
    skin: '#c58c62',
    hair: '#241a1a',
    cloth: '#1f5684',
    head: HEADS.square,
    features: { mood: 'calm', brows: '#241a1a' },
    behind: [['M29 62Q22 14 50 14T71 62Z', '#241a1a']],
    over: [
      ['M33 50 40 57Q50 51 60 57L67 50V60L57 73H43L33 60ZM43 58V62H57V58Q50 55 43 58Z', '#2e2220'],
      ['M31 33 30 16 40 24 50 11 60 24 70 16 69 33Q50 28 31 33Z', GOLD],
      ['M50 20 53 25 50 29 47 25Z', '#5fd4ff'],
      ['M12 86 22 72 36 72 50 88 64 72 78 72 88 86 68 84 50 96 32 84Z', '#d9e2ec'],
    ],
  },
  old_marek: {
    accent: '#b79bff',
    skin: '#e0b596',
    hair: '#6a55b8',
    cloth: '#4a3a86',
    head: HEADS.long,
    features: { mood: 'weary', brows: '#ffffff' },
    behind: [['M36 28 24 30 28 36 20 42 28 46 24 54 50 58 76 54 72 46 80 42 72 36 76 30 64 28Z', '#dfe5ee']],
    over: [
      ['M35 50Q40 57 50 53 60 57 65 50Q70 76 50 98 30 76 35 50Z', '#dfe5ee'],
      ['M50 54Q40 54 37 65 46 63 50 58 54 63 63 65 60 54 50 54Z', '#ffffff'],
      ['M34 29Q34 10 50 10T66 29Q50 24 34 29Z', '#6a55b8'],
      ['M37 44a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0ZM52 44a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0Z', '#cfeaff55'],
    ],
  },
  agamemnon: {
    accent: '#7cf0a8',
    skin: '#a9744e',
    hair: '#377551',
    cloth: '#2b5c40',
    head: HEADS.fine,
    features: { mood: 'stern', brows: '#17120f' },
    behind: [
      ['M74 80 84 44 82 36 89 28 91 39 86 45 77 80Z', '#e8dcc0'],
      ['M50 6Q80 26 76 76H24Q20 26 50 6Z', '#163426'],
    ],
    over: [
      ['M50 8Q74 24 72 56Q64 34 50 29 36 34 28 56 26 24 50 8Z', '#377551'],
      ['M37 49H45V51H37ZM55 49H63V51H55Z', '#7cf0a8'],
      ['M28 64Q50 76 72 64L76 78Q50 92 24 78Z', '#377551'],
      ['M70 82 77 85 58 100H46Z', '#6b4527'],
    ],
  },
  elena_fyar: {
    accent: '#ff9ecb',
    skin: '#f0c6a4',
    hair: '#cf6a2c',
    cloth: '#d5deea',
    head: HEADS.fine,
    features: { mood: 'kind', brows: '#8a3f1e' },
    behind: [['M26 76Q20 12 50 13T74 76Z', '#a8481f']],
    over: [
      [PAULDRONS, STEEL],
      ['M32 48Q28 16 52 16 72 18 68 48 64 34 56 27 46 36 36 36Z', '#cf6a2c'],
      ['M33 38 20 18 28 22 28 14 36 30ZM67 38 80 18 72 22 72 14 64 30Z', '#f5f8fc'],
      ['M50 82 53 88 60 91 53 94 50 100 47 94 40 91 47 88Z', GOLD],
    ],
  },
  john_ranil: {
    accent: '#ffcf5a',
    skin: '#9a6642',
    hair: '#1b1412',
    cloth: '#a8772a',
    head: HEADS.round,
    features: { mood: 'sly', brows: '#1b1412' },
    behind: [['M30 44Q20 34 28 24 26 12 40 13 50 4 60 13 74 12 72 24 80 34 70 44Z', '#1b1412']],
    over: [
      ['M30 26H70V32H30Z', '#4a3020'],
      ['M33 26a8 8 0 1 0 16 0a8 8 0 1 0-16 0ZM51 26a8 8 0 1 0 16 0a8 8 0 1 0-16 0Z', GOLD],
      ['M36 26a5 5 0 1 0 10 0a5 5 0 1 0-10 0ZM54 26a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z', '#8fe3ff'],
      ['M50 53Q42 52 35 57 43 60 50 56 57 60 65 57 58 52 50 53Z', '#1b1412'],
      ['M28 76H35V88H65V76H72V100H28Z', '#4a3020'],
    ],
  },
  ikhaan_tarn: {
    accent: '#ff5d6c',
    skin: '#cfc2bd',
    hair: '#3a3140',
    cloth: '#2a1c28',
    head: HEADS.long,
    features: { mood: 'stern', brows: '#120c12' },
    behind: [
      ['M14 46 38 64H62L86 46 76 84H24Z', '#8f1f33'],
      ['M36 32Q14 28 18 2 24 18 40 20ZM64 32Q86 28 82 2 76 18 60 20Z', '#d9ccb4'],
    ],
    over: [
      ['M31 60V30Q34 12 50 12T69 30V60L63 52V33L50 40 37 33V52Z', '#3a3140'],
      ['M54 42 62 42 58 47Z', '#ff5d6c'],
      ['M46 64H54L50 78Z', '#120c12'],
      [PAULDRONS, '#3a3140'],
    ],
  },
  tall_edgtheow: {
    accent: '#ff8a5c',
    skin: '#dca283',
    hair: '#9db0c8',
    cloth: '#5c6678',
    head: HEADS.square,
    features: { mood: 'stern', brows: '#b8893a' },
    behind: [['M28 36H72L76 78H24Z', '#4d5868']],
    over: [
      [PAULDRONS, '#7d8ca1'],
      ['M30 38Q32 14 50 1 68 14 70 38Z', STEEL],
      ['M29 34H71V40H53V52H47V40H29Z', '#b8683c'],
      ['M50 53Q38 52 37 62L35 82 42 76 43 60 50 57 57 60 58 76 65 82 63 62Q62 52 50 53Z', '#dcb05a'],
    ],
  },
  waylaid_julius: {
    accent: '#d98a6a',
    skin: '#d8a878',
    hair: '#a5824f',
    cloth: '#77503a',
    head: HEADS.long,
    features: { mood: 'worried', brows: '#4a3020' },
    behind: [['M31 30H69L72 58 64 54H36L28 58Z', '#4a3020']],
    over: [
      ['M34 26 38 9 60 7 66 24Z', '#8a6a42'],
      ['M10 38Q26 20 52 22 78 18 90 30 60 28 44 33T10 38Z', '#a5824f'],
      ['M32 70Q50 80 68 70L66 80 58 84 62 98 52 96 50 85 34 80Z', '#c5523e'],
    ],
  },
  luke: {
    accent: '#ff9ecb',
    skin: '#ecbf9c',
    hair: '#d1478f',
    cloth: '#8c2f63',
    head: HEADS.fine,
    features: { mood: 'glad', brows: '#a5701e' },
    behind: [['M34 28 24 44 32 42 28 54 50 50 72 54 68 42 76 44 66 28Z', '#e3b23f']],
    over: [
      ['M33 34Q28 20 14 32 16 6 42 16 52 2 60 16 84 6 88 30 74 20 67 34 50 27 33 34Z', '#d1478f'],
      ['M10 35a4 4 0 1 0 8 0a4 4 0 1 0-8 0ZM84 33a4 4 0 1 0 8 0a4 4 0 1 0-8 0Z', GOLD],
      ['M38 70 18 82 34 82 34 94 44 85 50 97 56 85 66 94 66 82 82 82 62 70Q50 78 38 70Z', '#f5e6ee'],
    ],
  },
};
