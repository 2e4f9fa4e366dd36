import { stamp, within } from '../../render/stamp';
import type { Look, MONSTER_BODIES, Side, Size } from '../../../sims/battle/schema/content';
import { PALETTE } from '../../theme/palette';
import type { Pen } from '../../render/pen/shapes';
import type { Figure } from '../figures';
import { type BodyPlan, coatOf, type Motion } from './anatomy';
import { hound, slime, spider, stalker } from './beasts';
import { bloom } from './bloom';
import { loader } from './loader';
import { mother } from './mother';
import { type HeldWeapon, paintPerson } from './people';
import { egg, leech, mite, puffball, spark } from './vermin';
import { chanter, raider, sentinel } from './walkers';

type MonsterBody = (typeof MONSTER_BODIES)[number];

const BODY_PLANS: Record<MonsterBody, BodyPlan> = {
  mite,
  leech,
  spark,
  puffball,
  hound,
  stalker,
  spider,
  slime,
  raider,
  sentinel,
  chanter,
  mother,
  loader,
  bloom,
  egg,
};

const DEFAULT_LOOKS: Record<Side, Record<Size, Look>> = {
  player: {
    small: { body: 'machine', skin: '#c5d3e6', accent: PALETTE.ours },
    medium: { body: 'human', skin: '#eef4fb', accent: PALETTE.ours },
    large: { body: 'loader', skin: '#6fb4d6', accent: PALETTE.ours },
  },
  enemy: {
    small: { body: 'mite', skin: '#d98a5a', accent: PALETTE.warn },
    medium: { body: 'raider', skin: '#c96a4a', accent: PALETTE.warn },
    large: { body: 'mother', skin: '#c98a5e', accent: PALETTE.harm },
  },
};

/** With room to turn, and for the glow of an eye or a weapon. */
export const CREATURE_BOX = within(62);

export type CreatureLook = Look & Pick<Figure, 'hair'>;

export interface Appearance {
  look?: Look | null;
  side: Side;
  size: Size;
}

/** A unit's own look, or else one that suits its side and size. */
export function lookOf({ look, side, size }: Appearance): Look {
  return look ?? DEFAULT_LOOKS[side][size];
}

/** Seen from above, facing right, within 50 units of the origin. Only people show their weapon. */
export function paintCreature(pen: Pen, look: CreatureLook, pose: Motion & { weapon: HeldWeapon | null }): void {
  const { body, skin, hair, accent } = look;
  pen.save();
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  if (isMonster(body)) BODY_PLANS[body](pen, coatOf(look), pose);
  else paintPerson(pen, { body, skin, hair }, accent, pose);
  pen.restore();
}

/** `paintCreature` standing still, as a sprite. Its time must take few values, as `idleMs` does. */
export function stampCreature(pen: Pen, look: CreatureLook, timeMs: number, weapon: HeldWeapon | null): void {
  stamp(
    pen,
    `creature ${look.body} ${look.skin} ${look.hair} ${look.accent} ${weapon} ${timeMs}`,
    CREATURE_BOX,
    (own) => paintCreature(own, look, { stride: 0, timeMs, weapon }),
  );
}

function isMonster(body: Look['body']): body is MonsterBody {
  return body in BODY_PLANS;
}
