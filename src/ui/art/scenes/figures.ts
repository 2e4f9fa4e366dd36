// People and beasts, small and whole. Each stands on 0, 0, is about 100 tall, and faces us or left.
import type { Brush } from './brush';
import {
  ALARM,
  BLUE,
  BRASS,
  COLD,
  CREAM,
  darker,
  FIRE,
  GREEN,
  IRON,
  LAMP,
  lighter,
  LIME,
  PURPLE,
  RED,
  SKIN,
  SOOT,
  STEEL,
  STONE,
  WOOD,
} from './colours';
import { flame } from './fittings';
import { repeated, ring, slab } from './outlines';

const SKINS = [SKIN, '#c98d62', '#8f5c3c', '#f3cdb0'];
const HAIRS = ['#3a2a24', '#8a4a28', '#d8d4d0', '#d9b45a'];
export const COATS = [RED, BLUE, GREEN, BRASS, PURPLE, WOOD];

export function person(b: Brush, coat: string, isWaving = false): void {
  const skin = b.pick(SKINS);
  b.rod('M-7-30V-4h-5M7-30V-4h5', 7, darker(coat, 0.65));
  b.rod(`M14-60 22-38${isWaving ? 'M-14-60-27-70-29-86' : 'M-14-60-22-38'}`, 7, darker(coat, 0.15));
  b.bit(ring(23, -34, 4) + (isWaving ? ring(-29, -90, 4.5) : ring(-23, -34, 4)), skin);
  b.part('M-18-24-15-60Q0-72 15-60L18-24Q0-20-18-24Z', coat, 5);
  b.ink('M-16-40H16M0-62V-42', 2, darker(coat, 0.55));
  head(b, 0, -80, skin);
}

export function head(b: Brush, x: number, y: number, skin = b.pick(SKINS)): void {
  b.at(x, y, 1, 0, () => {
    b.bit(ring(0, 0, 13, 14), skin);
    b.bit(
      b.pick(['M-14 0Q-16-18 0-17T14 2Q10-6 8-8-4-4-14 0Z', 'M-14 8Q-20-18 0-17T15 8Q10-2 0-9-10-2-14 8Z']),
      b.pick(HAIRS),
    );
    b.flat(ring(-6, 1, 1.6) + ring(4, 1, 1.6), SOOT);
    b.ink('M-4 7q3 2 6 0', 1.2, '#6b3026');
  });
}

export function cog(b: Brush, metal: string, isAwake = true): void {
  b.rod('M-9-30V-5M9-30V-5M-18-58-27-44-25-32M18-58 27-44 25-32M0-92v-10', 4, STEEL);
  b.bit(slab(-18, -7, 15, 7) + slab(3, -7, 15, 7) + ring(-25, -30, 4.5) + ring(25, -30, 4.5), IRON);
  b.part(slab(-19, -65, 38, 38, 7), metal);
  b.bit(ring(0, -47, 8), CREAM);
  b.ink('M0-47l4-5', 1.5, RED);
  b.part('M-15-66V-82Q-15-95 0-95T15-82V-66Z', metal, 3);
  b.bit(slab(-12, -85, 24, 11, 5), SOOT, 1);
  b.ink('M-6-70H6', 1.5);
  if (!isAwake) return;
  for (const x of [-6, 5]) b.lamp(x, -79.5, 2.8, COLD);
  b.lamp(0, -103, 2.5, ALARM);
}

export function cairn(b: Brush, stone = STONE): void {
  b.twice(() => {
    b.part('M4 0 6-28H26L30 0Z', darker(stone, 0.15), 4);
    b.part('M28-68 46-60 52-26 44-14 32-22Z', stone, 4);
  });
  b.part('M-26-22-36-58-22-74H22L36-58 26-22Z', stone, 7);
  b.ink('M-12-56-2-46-8-34M14-62 10-48', 1.5, darker(stone, 0.6));
  b.part('M-16-66-19-88-8-99H10L19-88 16-66Z', lighter(stone, 0.12), 4);
  b.bit('M-36-60-24-76-14-72-22-62Z', GREEN, 1);
  b.ink('M-13-87H12M-7-73H6', 2.4);
  for (const x of [-7, 6]) b.lamp(x, -83, 2);
}

export function skarrow(b: Brush, cloak: string): void {
  b.rod('M-6-34-16-18-10 0h-8M8-34 20-20 14 0h8', 3.5, darker(LIME));
  b.part('M-10-70Q26-72 34-16L-16-24Z', cloak);
  b.part('M-10-70Q-20-48-8-28H8Q14-50 8-70Z', LIME, 4);
  b.rod('M-8-62-26-48', 4, LIME);
  b.bit('M-24-46Q-46-58-42-82Q-34-62-22-54Z', CREAM);
  b.rod('M-6-94Q-10-110-22-112M4-94Q8-112 20-112', 1.5, LIME);
  b.bit(
    repeated(-12, 12, 4, (x) => ring(x, -69, 5.5)),
    CREAM,
    1,
  );
  b.part('M-17-90Q0-102 15-90 10-76-2-70-12-76-17-90Z', LIME, 3);
  b.bit(ring(-10, -87, 4.5, 5.5) + ring(7, -87, 4.5, 5.5), FIRE, 1);
}

export function wisp(b: Brush, x: number, y: number, height: number): void {
  flame(b, x, y, height, '#58b8ff');
  b.at(x, y, height / 100, 0, () => b.flat(ring(-10, -30, 4, 7) + ring(8, -30, 4, 7), '#16324f'));
}

export function ewe(b: Brush): void {
  b.rod('M-16-16V0M-7-16V0M12-16V0M21-16V0', 3, SOOT);
  b.part(
    'M-24-22a10 10 0 0 1 2-20a11 11 0 0 1 18-7a11 11 0 0 1 19 1a10 10 0 0 1 15 13a10 10 0 0 1-8 18a12 10 0 0 1-22 2a13 10 0 0 1-24-7Z',
    '#f6f0e2',
    4,
  );
  b.bit(`${ring(-29, -36, 9, 11)}M-22-44l12 2-10 6ZM-36-44l-10 3 9 5Z`, '#34303c');
  b.flat(ring(-33, -38, 1.8) + ring(-26, -38, 1.8), '#ffffff');
}

export function horse(b: Brush, coat: string): void {
  b.rod('M-18-46-22-22-18-2M28-46 36-24 32-2', 6, darker(coat));
  b.part('M44-66Q66-62 60-24 52-40 44-56Z', SOOT, 2);
  b.rod('M-26-50-42-36-34-20M38-48 46-26 44-2', 6.5, coat);
  b.part(
    'M-32-46Q-38-64-40-82L-56-74Q-66-76-62-86L-44-106-42-116-35-107Q-16-100-10-72H30Q52-70 46-46 10-34-32-46Z',
    coat,
    6,
  );
  b.bit('M-35-108Q-8-104-4-72H-13Q-18-96-35-102Z', SOOT);
  b.part('M-4-73H24V-40Q10-34-4-40Z', RED, 3);
  b.ink('M-4-45Q10-39 24-45M-52-94-48-80-6-68', 2, LAMP);
  b.flat(ring(-45, -96, 2), SOOT);
}
