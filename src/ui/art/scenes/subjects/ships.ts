// Large ships.
import type { Subject } from '../anchors';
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
  lighter,
  RED,
  SOOT,
  STEEL,
  WHITE,
} from '../colours';
import { aerial, cockpit, engine, girder, porthole, rivets, stripes, windows } from '../fittings';
import { repeated, ring, slab, spread } from '../outlines';

export const freighter: Subject = {
  colour: '#5f7f6a',
  tilt: 0.03,
  deck: [-176, 196, 14],
  wall: [-150, 170, 58],
  eaves: [-170, 190, 96],
  mast: [-232, -74],
  vent: [310, 20],
  paint(b, colour, keeper) {
    for (const y of [4, 66]) engine(b, 268, y, 24, FIRE);
    for (const x of [-130, -10, 110]) {
      b.tube(x - 36, 96, 108, 46, STEEL, 22);
      b.rod(`M${x - 8} 98v42M${x + 44} 98v42`, 4, IRON);
    }
    b.plate('M-200 14H220V102H-200Z', colour, 14, 110);
    b.rod(
      repeated(-120, 140, 5, (x) => `M${x} 30v68`),
      4,
      darker(colour, 0.25),
    );
    stripes(b, -190, 14, 400, 13, [BRASS, SOOT]);
    aerial(b, 250, -50, 60, ALARM);
    b.plate('M204-30 224-52H280L292-30V104L270 122H204Z', IRON, -52, 150);
    b.ink(
      repeated(-14, 40, 6, (y) => `M222 ${y}h50`),
      4,
      SOOT,
    );
    b.plate('M-312 30-290-56Q-286-74-266-74H-198L-182-56V120H-270Q-312 100-312 30Z', colour, -74, 130, () => {
      b.flat('M-320 20H-180V44H-320Z', CREAM);
    });
    cockpit(b, 'M-300 10-283-60H-208L-196-46V10Z', [-244, 10], 70, keeper, COLD);
    b.lamp(-296, 66, 7);
    porthole(b, -226, 78, 10);
  },
};

export const ferry: Subject = {
  colour: '#3f7f5a',
  tilt: -0.03,
  deck: [-130, 170, -82],
  wall: [-130, 130, 84],
  eaves: [-230, 240, -16],
  mast: [-180, -116],
  vent: [250, 84],
  paint(b, colour) {
    engine(b, 264, 76, 26);
    b.tube(182, -160, 38, 90, colour, 4);
    b.tube(178, -168, 46, 18, SOOT, 4);
    b.plate('M-214-76-206-116H-146L-138-76Z', CREAM, -116, -40);
    b.pane('M-204-86-199-108H-152L-148-86Z', -108, -86, COLD);
    b.plate(slab(-220, -78, 450, 62), CREAM, -78, 20);
    windows(b, -192, 202, -62, 12, 22);
    b.plate(slab(-252, -18, 510, 66), CREAM, -18, 80);
    windows(b, -222, 228, -2, 13, 22);
    for (const [x, y] of [
      [-232, -84],
      [-264, -24],
    ] as const)
      b.part(slab(x, y, -x * 2 + 10, 10, 4), colour, 3);
    b.rod(`M-276 22H280${repeated(-276, 280, 30, (x) => `M${x} 22v24`)}`, 1.5, WHITE);
    b.plate('M-310 34-250 46H290V96Q270 134 200 136H-200Q-290 120-310 34Z', colour, 40, 140, () =>
      b.rod('M-310 48-250 58H290', 4, BRASS),
    );
    rivets(b, -190, 200, 124);
    for (const x of [-206, 190]) {
      b.rod(ring(x, 92, 15), 8, WHITE);
      b.ink(`M${x - 19} 92h8M${x + 11} 92h8M${x} 73v8M${x} 103v8`, 7, RED);
    }
  },
};

export const liner: Subject = {
  size: 0.96,
  colour: BLUE,
  tilt: 0.04,
  deck: [-170, 90, -72],
  wall: [-110, 110, 56],
  eaves: [-250, 250, 6],
  mast: [-214, -38],
  vent: [320, 40],
  paint(b, colour) {
    for (const y of [22, 66]) engine(b, 286, y, 19);
    b.part('M170 110 250 166H296L262 90Z', colour, 8);
    for (const x of [110, 176]) {
      b.part(`M${x}-60 ${x + 20}-150h42L${x + 50}-60Z`, colour, 9);
      b.bit(`M${x + 16}-132 ${x + 20}-150h42l-2 18Z`, SOOT);
    }
    b.plate('M-204-36Q-200-72-170-72H240L254-36Z', WHITE, -72, 0);
    windows(b, -166, 226, -62, 24, 9);
    b.plate('M-262 0Q-256-38-220-38H274L288 0Z', WHITE, -38, 40);
    windows(b, -220, 256, -27, 28, 10);
    b.plate('M-346-10-250 0H304V70Q280 122 190 124H-180Q-300 104-346-10Z', WHITE, 0, 134, () => {
      b.flat('M-340 60Q-240 94-160 94H310V130H-340Z', colour);
      b.ink('M-346 0-250 10H310', 5, colour);
    });
    for (const y of [28, 54]) for (const x of [-250, 140]) windows(b, x, x + 116, y, 8, 7);
    for (const x of spread(-150, 190, 6)) b.part(`M${x - 20}-8h40q-4 15-20 15t-20-15Z`, FIRE, 3);
  },
};

export const ark: Subject = {
  size: 0.93,
  colour: '#a39478',
  tilt: -0.06,
  deck: [-120, 120, -92],
  wall: [-90, 90, 78],
  eaves: [-190, 190, 110],
  mast: [-200, -84],
  vent: [330, 14],
  paint(b, colour) {
    girder(b, [200, 14], [290, 14], 40, STEEL);
    for (const y of [-28, 56]) b.ball(256, y, 28, colour);
    engine(b, 286, 14, 28);
    b.rod('M-290 14H-352', 4, STEEL);
    b.plate('M-220-92Q-316-60-316 14T-220 120H210Q232 14 210-92Z', colour, -92, 126);
    const land = slab(-190, -58, 370, 98, 16);
    b.pane(land, -90, 60, '#8fd0ff');
    b.within(land, () => {
      b.lamp(-60, -40, 8);
      b.bit('M-200 10Q-120-26-40 6T200-8V50H-200Z', lighter(GREEN, 0.2));
      b.bit('M-200 30Q-60 4 40 22T200 18V50H-200Z', '#d9bb55');
      for (const x of [-140, -112, 50, 120]) {
        b.bit(slab(x - 9, -8, 18, 16), CREAM);
        b.bit(`M${x - 12}-8l12-13 12 13Z`, RED);
      }
      for (const x of [-168, -30, -12, 84, 150]) b.ball(x, -2, 9, GREEN);
    });
    for (const x of [-216, -76, 76, 192]) b.tube(x - 10, -102, 20, 232, darker(colour, 0.2), 8);
    for (const y of [-14, 14, 42]) windows(b, -288, -244, y - 6, 4, 6);
  },
};
