// What each mechanic adds to a weapon's body.
import type { WeaponSpec } from '../../../sims/ship/schema';
import { ball, dot, mark, type Parts, placed, repeat, ring, slab, solid, tube, wire } from './parts';
import {
  AMBER,
  BRASS,
  cog,
  COPPER,
  cross,
  DARK,
  flame,
  GREEN,
  IRON,
  lamp,
  PAPER,
  puff,
  RED,
  star,
  STEEL,
  stripes,
  TEAL,
  WHITE,
  WOOD,
} from './pieces';

export interface Body {
  back: number;
  /** Half its height. */
  half: number;
  paint: string;
}

const FITTING_GAP = 30;

export function fittingsOf(weapon: WeaponSpec, { back, half }: Body): { behind: Parts; over: Parts } {
  const {
    tracking,
    loadsSingly,
    makesOwnAmmo,
    stunSeconds,
    crewDamage,
    firePercent,
    breachPercent,
    hullDamage,
    windUp,
    shots,
  } = weapon;
  // Each stands on the origin.
  // prettier-ignore
  const onTop = [
    tracking !== undefined && [wire(IRON, 'M0 2V-12'), placed(0, -17, 0.7 + tracking / 130, -0.3, solid(WHITE, 'M4-14Q-14 0 4 14Z'), wire(STEEL, 'M4 0H14', 1.5), lamp(RED, 15, 0, 3))],
    loadsSingly === true && [wire(WOOD, `M${-shots * 5 - 3} 2V-19H${shots * 5 + 3}V2`), mark(WHITE, `M${-shots * 5} -9H${shots * 5}`), repeat(shots, (bead) => ball(bead % 2 ? RED : BRASS, bead * 9 - shots * 4.5 + 4.5, -9, 4, 6))],
    makesOwnAmmo === true && [puff(STEEL, -12, -30, 0.55), slab(COPPER, -10, -20, 10, 24), slab(IRON, -13, -24, 16, 5), cog(BRASS, 12, -3, 12)],
    stunSeconds !== undefined && [solid(BRASS, 'M-13 2Q-9-3-9-11Q0-26 9-11Q9-3 13 2Z'), star(AMBER, -15, -19, 0.8), star(AMBER, 15, -23, 0.6)],
    crewDamage > 0 && [slab(TEAL, -10, -21, 20, 24, 8), placed(0, -9, 0.5, 0.785, cross(PAPER, 0, 0)), lamp(GREEN, 0, -23, 3)],
    firePercent >= 50 && [wire(COPPER, 'M10-7H22V-11'), tube(RED, -18, -7, 32, 16, 7), tube(BRASS, -6, -7, 4, 17), flame(22, -12, 0.5)],
  ].filter((fitting) => fitting !== false);
  const fins = repeat(Math.floor(-back / 8) - 2, (fin) => slab(IRON, back + 13 + fin * 7, -half - 6, 4, 9, 1));
  const sight = [slab(IRON, back / 2 - 3, -half - 6, 6, 8), tube(STEEL, back / 2 - 14, -half - 9, 30, 8, 3)];
  const wheel = half + 7;
  return {
    behind: [
      onTop.map((fitting, index) =>
        placed(back / 2 + (index - (onTop.length - 1) / 2) * FITTING_GAP, -half, 1, 0, fitting),
      ),
      onTop.length === 0 && weapon.class !== 'flak' && (weapon.rarity ? fins : weapon.draw > 1 && sight),
      breachPercent >= 10 &&
        placed(
          -16,
          half + 3,
          1,
          0,
          tube(IRON, 0, 0, 26, 10),
          solid(STEEL, 'M26-6L50 0 26 6Z'),
          mark(DARK, 'M30-4L33 4M36-3L39 2', 1.2),
        ),
      hullDamage !== undefined && [
        slab(IRON, back + 6, half - 2, 14 + hullDamage * 8, 12),
        stripes(back + 9, half + 2, 8 + hullDamage * 8, 5),
      ],
    ],
    over:
      windUp !== undefined &&
      placed(
        back - wheel + 6,
        0,
        1,
        0,
        dot(DARK, 0, 0, wheel),
        repeat(windUp.times * 2, (spoke) =>
          placed(0, 0, 1, (spoke * Math.PI) / windUp.times, wire(STEEL, `M0 0H${wheel}`)),
        ),
        wire(BRASS, ring(0, 0, wheel), 6),
        ball(RED, 0, 0, 6),
      ),
  };
}
