// One piece of each trim. It stands on the hull's edge at the origin, with y outwards and x toward the bow.
import { range } from '../../../kernel/lists';
import type { HullLook } from '../../../sims/ship/schema';
import type { Corner } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { disc, faded, INK, line, type Pen, polygon, posed, ramp, rectangle, shape } from '../../render/pen/shapes';
import { paintAwnings, paintHarpoons, paintProofs, paintShrines, paintWarnings } from './callings';
import { EDGED, type Piece } from './piece';

interface Trim {
  /** In hull units, from one piece to the next. */
  spacing: number;
  paint: (pen: Pen, piece: Piece) => void;
}

const BONE = '#cfd2c8';

/** Crates and bales, roped on. */
function paintCargo(pen: Pen, { random }: Piece): void {
  const [width, height] = [random.between(24, 34), random.between(20, 28)];
  const box = { x: -width / 2, y: -8, width, height };
  if (random.chance(45)) {
    rectangle(pen, box, { fill: ramp(pen, [0, -8], [0, height], ['#f0d488', '#a07c30']), ...EDGED }, 9);
    for (const x of [-6, 5]) rectangle(pen, { ...box, x, width: 2 }, { fill: '#5a3c18' });
    return;
  }
  rectangle(pen, box, { fill: random.pick(['#9c6a3c', '#a8463a', '#5c7c5a']), ...EDGED }, 2);
  const [half, top] = [width / 2 - 3, height - 11];
  shape(pen, `M${-half} -5H${half}V${top}H${-half}ZL${half} ${top}M${half} -5L${-half} ${top}`, {
    stroke: '#00000066',
    lineWidth: 1.5,
  });
}

/** Uncut stone, with crystal growing from it. */
function paintRock(pen: Pen, { look, random }: Piece): void {
  const [lit, middle, shaded] = look.metal;
  for (const _ of range(random.between(0, 2))) {
    posed(
      pen,
      { x: random.between(-12, 12), angle: random.between(-5, 6) / 10, scale: random.between(7, 10) / 10 },
      () => {
        shape(pen, 'M-6 0L-7 32L0 44L7 30L6 0Z', { fill: look.accent, ...EDGED });
        shape(pen, 'M0 0V42L-6 31L-5 0Z', { fill: '#ffffff88' });
        glow(pen, { x: 0, y: 28 }, 24, look.accent, 0.45);
      },
    );
  }
  const boulder = range(7).map((step): Corner => {
    const [angle, radius] = [step * 0.9, random.between(15, 24)];
    return [Math.cos(angle) * radius * 1.2, Math.sin(angle) * radius * 0.85];
  });
  polygon(pen, boulder, { fill: ramp(pen, [-14, -18], [14, 18], [lit, middle, shaded]), ...EDGED });
  polygon(pen, [[-2, 1], ...boulder.slice(0, 3)], { fill: '#00000033', stroke: '#00000044' });
}

/** Striped barriers, between gilded bosses. */
function paintGilt(pen: Pen, { look, index }: Piece): void {
  if (index % 2 === 0) {
    posed(pen, { angle: -0.5 }, () => {
      rectangle(pen, { x: -4.5, y: 0, width: 9, height: 44 }, { fill: '#f4efe6', ...EDGED }, 3);
      for (const y of [11, 23, 35]) rectangle(pen, { x: -3.5, y, width: 7, height: 6 }, { fill: '#d8344a' });
      glow(pen, { x: 0, y: 43 }, 13, '#ff5d6c');
    });
  }
  const gold = ramp(pen, [-10, -12], [10, 10], ['#fff4c4', look.accent, '#8a5c14']);
  shape(pen, 'M-26 -6Q-14 6 0 4Q14 6 26 -6Q12 -2 0 -9Q-12 -2 -26 -6Z', { fill: gold, stroke: INK });
  disc(pen, { x: 0, y: -2 }, 10, { fill: gold, ...EDGED });
  rectangle(pen, { x: -3, y: -5, width: 6, height: 6 }, { fill: look.metal[2] });
}

/** Streamers of cold light. */
function paintVeils(pen: Pen, { look: { accent }, random }: Piece): void {
  posed(pen, { scale: random.between(8, 10) / 10 }, () => {
    const fill = ramp(pen, [10, 0], [-70, 40], [faded(accent, 0.75), faded(accent, 0.35), faded(accent, 0.05)]);
    shape(pen, 'M16 -2C12 30 -30 18 -72 44C-52 14 -24 16 -16 -2Z', { fill });
    shape(pen, 'M16 -2C12 30 -30 18 -72 44M4 0C-2 18 -26 16 -48 28', { stroke: faded(accent, 0.7), lineWidth: 1.2 });
  });
  glow(pen, { x: 0, y: -5 }, 22, accent, 0.8);
  disc(pen, { x: 0, y: -5 }, 4, { fill: '#ffffff' });
}

/** Chimneys, and grates with the fire behind them. */
function paintFurnace(pen: Pen, { look, random, index }: Piece): void {
  const [lit, middle, shaded] = look.metal;
  if (index % 3 !== 2) {
    const height = random.between(24, 34);
    posed(pen, { angle: 0.35 }, () => {
      const fill = ramp(pen, [-9, 0], [9, 0], [shaded, lit, shaded]);
      rectangle(pen, { x: -8, y: -4, width: 16, height: height + 4 }, { fill, ...EDGED });
      posed(pen, { y: height }, () => {
        shape(pen, 'M-7 0Q-9 9 -3 15Q-2 8 2 12Q8 7 7 0Z', { fill: ramp(pen, [0, 0], [0, 15], ['#fff0b0', '#ff5a1e']) });
        rectangle(pen, { x: -11, y: -5, width: 22, height: 6 }, { fill: middle, ...EDGED }, 2);
        glow(pen, { x: 0, y: 5 }, 20, look.accent, 0.8);
      });
    });
  }
  rectangle(pen, { x: -17, y: -14, width: 34, height: 15 }, { fill: '#1a0d08', ...EDGED }, 3);
  for (const x of [-13, -6, 1, 8]) rectangle(pen, { x, y: -11, width: 5, height: 9 }, { fill: '#ffb347' }, 1);
  glow(pen, { x: 0, y: -6 }, 26, look.accent, 0.6);
}

/** Bare frames, where the plating has gone. */
function paintRibs(pen: Pen, { look, random }: Piece): void {
  shape(pen, 'M-22 2L-17 -9L-9 -6L-3 -15L6 -9L14 -13L22 2Z', { fill: '#080b0e' });
  shape(pen, 'M-17 -9L-9 -6L-3 -15L6 -9L14 -13', { stroke: '#9a5a34', lineWidth: 2.5 });
  for (const x of [-11, 9]) {
    const rib = random.pick(['M0 -10Q5 18 -12 38', 'M0 -10Q4 12 -5 26', 'M0 -10L1 12']);
    posed(pen, { x }, () => {
      shape(pen, rib, { stroke: INK, lineWidth: 8 });
      shape(pen, rib, { stroke: BONE, lineWidth: 4 });
    });
  }
  if (random.chance(40)) glow(pen, { x: -1, y: -5 }, 14, look.accent);
}

/** Jointed legs, under plates of shell. */
function paintChitin(pen: Pen, { look, index }: Piece): void {
  const [lit, middle, shaded] = look.metal;
  posed(pen, { facing: index < 2 ? -1 : 1 }, () => {
    shape(pen, 'M-7 0L2 33L12 37L48 24L14 26L7 0Z', { fill: ramp(pen, [0, 0], [30, 36], [shaded, lit]), ...EDGED });
    disc(pen, { x: 8, y: 31 }, 5, { fill: look.accent, ...EDGED });
  });
  const shell = ramp(pen, [0, -16], [0, 12], [shaded, lit, middle]);
  for (const x of [-20, 0, 20])
    posed(pen, { x }, () => shape(pen, 'M14 -13Q18 6 2 9L-20 11Q-9 -2 -10 -13Z', { fill: shell, ...EDGED }));
}

/** Black plate with Tarn's horns. */
function paintArmour(pen: Pen, { look: { accent }, index }: Piece): void {
  if (index % 2 === 0)
    shape(pen, 'M-12 2Q-14 34 24 40Q4 26 6 2Z', {
      fill: ramp(pen, [0, 0], [16, 40], ['#6a5c4c', '#efe4cc']),
      ...EDGED,
    });
  const plate = ramp(pen, [0, -15], [0, 12], ['#15101a', '#463c4e', '#221a28']);
  shape(pen, 'M-27 -14H20L28 -3L19 9H-31L-23 -3Z', { fill: plate, ...EDGED });
  for (const x of [-10, 3]) {
    const chevron: Corner[] = [
      [x, -10],
      [x + 6, -3],
      [x, 5],
    ];
    line(pen, chevron, accent, 3.5);
  }
}

/** Patched sails, and a lantern on each mast. */
function paintSails(pen: Pen, { look: { accent }, random }: Piece): void {
  const cloth = ramp(pen, [0, 40], [-60, 4], ['#fbf6e6', '#c5cee2', '#7886a8']);
  shape(pen, 'M22 42Q-20 44 -58 22Q-42 14 -44 4Q-12 12 18 4Z', { fill: cloth, stroke: INK, lineWidth: 1.5 });
  shape(pen, 'M20 6L-20 38M20 6L-56 22', { stroke: '#2c334888' });
  const patch = { x: random.between(-22, 4), y: random.between(16, 24), width: 11, height: 9 };
  rectangle(pen, patch, { fill: random.pick(['#c98a6a', '#7f9cf0']), stroke: '#2c3348' });
  shape(pen, 'M18 -10L23 42', { stroke: INK, lineWidth: 6 });
  shape(pen, 'M18 -10L23 42', { stroke: '#a8845a', lineWidth: 3 });
  glow(pen, { x: 23, y: 40 }, 18, accent);
  disc(pen, { x: 23, y: 40 }, 3.5, { fill: '#fffbe8' });
}

export const TRIMS: Record<NonNullable<HullLook['trim']>, Trim> = {
  cargo: { spacing: 52, paint: paintCargo },
  rock: { spacing: 40, paint: paintRock },
  gilt: { spacing: 62, paint: paintGilt },
  veils: { spacing: 56, paint: paintVeils },
  furnace: { spacing: 54, paint: paintFurnace },
  ribs: { spacing: 62, paint: paintRibs },
  chitin: { spacing: 70, paint: paintChitin },
  armour: { spacing: 54, paint: paintArmour },
  sails: { spacing: 104, paint: paintSails },
  awnings: { spacing: 58, paint: paintAwnings },
  shrines: { spacing: 50, paint: paintShrines },
  warnings: { spacing: 58, paint: paintWarnings },
  harpoons: { spacing: 62, paint: paintHarpoons },
  proofs: { spacing: 54, paint: paintProofs },
};
