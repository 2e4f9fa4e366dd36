// What travels the Whale Road, and what is thrown at it.
import { behind, nearBy, onWall } from '../anchors';
import { BLUE, CREAM, darker, lighter, RED, STEEL, WOOD } from '../colours';
import { distantWhale, whaleCalf } from '../herd';

export const herd = behind((b) => {
  for (const [x, y, size] of [
    [-90, -250, 0.4],
    [320, -90, 0.45],
    [10, 204, 0.4],
    [110, -216, 0.8],
    [-250, -190, 1.05],
    [260, 176, 0.85],
  ] as const)
    b.at(x, y, size, b.any(-0.12, 0.04), () => distantWhale(b, darker(BLUE, 0.7 - size * 0.35)));
});

export const calfAtHeel = nearBy(160, 90, (b) => b.at(0, 0, 0.3, -0.1, () => whaleCalf(b, lighter(BLUE, 0.25))));

export const harpoons = onWall(170, 110, (b) => {
  for (const [x, y, angle] of [
    [-60, 22, 0.2],
    [-10, 34, 0.5],
    [40, 16, 0.75],
  ] as const)
    b.at(x, y, 1, angle, () => {
      b.ink('M0-84Q40-96 44-60T84-44', 2, CREAM);
      b.rod('M0-30V-86', 5, WOOD);
      b.bit('M0 4-11-22-2-17V-36H2V-17L11-22Z', STEEL);
      b.bit('M2-80 24-73 2-64Z', RED, 1);
    });
});
