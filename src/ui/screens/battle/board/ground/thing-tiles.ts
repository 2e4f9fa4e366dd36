// Things on the floor, each painted over its tile in a square of 80 units, as if its wall ran across the map.
import { range } from '../../../../../kernel/lists';
import { blowsLeft } from '../../../../../sims/battle/preview';
import type { Thing } from '../../../../../sims/battle/things/table';
import { disc, INK, type Pen, ramp, rectangle, shape } from '../../../../render/pen/shapes';
import { PALETTE } from '../../../../theme/palette';

const OUTLINE = { stroke: INK, lineWidth: 2 };
const STARS = [
  { x: 31, y: 33 },
  { x: 48, y: 30 },
  { x: 44, y: 49 },
  { x: 33, y: 46 },
];
const CRACKS = 'M30 18 38 29 33 35 41 44M38 29 50 25';

export const THING_PAINTERS: Record<Thing, (pen: Pen, mark: string) => void> = {
  airlock(pen) {
    rectangle(pen, { x: 1, y: 1, width: 78, height: 78 }, { fill: '#1a1d24', ...OUTLINE }, 4);
    shape(pen, 'M3 3H20L3 20ZM77 3V20L60 3ZM77 77H60L77 60ZM3 77V60L20 77Z', { fill: PALETTE.warn });
    shape(pen, 'M27 7H53L73 27V53L53 73H27L7 53V27Z', { fill: ramp(pen, [0, 7], [0, 73], ['#a9b8cc', '#4d5c74']) });
    disc(pen, { x: 40, y: 40 }, 22, { fill: '#02040c', stroke: PALETTE.harm, lineWidth: 4 });
    shape(pen, 'M40 7V17M40 63V73M7 40H17M63 40H73', { stroke: INK, lineWidth: 4 });
    for (const star of STARS) disc(pen, star, 1.6, { fill: '#ffffff' });
  },
  canister(pen) {
    rectangle(pen, { x: 22, y: 60, width: 42, height: 14 }, { fill: '#00000066' }, 7);
    rectangle(pen, { x: 33, y: 8, width: 14, height: 12 }, { fill: '#a9b8cc', ...OUTLINE }, 2);
    shape(pen, 'M28 8H52', { stroke: '#dfe8f4', lineWidth: 4 });
    const fill = ramp(pen, [21, 0], [59, 0], ['#ff8a5c', '#d63a2a', '#7c1c18']);
    rectangle(pen, { x: 21, y: 17, width: 38, height: 53 }, { fill, ...OUTLINE }, 11);
    shape(pen, 'M22 28H58M22 60H58', { stroke: '#00000055', lineWidth: 3 });
    shape(pen, 'M40 33C43 40 48 42 48 48A8 8 0 0 1 32 48C32 44 35 43 36 39 38 41 40 38 40 33Z', { fill: '#ffe28a' });
  },
  open_door(pen) {
    shape(pen, 'M12 33H68M12 47H68', { stroke: '#ffffff30', lineWidth: 2 });
    paintJambs(pen, PALETTE.power);
  },
  shut_door(pen, mark) {
    const fill = ramp(pen, [0, 24], [0, 56], ['#e8b45a', '#96651f']);
    for (const x of [10, 40]) rectangle(pen, { x, y: 24, width: 30, height: 32 }, { fill, ...OUTLINE }, 2);
    // One bolt across the join for each blow that it will take.
    const bolts = blowsLeft(mark);
    for (const bolt of range(bolts))
      rectangle(pen, { x: 27, y: 38 + (bolt - (bolts - 1) / 2) * 7.5, width: 26, height: 4.5 }, { fill: INK }, 2);
    paintJambs(pen, PALETTE.harm);
  },
  console(pen, mark) {
    const blows = blowsLeft(mark);
    const light = ['#1a1d24', PALETTE.warn][blows] ?? PALETTE.ours;
    shape(pen, 'M12 50H68L75 72H5Z', { fill: ramp(pen, [0, 50], [0, 72], ['#7688a2', '#38465c']), ...OUTLINE });
    rectangle(pen, { x: 12, y: 10, width: 56, height: 40 }, { fill: '#46566d', ...OUTLINE }, 5);
    rectangle(pen, { x: 18, y: 16, width: 44, height: 28 }, { fill: light }, 2);
    if (light === PALETTE.ours) shape(pen, 'M21 32H31L35 22 42 39 46 30H59', { stroke: INK, lineWidth: 2.5 });
    else shape(pen, CRACKS, { stroke: blows > 0 ? INK : '#8497b0', lineWidth: 2.5 });
    for (const lamp of range(blows)) disc(pen, { x: 30 + lamp * 20, y: 61 }, 5, { fill: light, ...OUTLINE });
  },
};

function paintJambs(pen: Pen, lamp: string): void {
  for (const x of [0, 68]) {
    rectangle(pen, { x, y: 16, width: 12, height: 48 }, { fill: '#8497b0', ...OUTLINE }, 3);
    rectangle(pen, { x: x + 3.5, y: 30, width: 5, height: 20 }, { fill: lamp }, 2);
  }
}
