// Fog, fire and rain.
import { ambientMs } from '../../../../render/ambient';
import { range } from '../../../../../kernel/lists';
import { distance, point } from '../../../../../sims/battle/grid/geometry';
import type { Cell } from '../../../../../sims/battle/schema';
import type { BattleSummary } from '../../../../../sims/battle/summary';
import { sway } from '../../../../art/creatures/anatomy';
import { centreOf } from '../../../../render/geometry';
import { glow } from '../../../../render/pen/glow';
import { noise } from '../../../../render/scatter';
import { type Pen, posed, rectangle, segment, shape } from '../../../../render/pen/shapes';
import { activeUnits } from '../places';
import { boxOf, type BoardCamera } from '../camera';

const FIRE_COLOUR = '#ff7a2c';

const FOG = '#0b1020a6';
const FLAME = 'M0 0C-16 0-16-16-8-26-7-20-4-20-4-24-4-32 0-38 3-44 5-32 14-26 14-13 14-4 8 0 0 0Z';
/** From the middle of the cell, in hundredths of it. */
const FLAMES = [
  { x: 2, y: 6 },
  { x: -26, y: 36 },
  { x: 25, y: 40 },
];
const RAIN = { drops: 110, fallMs: 650, length: 16, slant: 0.3, gloom: '#101a3040', colour: '#bcd8ff66' };

export function paintFog(pen: Pen, camera: BoardCamera, shown: BattleSummary): void {
  const { fog } = shown.rules;
  if (!fog) return;
  const lookouts = activeUnits(shown).filter(({ side }) => side === 'player');
  const cells = range(camera.rows).flatMap((y) => range(camera.columns).map((x): Cell => [x, y]));
  for (const cell of cells)
    if (lookouts.every((unit) => distance(unit, point(cell)) > fog)) rectangle(pen, boxOf(camera, cell), { fill: FOG });
}

export function paintFires(pen: Pen, camera: BoardCamera, { fires }: BattleSummary): void {
  for (const { at } of fires) {
    const timeMs = ambientMs();
    const centre = centreOf(boxOf(camera, at));
    glow(pen, centre, camera.scale * 0.95, FIRE_COLOUR, 0.7 + sway(timeMs, 700, at[0]) * 0.12);
    posed(pen, { ...centre, scale: camera.scale / 100 }, () =>
      FLAMES.forEach((foot, index) => {
        const flicker = sway(timeMs, 430 + index * 90, at[0] + at[1] * 2);
        posed(pen, { ...foot, scale: 1.1 + flicker * 0.12, angle: flicker * 0.07 }, () => {
          shape(pen, FLAME, { fill: FIRE_COLOUR });
          posed(pen, { scale: 0.55 }, () => shape(pen, FLAME, { fill: '#ffe28a' }));
        });
      }),
    );
  }
}

export function paintRain(pen: Pen, { frame }: BoardCamera): void {
  const timeMs = ambientMs();
  rectangle(pen, frame, { fill: RAIN.gloom });
  for (const drop of range(RAIN.drops)) {
    const fallen = ((timeMs / RAIN.fallMs + noise(drop * 3)) % 1) * frame.height;
    const from = {
      x: frame.x + ((noise(drop * 3 + 1) * frame.width + fallen * RAIN.slant) % frame.width),
      y: frame.y + fallen,
    };
    segment(pen, from, { x: from.x + RAIN.length * RAIN.slant, y: from.y + RAIN.length }, RAIN.colour, 1.2);
  }
}
