// What stands in a room.
import { living, onDeck } from '../anchors';
import { BRASS, COPPER, CREAM, darker, FIRE, GREEN, LAMP, PURPLE, RED, SOOT, STEEL, WHITE, WOOD } from '../colours';
import { head, skarrow } from '../figures';
import { flame, rivets, stripes } from '../fittings';
import { repeated, ring, slab, spread } from '../outlines';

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
  const scarf = 'M-4-92H26Q34-66 20-48 60-56 64-32 66-14 44-14H62V0H-8V-20H30Q46-22 40-32-12-18-8-48 2-66-4-92Z';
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
