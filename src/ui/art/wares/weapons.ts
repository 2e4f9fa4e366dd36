// A weapon is drawn from its figures, muzzle to the right. Its class gives the plan, its draw the bulk and the green
// cells, its shots the barrels and its damage their bore. Each mechanic adds a fitting, and its id picks the paint.
import { memoised } from '../../../kernel/memo';
import { Random } from '../../../kernel/random';
import type { WeaponClass, WeaponSpec } from '../../../sims/ship/schema';
import {
  aboveAndBelow,
  ball,
  dot,
  flat,
  group,
  light,
  mark,
  type Part,
  type Parts,
  placed,
  repeat,
  ring,
  rounded,
  slab,
  solid,
  tube,
  wire,
} from './parts';
import {
  BLUE,
  BRASS,
  cells,
  CLASS_COLOURS,
  COPPER,
  DARK,
  flame,
  FIRE,
  GREEN,
  IRON,
  lamp,
  lump,
  missile,
  OLIVE,
  PLUM,
  RED,
  rivets,
  spark,
  STEEL,
  stripes,
  TEAL,
  WHITE,
} from './pieces';
import { type Body, fittingsOf } from './weapon-fittings';

/** The body ends at 0, and the business end lies to the right of it. */
interface Plan {
  paints: string[];
  /** Half the height of the body. */
  half: (weapon: WeaponSpec) => number;
  front: (weapon: WeaponSpec, colour: string, body: Body) => Parts;
}

const across = (index: number, count: number, gap: number) => (index - (count - 1) / 2) * gap;
const boreOf = ({ damage }: WeaponSpec) => 4 + Math.min(damage, 3) * 4;
const rocketOf = ({ damage, shots }: WeaponSpec) => Math.min(3 + Math.min(damage, 3) * 2.8, 22 / shots);

const PLANS: Record<WeaponClass, Plan> = {
  laser: {
    paints: [STEEL, BLUE, TEAL, '#6f7f99'],
    half: (weapon) => Math.max(14, (weapon.shots * (boreOf(weapon) + 1)) / 2 + 6),
    front(weapon, colour, { half }) {
      const { shots, draw, pierce } = weapon;
      const bore = boreOf(weapon);
      const barrels = repeat(shots, (index) => {
        const y = across(index, shots, bore + 1);
        const end = 36 + draw * 16 - Math.abs(y) * 0.7;
        const tip =
          pierce > 0
            ? solid(WHITE, `M${end - 10} ${y - bore / 2}L${end + 26} ${y}L${end - 10} ${y + bore / 2}Z`)
            : [
                tube(IRON, end - bore, y, bore + 2, bore + 2),
                flat('#fff', rounded(end + 2, y - bore / 4, 3, bore / 2, 1)),
              ];
        return [tube(STEEL, -4, y, end, bore), tip, light(colour, end + 7, y, bore * 1.2, 1.8)];
      });
      return [barrels, repeat(draw - 1, (band) => tube(IRON, 14 + band * 16, 0, 7, half * 2 - 8))];
    },
  },
  flak: {
    paints: [COPPER],
    half: ({ draw }) => 14 + draw * 3,
    front({ draw, shots }, colour, { half, back }) {
      const mouths = Math.ceil(shots / 3);
      const flare = (15 + draw * 5) / mouths;
      const bell = [
        solid(BRASS, `M-6-9H20Q42-9 56 ${-flare}V${flare}Q42 9 20 9H-6Z`),
        ball(BRASS, 56, 0, 7, flare + 1),
        dot('#1c0f0a', 57, 0, 4, flare - 4),
        tube(IRON, 12, 0, 7, 23),
      ];
      const junk = [STEEL, BRASS, RED].map((paint, at) =>
        placed(at * 12 - 12, -22, 1, at * 0.5 - 0.5, slab(paint, -4, -11, 8, 20, 1), dot(DARK, 0, -7, 1.7)),
      );
      return [
        placed(back / 2, -half, 1, 0, junk, solid(IRON, 'M-22-18H22L11 4H-11Z')),
        repeat(mouths, (mouth) => placed(0, across(mouth, mouths, flare * 2), 1, 0, bell)),
        light(colour, 68, 0, 26),
        repeat(shots, (shot) => lump(colour, 78 + (shot % 2) * 16, across(shot, shots, 12), 0.85, shot * 2)),
      ];
    },
  },
  beam: {
    paints: [WHITE, '#b9a8c9', '#c9b99a'],
    half: ({ damage }) => 15 + Math.min(damage, 3) * 3,
    front({ draw, shots, damage, strips = 0, pierce, firePercent }, pink, { paint }) {
      const colour = damage > 0 ? pink : firePercent > 0 ? FIRE : GREEN;
      const [end, jaw] = [48 + draw * 13 + shots * 5, 9 + Math.min(damage, 3) * 7];
      const teeth =
        strips > 1 &&
        repeat(strips * 2, (tooth) =>
          placed(4 + tooth * 11, -jaw + tooth * 0.7, 1, 0, solid(STEEL, 'M0 4L9-10 11 4Z')),
        );
      const blade =
        draw > 3
          ? `M-4-12L6 ${-jaw}Q${end - 10} ${-jaw - 24} ${end + 14}-8Q${end - 30} ${-jaw} 30-13Z`
          : `M-4-9L5 ${-jaw}L${end - 36} ${4 - jaw}L${end + 4}-7 ${end - 34}-9Z`;
      return [
        tube(colour, -4, 0, end - 12, 6 + Math.min(damage, 3) * 4, 6),
        light(colour, end / 2, 0, 20, end / 30),
        damage > 0 && aboveAndBelow(teeth, solid(paint, blade)),
        repeat(shots, (lens) => {
          const x = 10 + (lens * (end - 36)) / shots;
          return damage > 0 ? tube(BRASS, x, 0, 6, jaw * 1.7 - lens * 2, 3) : ball(BRASS, x + 4, 0, 4, 9 + lens * 4);
        }),
        solid(WHITE, `M${end - 22} 0L${end - 13}-7 ${end + 2 + pierce * 18} 0 ${end - 13} 7Z`),
        light(colour, end, 0, 18, 1.6),
      ];
    },
  },
  missile: {
    paints: [OLIVE, '#8a7a52', '#566d70', '#7a5048'],
    half: (weapon) => Math.max(15, weapon.shots * (rocketOf(weapon) + 1.5) + 6),
    front(weapon, colour, { half, paint }) {
      const { shots, draw, firePercent } = weapon;
      const radius = rocketOf(weapon);
      const barrel = [
        tube(DARK, 12, 0, 44, 34, 9),
        tube(COPPER, 19, 0, 5, 36),
        tube(COPPER, 43, 0, 5, 36),
        flame(54, 0, 1, 1.3),
      ];
      const rockets = repeat(shots, (index) => {
        const y = across(index, shots, radius * 2 + 3);
        return placed(-20, y, 1, 0, missile(62 + draw * 10 + radius * 2 - Math.abs(y) * 0.7, colour, radius));
      });
      return [
        firePercent > 50 && shots === 1 ? barrel : rockets,
        slab(paint, -6, 2 - half, 26, half * 2 - 4, 4),
        stripes(4, 3 - half, 10, half * 2 - 6),
      ];
    },
  },
  ion: {
    paints: [IRON, PLUM, '#4a4f8f'],
    half: ({ draw, shots }) => Math.max(12 + draw * 3, shots * 10),
    front({ draw, shots, damage, chain = 0, lockSeconds }, colour) {
      const [end, size] = [32 + draw * 15, (5 + Math.min(damage, 4) * 3.5) / Math.sqrt(shots)];
      const coils = Math.min(damage, 4) + 2;
      const emitter = [
        tube(STEEL, -4, 0, end, 7),
        repeat(coils, (coil) => tube(COPPER, 7 + (coil * (end - 18)) / coils, 0, 6, size * 2.2 + 8 - coil * 3, 3)),
        lockSeconds !== undefined &&
          aboveAndBelow(
            solid(
              STEEL,
              `M${end + 24} 0Q${end + 22}-24 ${end - 4}-27L${end}-32 ${end - 18}-27 ${end - 6}-16V-21Q${end + 14}-18 ${end + 15} 0Z`,
            ),
          ),
        lamp(colour, end + size / 2, 0, size),
      ];
      return [
        repeat(chain, (link) =>
          placed(end, 0, 1, across(link, chain, 1.3), mark(colour, 'M10 0L18-5 22 5 32 0', 2), lamp(colour, 36, 0, 6)),
        ),
        repeat(shots, (index) => placed(0, across(index, shots, size * 2.2 + 7), 1, 0, emitter)),
        lockSeconds === undefined && spark(colour, end - 6, -size * shots - 14, 0.55, 0.4),
      ];
    },
  },
  bomb: {
    paints: [IRON, '#6b4550'],
    half: () => 15,
    front({ damage, firePercent, breachPercent, chain = 0, stunSeconds }, red) {
      const radius = 14 + Math.min(damage, 4) * 4;
      const colour = stunSeconds ? '#9fc0ff' : firePercent > 50 ? FIRE : red;
      const bomb = [
        breachPercent > 0 &&
          repeat(8, (spike) =>
            placed(0, 0, 1, spike * 0.785 + 0.39, solid(STEEL, `M${radius - 3}-5L${radius + 10} 0 ${radius - 3} 5Z`)),
          ),
        firePercent > 50 && flame(6, 6 - radius, 1, 0.3),
        ball(stunSeconds ? BLUE : IRON, 0, 0, radius),
        mark('#0007', ring(0, 0, radius * 0.66)),
        lamp(colour, 0, 0, radius * 0.36),
      ];
      return [
        aboveAndBelow(solid(STEEL, `M-4-8L6 ${-radius - 12}H${radius * 1.5}V${-radius - 5}H13L5-6Z`)),
        repeat(chain, (link) =>
          placed(radius * (2.9 + link * 1.6) + 10, 0, 0.7, 0, wire(BRASS, `M${-radius * 2} 0H0`), bomb),
        ),
        placed(radius + 10, 0, 1, 0, bomb),
      ];
    },
  },
};

/** Each is given the back of the body, and half its height. */
const CASINGS: ((back: number, half: number) => string)[] = [
  (back, half) => `M${back} ${7 - half}L${back + 8} ${-half}H-10L2 ${7 - half}V${half - 5}L-5 ${half}H${back}Z`,
  (back, half) => rounded(back, -half, 2 - back, half * 2, 12),
  (back, half) => `M${back} ${9 - half}L${back + 22} ${-half}H2V${half}H${back + 8}L${back} ${half - 8}Z`,
];

export const weaponDrawing = memoised((weapon: WeaponSpec): Part => {
  const random = Random.fromSeed(weapon.id);
  const [plan, colour] = [PLANS[weapon.class], CLASS_COLOURS[weapon.class]];
  const [back, half] = [-30 - weapon.draw * 13, plan.half(weapon)];
  const body = { back, half, paint: random.pick(plan.paints) };
  const { behind, over } = fittingsOf(weapon, body);
  const face = random.pick([
    [
      tube(colour, back + 10, -half * 0.38, -back - 20, half * 0.45, 3),
      light(colour, back / 2, -half * 0.38, 11, weapon.draw),
    ],
    repeat(weapon.draw + 2, (vent) => flat('#0009', rounded(back + 11 + vent * 8, 5 - half, 4, half - 5, 2))),
    repeat(weapon.draw + 1, (port) => lamp(colour, back + 15 + port * 12, -half * 0.38, 4)),
  ]);
  return group(
    behind,
    plan.front(weapon, colour, body),
    tube(IRON, back - 8, 0, 14, half * 1.2, 4),
    solid(body.paint, random.pick(CASINGS)(back, half)),
    weapon.rarity === 'rare' && [tube(BRASS, -9, 0, 6, half * 2 + 3), tube(BRASS, back + 1, 0, 5, half * 2 - 6)],
    face,
    cells(back + 12, half * 0.45 - 3, weapon.draw),
    rivets(-14, half - 6, 1, 0),
    over,
  );
});
