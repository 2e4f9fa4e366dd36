// Machines and instruments.
import { onDeck } from '../anchors';
import { ALARM, BRASS, COLD, COPPER, CREAM, darker, FIRE, IRON, LAMP, RED, SOOT, STEEL, WHITE, WOOD } from '../colours';
import { girder, smoke } from '../fittings';
import { repeated, ring, slab } from '../outlines';

export const pump = onDeck(100, 150, (b) => {
  b.rod('M26-84Q62-80 50-30 44-6 36-50', 4, SOOT);
  b.part(slab(-34, -112, 62, 112, 10), RED, 7);
  b.pane(slab(-24, -98, 42, 28, 4), -98, -70, CREAM);
  b.ink('M-3-74 8-92', 2, RED);
  b.flat('M-3-56q20 30 0 32q-20-2 0-32Z', CREAM);
  b.lamp(-3, -130, 17, '#7cf0a8');
  b.rod('M36-50 30-66', 5, STEEL);
});

export const crane = onDeck(170, 200, (b) => {
  b.ink('M-70-186V-110M-70-190 60-120 64-40', 1.8, '#c9d6e6');
  girder(b, [40, -36], [-70, -188], 16, BRASS);
  b.rod('M60-120 54-40', 4, IRON);
  b.part('M14 0V-40L28-58H74V0Z', BRASS, 6);
  b.pane('M22-26V-38L32-50H46V-26Z', -50, -26, COLD);
  b.ball(-70, -188, 9, IRON);
  b.ball(-70, -110, 8, RED);
  b.rod('M-70-102v12c-20 6-10 28 4 22q7-4 6-12', 4, STEEL);
});

export const chimneys = onDeck(64, 130, (b) => {
  for (const [x, height] of [
    [-24, 112],
    [8, 76],
  ] as const) {
    smoke(b, x + 9, -height - 4, 84, '#ffe9c4', 0.35);
    b.tube(x, -height, 18, height + 4, COPPER);
    b.tube(x - 4, -height - 6, 26, 10, IRON, 3);
    b.bit(slab(x - 1, 20 - height, 20, 5), BRASS, 1);
    b.glow(x + 9, -height - 8, 18, FIRE, 0.6);
  }
});

export const dish = onDeck(130, 150, (b) => {
  b.part('M-10 0 8-70H24L42 0Z', STEEL);
  b.at(4, -86, 1, -0.75, () => {
    b.part('M-66-14Q0 64 66-14Z', '#c9d6e6', 8);
    b.part(ring(0, -14, 66, 13), WHITE, -5);
    b.rod('M-40-14 0-62 40-14', 2, STEEL);
    b.lamp(0, -62, 5, ALARM);
  });
});

export const telescope = onDeck(130, 130, (b) => {
  b.rod('M-24 0 6-72 36 0M6-72V0', 4, WOOD);
  b.at(6, -80, 1, 0.42, () => {
    b.tube(10, -7, 50, 14, BRASS);
    b.tube(-60, -13, 80, 26, BRASS);
    b.tube(-72, -17, 18, 34, IRON, 4);
  });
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

export const anvil = onDeck(130, 110, (b) => {
  b.tube(-26, -30, 72, 30, WOOD, 4);
  b.part('M-62-76H54V-62Q24-58 26-44L42-30H-22L-6-44Q-8-58-22-60-50-62-62-76Z', STEEL, 6);
  b.pane(slab(-20, -84, 54, 8, 3), -84, -76, FIRE);
  b.glow(6, -82, 50, FIRE, 0.7);
  b.ink('M-10-94l-8-12M8-96v-13M26-94l9-11', 2, LAMP);
});

export const gramophone = onDeck(130, 150, (b) => {
  b.part(slab(-26, -38, 80, 38, 4), WOOD);
  b.bit(ring(12, -41, 34, 4), SOOT);
  b.part('M46-40Q62-90 20-100-10-108-24-146L-60-76Q-20-86 14-86 44-82 36-40Z', BRASS, 6);
  b.at(-42, -111, 1, 0.48, () => b.part(ring(0, 0, 14, 39), darker(BRASS, 0.3), -5));
  b.rod('M54-20h10v10', 3, STEEL);
});
