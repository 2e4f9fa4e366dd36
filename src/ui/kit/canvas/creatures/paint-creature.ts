import type { Look, Side, Size } from '../../../../sims/tactics/schema/content';
import { PALETTE } from '../../palette';
import type { Pen } from '../shapes';
import { bulb, coatOf, type Motion } from './anatomy';
import { type HeldWeapon, paintPerson } from './people';

const CREW_LOOK: Look = { body: 'human', skin: '#eef4fb', accent: PALETTE.ours };

const DEFAULT_LOOKS: Record<Side, Record<Size, Look>> = {
  player: {
    small: { body: 'machine', skin: '#c5d3e6', accent: PALETTE.ours },
    medium: CREW_LOOK,
    large: { body: 'loader', skin: '#6fb4d6', accent: PALETTE.ours },
  },
  enemy: {
    small: { body: 'mite', skin: '#d98a5a', accent: PALETTE.warn },
    medium: { body: 'raider', skin: '#c96a4a', accent: PALETTE.warn },
    large: { body: 'mother', skin: '#c98a5e', accent: PALETTE.harm },
  },
};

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
export function paintCreature(pen: Pen, look: Look, pose: Motion & { weapon: HeldWeapon | null }): void {
  const { body, skin, accent } = look;
  pen.save();
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  if (body === 'human' || body === 'stone' || body === 'insect' || body === 'machine' || body === 'wisp')
    paintPerson(pen, { body, skin }, accent, pose);
  else bulb(pen, coatOf(look), [0, 0], 40, 30);
  pen.restore();
}
