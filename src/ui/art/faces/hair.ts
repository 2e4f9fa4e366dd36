import { ring } from './brush';

export interface Hairstyle {
  behind?: string;
  over: string;
  strands?: string;
  /** It is worn with a beard. */
  isShort?: boolean;
  /** The rest of the scalp shows stubble. */
  isShaved?: boolean;
}

const PARTED = 'M31 46Q27 17 50 17T69 46Q64 33 50 26 36 33 31 46Z';
const CLOSE = 'M32 42Q29 18 50 18T68 42Q64 29 50 28.5 36 29 32 42Z';
const plait = (x: number, lean: number) =>
  [56, 63, 70, 77, 83].map((y, at) => ring(x + at * lean, y, 4.2 - at * 0.3, 3.5)).join('');

export const BALD: Hairstyle = { over: 'M31 46Q29 36 34 31L36 43ZM69 46Q71 36 66 31L64 43Z', isShort: true };

export const HAIRSTYLES: Hairstyle[] = [
  {
    over: 'M32 43Q27 22 38 17L37 13 45 14 50 10 54 14Q73 14 68 43L64 33Q60 28 56 30 46 27 37 31Z',
    strands: 'M37 23Q45 17 55 19',
    isShort: true,
  },
  {
    over: 'M33 42Q28 24 34 19 34 7 52 9 66 9 73 5 73 15 67 20 71 28 67 42L63 30Q50 32 37 29Z',
    strands: 'M39 18Q48 12 62 14M41 24Q50 19 62 20',
    isShort: true,
  },
  {
    over: 'M32 43 31 15Q50 11 69 15L68 43 64 29Q50 26 36 29Z',
    strands: 'M37 17V23M43 16V21M49 15.5V20',
    isShort: true,
  },
  {
    over: 'M32 44Q26 16 48 15 72 13 68 44L64 31Q52 32 41 25 36 30 35 38Z',
    strands: 'M44 21Q53 27 63 26M48 18Q57 20 62 22',
    isShort: true,
  },
  {
    over: 'M32 44 25 33 30 31 24 21 33 21 32 11 42 15 48 6 54 14 65 9 66 19 76 20 70 29 75 34 68 44 63 31 58 35 53 28 46 34 42 28 36 33Z',
    strands: 'M37 19 41 23M48 13 49 20',
    isShort: true,
  },
  {
    over: 'M42 28Q37 18 41 10L45 13 48 6 52 11 58 7 58 13 63 12Q62 21 58 28L50 31Z',
    strands: 'M45 17 46 25M52 15V24',
    isShaved: true,
    isShort: true,
  },
  { over: CLOSE, strands: 'M38 25Q43 21 50 21', isShort: true },
  {
    behind: 'M28 50Q17 47 21 36 15 26 25 20 26 8 38 9 50 1 62 9 74 8 75 20 85 26 79 36 83 47 72 50Z',
    over: CLOSE,
    strands: 'M25 29Q26 24 30 23M32 16Q35 13 39 14M46 10Q50 8 54 10',
    isShort: true,
  },
  {
    behind: 'M27 64Q20 14 50 13T73 64Q62 69 50 60 38 69 27 64Z',
    over: 'M31 52Q26 15 50 15T69 52Q65 40 60 27 50 37 35 36Z',
    strands: 'M36 28Q42 19 53 19',
  },
  {
    behind: 'M28 62Q22 14 50 14T72 62Z',
    over: 'M30 60Q24 14 50 14T70 60L65 58V34H57L56 30 54 34H35V58Z',
    strands: 'M35 26Q40 19 49 18.5',
  },
  { behind: ring(50, 13, 10, 8), over: PARTED, strands: 'M36 29Q39 22 46 21M44 11Q47 8 52 8' },
  { behind: ring(30, 19, 8.5) + ring(70, 19, 8.5), over: CLOSE, strands: 'M25 18Q26 14 31 14M39 24Q43 21 48 21' },
  {
    behind: 'M22 84Q28 68 25 52 22 13 50 13T75 52Q72 68 78 84Z',
    over: 'M30 56Q24 15 50 15T70 56Q66 34 54 25 38 32 30 56Z',
    strands: 'M34 32Q38 22 48 19M28 60Q29 68 27 74',
  },
  {
    behind: plait(30, -1) + plait(70, 1),
    over: 'M30 54Q25 16 50 16T70 54Q65 33 50 25 35 33 30 54Z',
    strands: 'M35 30Q38 22 46 20',
  },
  {
    behind: 'M56 18Q66 4 78 14 86 26 80 44 78 56 84 64 68 60 70 40 72 26 62 26Z',
    over: 'M32 45Q27 17 50 17T68 45Q66 33 60 28 44 27 32 45Z',
    strands: 'M37 28Q43 20 53 20M68 14Q76 15 78 24',
  },
  {
    behind:
      'M24 68Q17 62 22 55 16 47 23 40 18 29 28 24 29 12 41 14 50 7 59 14 71 12 72 24 82 29 77 40 84 47 78 55 83 62 76 68Z',
    over: 'M31 46Q26 17 50 17T69 46Q63 41 64 34 57 35 55 29 49 35 44 30 41 36 36 35 37 42 31 46Z',
    strands: 'M25 46Q23 50 26 53M27 33Q28 28 32 27M39 22Q44 19 48 21',
  },
];

export const BEARDS = {
  full: 'M33 48 39 56Q50 51 61 56L67 48V59Q63 75 50 76 37 75 33 59Z',
  long: 'M33 48 39 56Q50 51 61 56L67 48Q70 72 56 84L50 80 44 84Q30 72 33 48Z',
  goatee: 'M42 56Q50 52 58 56 60 70 50 75 40 70 42 56Z',
};
export const MOUSTACHES = [
  'M50 54Q41 52 36 61 45 61 50 57 55 61 64 61 59 52 50 54Z',
  'M50 54.5Q44 53 40 56 37 56 36 53 36 60 43 58.5 48 58 50 56.5 52 58 57 58.5 64 60 64 53 63 56 60 56 56 53 50 54.5Z',
];
