// An augment is a machine with a window, and what it works on shows in the window. A weapon stands on a mount.
import { range } from '../../../kernel/lists';
import { Random } from '../../../kernel/random';
import type { StatId } from '../../../sims/ship/modifiers/stats';
import type { AugmentSpec, Build, WeaponClass } from '../../../sims/ship/schema';
import { FULL_TURN, type Size } from '../../render/geometry';
import { faded, type Pen, polygon, posed, shape } from '../../render/pen/shapes';
import { type EmblemId, EMBLEMS, paintEmblem, paintParts, type Part } from './emblems';

const UNITS = { width: 190, height: 140 };
const BADGE_UNITS = 92;
const RAYS = 14;

const BY_BUILD: Record<Build, EmblemId> = {
  missiles: 'missile',
  beams: 'beam',
  ions: 'ion',
  drones: 'drone',
  boarding: 'blades',
  lasers: 'laser',
};
/** For one that suits any ship, by its first stat. */
const BY_STAT: [EmblemId, StatId[]][] = [
  ['cell', ['reactor', 'precharge', 'weapon_speed']],
  ['helmet', ['learning_speed', 'repair_speed', 'suffocation', 'fire_damage', 'remote_healing']],
  ['compass', ['scrap_bonus', 'fuel_saver', 'long_scan', 'fleet_decoy']],
];

/** Each case has its window. */
const CASES = [
  ['M-48-30L-38-40H38L48-30V34H-48Z', 'M-40-26L-34-32H34L40-26V26H-40Z'],
  ['M-48 34V-6A48 42 0 0 1 48-6V34Z', 'M-40 26V-6A40 34 0 0 1 40-6V26Z'],
  ['M-34-40H34L54-3 34 34H-34L-54-3Z', 'M-29-32H29L45-3 29 26H-29L-45-3Z'],
] as const;
const PLINTH: Part[] = [
  ['iron', 'M-46 44H-30V51H-46ZM30 44H46V51H30Z'],
  ['steel', 'M-52 33H52L58 45H-58Z'],
  ['light', 'M-14 37H-7V41H-14ZM-3 37H4V41H-3ZM8 37H15V41H8Z'],
];
/** Each is fixed to the right side, and mirrored for the left. */
// prettier-ignore
const FITTINGS: Part[][] = [
  [['brass', 'M44 14H60V-22H68V22H44Z'], ['steel', 'M57-30H71L69-20H59Z']],
  [['iron', 'M44 2H76V8H44Z'], ['brass', 'M55-12H60V22H55ZM63-8H68V18H63Z'], ['light', 'M72 5a6 6 0 1 0 12 0a6 6 0 1 0-12 0Z']],
  [['iron', 'M44 6H62V14H44Z'], ['light', 'M58-18H74V28H58Z'], ['steel', 'M56-24H76V-16H56ZM56 26H76V34H56Z']],
  [['steel', 'M44-16H74L70-9H44ZM44-3H70L66 4H44ZM44 10H66L62 17H44Z']],
  [['iron', 'M44 4H60V10H44Z'], ['brass', 'M55 2a13 13 0 1 0 26 0a13 13 0 1 0-26 0Z'], ['steel', 'M59 2a9 9 0 1 0 18 0a9 9 0 1 0-18 0Z'], ['light', 'M66 3L74-5 70 5Z']],
];
const MOUNT: Part[] = [
  ['iron', 'M-26 10H-6L0 42H-32Z'],
  ['steel', 'M-42 40H10L16 49H-48Z'],
];

export function emblemOf({ suits, modifiers, reactions }: AugmentSpec): EmblemId {
  if (suits?.[0]) return BY_BUILD[suits[0]];
  if (reactions[0]?.do.charge) return 'cell';
  return BY_STAT.find(([, stats]) => stats.some((stat) => stat === modifiers[0]?.stat))?.[0] ?? 'shield';
}

/** Its id decides its case and its fittings, so it always looks the same. */
export function paintAugment(pen: Pen, size: Size, augment: AugmentSpec): void {
  const [random, emblem] = [Random.fromSeed(augment.id), emblemOf(augment)];
  const { colour } = EMBLEMS[emblem];
  onShow(pen, size, colour, () => {
    for (const facing of [-1, 1]) posed(pen, { facing }, () => paintParts(pen, random.pick(FITTINGS), colour, 30));
    const [outline, window] = random.pick(CASES);
    paintParts(pen, [[random.pick(['brass', 'steel'] as const), outline], ...PLINTH], colour, 55);
    shape(pen, window, { fill: '#0a1120' });
    posed(pen, { y: -3, scale: 0.78 }, () => paintEmblem(pen, emblem));
  });
}

/** Only what shows in its window, for where it must be small. */
export function paintBadge(pen: Pen, { width, height }: Size, augment: AugmentSpec): void {
  const { parts, colour } = EMBLEMS[emblemOf(augment)];
  posed(pen, { x: width / 2, y: height / 2, scale: width / BADGE_UNITS }, () => paintParts(pen, parts, colour, 24));
}

export function paintWeapon(pen: Pen, size: Size, weaponClass: WeaponClass): void {
  const { colour } = EMBLEMS[weaponClass];
  onShow(pen, size, colour, () => {
    if (weaponClass !== 'bomb') paintParts(pen, MOUNT, colour, 70);
    posed(pen, { y: -4, scale: 1.6 }, () => paintEmblem(pen, weaponClass));
  });
}

/** In the middle, against rays of its colour. */
function onShow(pen: Pen, { width, height }: Size, colour: string, paint: () => void): void {
  const scale = Math.min(width / UNITS.width, height / UNITS.height);
  const ray = [
    [0, 0],
    [width, -width / 9],
    [width, width / 9],
  ] as const;
  posed(pen, { x: width / 2, y: height / 2 }, () => {
    for (const turn of range(RAYS))
      posed(pen, { angle: (turn * FULL_TURN) / RAYS }, () => polygon(pen, ray, { fill: faded(colour, 0.06) }));
    posed(pen, { y: 4 * scale, scale }, paint);
  });
}
