// What stands in a room.
import { living, onDeck } from '../anchors';
import type { Brush } from '../brush';
import {
  ALARM,
  BLUE,
  BRASS,
  COLD,
  COPPER,
  CREAM,
  darker,
  FIRE,
  GREEN,
  IRON,
  LAMP,
  PURPLE,
  RED,
  SOOT,
  STEEL,
  WHITE,
  WOOD,
} from '../colours';
import { COATS, head, skarrow } from '../figures';
import { flame, rivets, smoke, stripes } from '../fittings';
import { repeated, ring, slab, spiked, spread } from '../outlines';

function table(b: Brush, reach: number): void {
  for (const x of [10 - reach, reach - 20]) b.tube(x, -44, 10, 44, WOOD);
  b.part(slab(-reach, -52, reach * 2, 11, 3), '#b9824a', 3);
}

function mug(b: Brush, x: number, y: number, colour: string): void {
  b.rod(`M${x + 8} ${y - 16}q12 5 0 11`, 2, colour);
  b.tube(x - 9, y - 21, 18, 21, colour, 3);
}

export const mugs = onDeck(180, 120, (b) => {
  table(b, 88);
  for (const x of spread(-70, 66, 6)) mug(b, x, -52, b.pick([...COATS, WHITE]));
  for (const x of spread(-42, 40, 4)) {
    mug(b, x, -74, '#b9a8f0');
    b.glow(x, -84, 22, '#9b7be0', 0.5);
    smoke(b, x, -98, 36);
  }
});

export const tea = onDeck(110, 115, (b) => {
  table(b, 52);
  b.rod('M8-84Q32-84 10-62M-30-66Q-42-68-46-86', 4, BLUE);
  b.ball(-12, -72, 21, BLUE);
  b.ball(-12, -95, 4, WHITE);
  b.ink('M-30-72q18 8 36 0', 3, WHITE);
  mug(b, 34, -52, WHITE);
  smoke(b, -46, -90, 50, '#fff3dc', 0.4);
});

export const banquet = onDeck(300, 130, (b) => {
  b.part(`M-148-54H148V-14${'q-18.5 14-37 0'.repeat(8)}Z`, WHITE, 6);
  for (const x of [-130, 120]) b.tube(x, -10, 10, 10, WOOD);
  for (const x of [-84, 84]) {
    b.rod(`M${x}-54v-46M${x - 17}-100q17 30 34 0`, 3, BRASS);
    for (const aside of [-17, 0, 17]) {
      b.bit(slab(x + aside - 2.5, -114, 5, 15), CREAM, 1);
      flame(b, x + aside, -114, 15);
    }
  }
  for (const x of [-122, 122]) b.part(`M${x - 20}-55a20 22 0 0 1 40 0Z`, '#c9d6e6', 4);
  for (const x of [-56, 56]) b.bit(`M${x - 7}-80h14q0 13-6 14v9h5v3h-12v-3h5v-9q-6-1-6-14Z`, RED, 1);
  b.rod('M14-76 34-94', 5, CREAM);
  b.part('M-34-58Q-36-96 0-92 30-90 32-58Z', '#c9793a', 6);
  b.bit(ring(0, -56, 42, 4), STEEL);
});

export const cake = onDeck(100, 150, (b) => {
  b.part('M-24 0-6-10V-30H-48V-37H48V-30H6V-10L24 0Z', '#c9d6e6', 2);
  for (const [reach, y] of [
    [40, -70],
    [29, -100],
    [18, -126],
  ] as const) {
    b.part(slab(-reach, y, reach * 2, 33, 5), '#fbeee6');
    b.ink(
      repeated(-reach, reach - 12, Math.round(reach / 6), (x) => `M${x} ${y + 9}q6 10 12 0`),
      3,
      '#e0809a',
    );
  }
  b.bit('M0-126C-20-140-8-154 0-144 8-154 20-140 0-126Z', RED);
});

export const beds = living(250, 130, (b) => {
  for (const x of [-64, 64])
    b.at(x, 0, 1, 0, () => {
      b.rod('M-54 0V-52M52 0V-76M-54-24H52M60 0V-124H42', 3, '#c9d6e6');
      b.bit(slab(35, -122, 13, 22, 5), '#ff8a96');
      b.part(slab(-52, -42, 102, 16, 6) + ring(34, -47, 16, 8), WHITE, 3);
      head(b, 28, -58);
      b.part('M-52-28V-44Q-46-62-36-48-10-54 18-54V-28Z', '#6aa0c8', 4);
    });
});

export const fourPoster = onDeck(190, 175, (b) => {
  b.bit(slab(-80, -160, 160, 130), darker(PURPLE, 0.55));
  b.part(ring(50, -74, 30, 26), WHITE);
  b.at(34, -14, 1.05, 0.1, () => skarrow(b, CREAM));
  b.part('M-84-12V-56Q-50-76-20-62 30-68 84-58V-12Z', RED, 7);
  b.ink('M-84-24H84', 4, BRASS);
  for (const x of [-92, 82]) b.tube(x, -160, 10, 160, WOOD);
  b.part(`M-96-174H96V-152${'q-16 18-32 0'.repeat(6)}Z`, PURPLE);
});

export const armchair = onDeck(160, 160, (b) => {
  b.wash('M34-122H74L90 0H-70Z', -122, 0, [`${LAMP}77`, `${LAMP}00`]);
  b.rod('M58 0V-124M44 0H72', 3, BRASS);
  b.pane('M30-120 42-156H74L86-120Z', -156, -120);
  b.glow(58, -130, 70, LAMP, 0.6);
  b.part(slab(-58, -112, 76, 90, 24), '#8f3a45', 7);
  b.part('M-38-36-36-72Q-20-82-4-72L-2-36Z', '#7f8a6a', 4);
  b.part('M-31-82A13 13 0 1 1-11-82V-75H-31Z', CREAM, 2);
  b.flat(ring(-26, -90, 3.4) + ring(-16, -90, 3.4), SOOT);
  b.part(slab(-60, -36, 80, 30, 6), '#8f3a45');
  for (const x of [-76, 12]) b.part(slab(x, -62, 24, 58, 11), '#a8505a', 4);
  b.part('M-20-34-46-40V-62L-20-55 6-62V-40Z', CREAM, 2);
  b.ink('M-20-55V-34', 1.5);
});

export const knitting = onDeck(130, 120, (b) => {
  const scarf = 'M-10-92H34V-50Q34-38 46-36 70-30 62-12 54 2 20 0H-8V-20H24Q-10-26-10-56Z';
  b.part(scarf, GREEN, 4);
  b.within(scarf, () =>
    b.ink(
      repeated(-84, -8, 11, (y) => repeated(-8, 56, 9, (x) => `M${x} ${y}l3 4 3-4`)),
      1,
      '#c8f0b0',
    ),
  );
  b.ink(
    repeated(-18, -2, 5, (y) => `M-8 ${y}h-10`),
    2,
    GREEN,
  );
  b.rod('M-34-112 50-84M58-116-26-84', 2.5, '#c9d6e6');
  for (const [x, y] of [
    [-34, -112],
    [58, -116],
  ] as const)
    b.ball(x, y, 4.5, RED);
  b.ink('M-10-88Q-56-80-42-40', 1.5, GREEN);
  b.ball(-42, -21, 21, GREEN);
  b.ink('M-60-30q20 0 30 24M-52-39q20 2 28 24M-63-18q14 0 20 17', 1.4, darker(GREEN, 0.5));
});

export const door = onDeck(130, 170, (b) => {
  b.glow(0, -4, 40, '#7cf0a8', 0.6, 2.4);
  stripes(b, -62, -168, 124, 168, [BRASS, SOOT]);
  b.part(slab(-50, -156, 100, 154, 16), STEEL, 8);
  for (const y of [-146, -12]) rivets(b, -36, 36, y);
  b.pane(ring(0, -114, 19), -133, -95, '#7cf0a8');
  b.glow(0, -114, 50, '#7cf0a8', 0.45);
  b.rod(`${ring(-8, -56, 17)}M-25-56H9M-8-73V-39`, 3.5, RED);
  b.part('M40-128Q24-112 24-60L58-56Q58-110 40-128Z', WOOD, 4);
  b.ink('M40-120V-60', 1.5);
});

export const still = onDeck(150, 140, (b) => {
  b.rod('M-34-106Q-30-146 30-118L44-100q34 4 0 14q-26 8 4 12q30 6-2 14v20', 4, COPPER);
  b.rod('M-60 0-52-30M-8 0-16-30', 4, IRON);
  flame(b, -34, 0, 28);
  b.tube(-44, -112, 20, 30, COPPER, 6);
  b.ball(-34, -58, 36, COPPER);
  b.bit(ring(-34, -60, 11), CREAM);
  b.ink('M-34-60l6-6', 2, RED);
  b.tube(24, -40, 46, 40, WOOD, 9);
  b.ink('M25-30H69M25-10H69', 2.5, IRON);
});

export const machine = onDeck(120, 140, (b) => {
  b.rod('M-30-96V-126H24V-96', 6, COPPER);
  b.part(slab(-52, -100, 104, 100, 10), '#5f8f96', 8);
  b.ball(-16, -62, 26, BRASS);
  b.pane(ring(-16, -62, 20), -82, -42, CREAM);
  b.ink('M-16-62-4-76', 2.5, RED);
  [ALARM, '#7cf0a8', COLD].forEach((light, index) => b.lamp(32, -82 + index * 18, 4.5, light));
  b.ink(
    repeated(-38, 38, 9, (x) => `M${x}-24v14`),
    3,
    SOOT,
  );
  b.rod('M52-40H64V-16H76', 4, STEEL);
});

export const tanks = onDeck(140, 160, (b) => {
  b.rod('M-36-140v-16H36v30', 7, COPPER);
  for (const [x, height] of [
    [-68, 144],
    [4, 128],
  ] as const) {
    b.tube(x, -height, 64, height, '#6f9ab8', 20);
    b.rod(`M${x} ${28 - height}h64M${x}-28h64`, 3, IRON);
    b.pane(slab(x + 36, -92, 9, 50, 4), -92, -42, COLD);
  }
});

export const scales = onDeck(150, 150, (b) => {
  b.part('M-34 0-7-18V-130H7V-18L34 0Z', BRASS, 3);
  b.rod('M-54-112 54-136', 5, BRASS);
  b.ball(0, -126, 9, BRASS);
  for (const [x, y] of [
    [-54, -112],
    [54, -136],
  ] as const) {
    b.ink(`M${x - 22} ${y + 56}L${x} ${y}l22 56`, 1.6, CREAM);
    b.part(`M${x - 25} ${y + 56}h50q-4 16-25 16t-25-16Z`, BRASS, 3);
  }
});

export const gavel = onDeck(110, 110, (b) => {
  b.tube(-50, -16, 70, 16, WOOD, 5);
  b.flat(spiked(-16, -24, 26, 9, 7), `${LAMP}aa`);
  b.at(-14, -62, 1, -0.35, () => {
    b.tube(10, -5, 66, 11, '#b9824a', 5);
    b.tube(-18, -32, 36, 64, '#7a4028', 7);
    b.ink('M-17-19H17M-17 19H17', 4, BRASS);
  });
});

export const lamps = onDeck(240, 150, (b) => {
  b.part('M-118 0V-120Q0-176 118-120V0Z', '#4c4a5c', 8);
  for (const y of [-96, -54, -12]) {
    b.ink(`M-110 ${y + 2}H110`, 4, WOOD);
    for (const x of spread(-96, 96, 8)) {
      b.bit(`M${x - 9} ${y - 9}h18q-2 9-9 9t-9-9Z`, COPPER, 1);
      if (b.any(0, 1) < 0.6) flame(b, x, y - 9, 20, FIRE);
    }
  }
});

export const memories = onDeck(210, 170, (b) => {
  for (const [x, y, size, sky] of [
    [-70, -46, 0.6, '#f0a070'],
    [76, -60, 0.55, '#8fd0ff'],
    [0, -112, 1, '#8fa8b8'],
  ] as const)
    b.at(x, y, size, 0, () => {
      b.glow(0, 0, 90, sky, 0.5);
      b.pane(ring(0, 0, 52), -52, 52, sky);
      b.within(ring(0, 0, 51), () => {
        b.bit('M-56 26Q0 6 56 28V56H-56Z', GREEN);
        if (size < 1) return b.ball(0, -4, 18, LAMP);
        b.part('M-24 24V-6L0-24 24-6V24Z', WOOD, 4);
        b.pane(slab(-8, 0, 16, 24), 0, 24);
        return b.ink(
          repeated(-40, 46, 9, (at) => `M${at} ${b.any(-46, 0)}l-5 14`),
          1.2,
          WHITE,
        );
      });
      b.ink('M-38-20Q-30-38-12-42', 4, '#ffffffaa');
    });
});
