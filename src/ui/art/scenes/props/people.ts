// People of every species.
import { behind, living, onDeck } from '../anchors';
import {
  ALARM,
  BLUE,
  BRASS,
  COLD,
  COPPER,
  CREAM,
  IRON,
  PURPLE,
  RED,
  SOOT,
  STEEL,
  STONE,
  WHITE,
  WOOD,
} from '../colours';
import { cairn, COATS, cog, person, skarrow, wisp } from '../figures';
import { boulder } from '../fittings';
import { ring, slab, spread } from '../outlines';

export const bystander = living(60, 100, (b) => person(b, b.pick(COATS), true));

export const crowd = living(190, 100, (b) => {
  for (const x of spread(-66, 66, 5))
    b.at(x, -10, b.any(0.76, 0.88), 0, () => person(b, b.pick(COATS), b.any(0, 1) < 0.4));
  for (const x of spread(-78, 78, 4))
    b.at(x, 2, b.any(0.55, 0.8), 0, () => person(b, b.pick(COATS), b.any(0, 1) < 0.4));
});

export const sentry = onDeck(70, 160, (b) => {
  b.rod('M-29 0V-132', 3, WOOD);
  b.part('M-29-162-21-138-29-128-37-138Z', WHITE, 2);
  person(b, BLUE, true);
  b.part('M-20-86Q-14-88-13-94 0-110 13-94 14-88 20-86Z', STEEL, 3);
  b.part('M4-58H34V-36Q32-22 19-16 6-22 4-36Z', RED, 3);
  b.ink('M19-56V-20M6-44H32', 3, CREAM);
});

export const herald = living(110, 110, (b) =>
  b.at(24, 0, 1, 0, () => {
    person(b, PURPLE, true);
    b.bit('M-13-60H0V-42H-14ZM0-42H15L16-24H0Z', BRASS);
    b.bit('M-15-90Q0-104 15-90ZM6-96Q18-118 34-108 22-104 10-94Z', RED);
    b.part('M-60-86h26v32l-13-8-13 8Z', RED, 3);
    b.rod('M-8-74-66-92', 3, BRASS);
    b.part('M-58-90-74-106-80-84Z', BRASS, 2);
  }),
);

export const players = living(190, 110, (b, { colour }) => {
  for (const x of [-58, 4, 66])
    b.at(x, 0, 1, b.any(-0.08, 0.08), () => {
      person(b, colour);
      b.ink('M-15-50H15', 6, WHITE);
      b.part('M-15-82Q-16-99 0-99T15-80L8-86Z', WHITE, 2);
      b.rod('M-18-52-30-2H-46', 3, '#d8b26a');
    });
});

export const cogs = onDeck(170, 110, (b) => {
  [BRASS, STEEL, COPPER].forEach((metal, index) => b.at(index * 56 - 56, 0, b.any(0.85, 1.05), 0, () => cog(b, metal)));
});

export const cogRack = onDeck(150, 140, (b) => {
  b.rod('M-70 0V-136H70V0', 5, IRON);
  for (const y of [-4, -70]) {
    for (const x of spread(-50, 50, 4)) b.at(x, y - 2, 0.58, 0, () => cog(b, '#d8c48a', false));
    b.rod(`M-70 ${y}H70`, 5, STEEL);
  }
});

export const pickets = onDeck(190, 170, (b) => {
  for (const x of [-62, 4, 66]) {
    b.at(x - 24, -30, 1, b.any(-0.16, 0.16), () => {
      b.rod('M0 0V-100', 3, WOOD);
      b.part(slab(-27, -134, 54, 42), CREAM, 3);
      b.bit(ring(0, -113, 9), '#ffb347');
      b.ink(`${ring(0, -113, 16)}M-11-124 11-102`, 3, RED);
    });
    b.at(x, 0, 0.95, 0, () => cog(b, b.pick([BRASS, STEEL, COPPER])));
  }
});

export const standoff = onDeck(190, 110, (b) => {
  b.at(-58, 0, 1, -0.14, () => cog(b, COPPER, false));
  b.at(58, 0, 1, 0, () => cog(b, '#75906a'));
  for (const [side, y] of [
    [1, -90],
    [-1, -66],
  ] as const) {
    b.rod(`M${side * 42}-56 ${side * 22} ${y + 14}`, 4, STEEL);
    b.tube(side * 20 - 4, y, 9, 17, WOOD);
    b.tube(side * 4 - 22, y - 5, 44, 9, '#c9d6e6', 3);
    b.lamp(side * -19, y, 2, ALARM);
  }
});

export const stonefolk = onDeck(110, 100, (b) => cairn(b, '#a39a8c'));

export const pebbles = onDeck(190, 70, (b) => {
  for (const [y, reach, count] of [
    [-50, 30, 3],
    [-32, 58, 5],
    [-12, 80, 6],
  ] as const)
    for (const x of spread(-reach, reach, count)) {
      boulder(b, x, y, b.any(13, 18), b.pick([STONE, '#b0a08a', '#8fa8a0']));
      b.bit(ring(x - 5, y - 3, 3.4) + ring(x + 4, y - 3, 3.4), WHITE, 0.8);
      b.flat(ring(x - 6, y - 3, 1.5) + ring(x + 3, y - 3, 1.5) + ring(x, y + 6, 3, 2), SOOT);
    }
});

export const courtiers = onDeck(170, 115, (b) => {
  [RED, PURPLE, BLUE].forEach((cloak, index) =>
    b.at(index * 54 - 48, 0, b.any(0.88, 1.02), 0, () => skarrow(b, cloak)),
  );
});

export const duellist = onDeck(130, 150, (b) =>
  b.at(20, 0, 1.3, 0, () => {
    skarrow(b, RED);
    b.part('M-12-64H10L8-34H-10ZM-16-93Q0-110 15-93Z', '#c9d6e6', 3);
    b.bit('M0-101Q14-124 34-108 18-110 6-98Z', WHITE);
    b.rod('M-26-48-66-6', 2, WHITE);
    b.ball(-28, -46, 6, BRASS);
  }),
);

export const wisps = onDeck(130, 110, (b) => {
  wisp(b, -42, -8, 52);
  wisp(b, 46, -20, 44);
  wisp(b, 0, -4, 100);
});

export const lattice = behind((b) => {
  const knots = [-200, -110, -20, 70, 160].flatMap((y, row) => {
    const count = 7 - Math.abs(row - 2);
    return spread(50 - count * 50, count * 50 - 50, count).map((x) => ({ x, y }));
  });
  const near = knots.flatMap((one, index) =>
    knots
      .slice(index + 1)
      .flatMap(({ x, y }) => (Math.hypot(x - one.x, y - one.y) < 110 ? `M${one.x} ${one.y}L${x} ${y}` : [])),
  );
  b.ink(near.join(''), 7, `${COLD}33`);
  b.ink(near.join(''), 2, '#dff6ff');
  for (const { x, y } of knots) wisp(b, x, y + 18, x === 0 && y === -20 ? 100 : b.any(46, 64));
});

export const shades = onDeck(170, 100, (b) => {
  for (const x of [-56, 0, 56])
    b.at(x, 0, b.any(0.9, 1.1), 0, () => {
      b.wash('M-22 0-17-58Q-14-66-8-68A14 15 0 1 1 8-68Q14-66 17-58L22 0Z', -96, 0, [
        '#cfe0ffcc',
        '#9b86d888',
        '#9b86d800',
      ]);
      b.glow(0, -70, 40, '#9b7be0', 0.5);
    });
});
