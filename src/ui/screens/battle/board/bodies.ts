import { LARGE_SPAN } from '../../../../sims/battle/grid/geometry';
import type { Side, Size, Unit } from '../../../../sims/battle/schema';
import { paintBattalion, type TroopType } from '../../../art/creatures/battalion';
import { lookOf, paintCreature } from '../../../art/creatures/paint-creature';
import { FULL_TURN, grown, type Point } from '../../../render/geometry';
import { noise } from '../../../render/scatter';
import { disc, faded, oval, type Pen, posed, rectangle } from '../../../render/pen/shapes';
import { drawSprite, makeSprite, pixelRatio, type Sprite } from '../../../render/sprite';
import { PALETTE } from '../../../theme/palette';
import { BODY_WIDTHS } from './places';
import type { Puppet } from './puppets';
import { isInFrame, toWindow, type View } from './view';

export const SIDE_COLOURS: Record<Side, string> = { player: PALETTE.ours, enemy: PALETTE.theirs };

const CREATURE_GRID = 100;
/** Limbs and weapons reach past the body. */
const OVERHANG: Record<Size, number> = { small: 1.3, medium: 1.45, large: 0.98 };
/** With more than this in sight, each is a copy of a sprite. */
const MOST_PAINTED_LIVE = 24;
const MOST_SPRITES = 200;
const FALL = { angle: 1.3, shrink: 0.35 };
const HIDDEN_OPACITY = 0.45;

const sprites = new Map<string, Sprite>();

export function paintBodies(pen: Pen, view: View, puppets: Puppet[], timeMs: number, selected: string[]): void {
  const inSight = puppets.filter(({ at }) => isInFrame(view, toWindow(view, at), view.cell * LARGE_SPAN));
  for (const puppet of inSight) paintStand(pen, view, puppet, selected.includes(puppet.unit.id));
  for (const puppet of inSight) {
    const { unit, at, angle, stride, presence } = puppet;
    if (unit.troops) {
      paintTroops(pen, view, puppet, unit.troops.type, timeMs);
      continue;
    }
    const fall = unit.status === 'dead' ? 1 - presence : 0;
    const scale = (BODY_WIDTHS[unit.size] * OVERHANG[unit.size] * view.cell) / CREATURE_GRID;
    const pose = {
      ...toWindow(view, at),
      angle: angle + fall * FALL.angle,
      scale: scale * (1 - fall * FALL.shrink),
      opacity: opacityOf(puppet),
    };
    posed(pen, pose, () => {
      if (inSight.length > MOST_PAINTED_LIVE && unit.size !== 'large') drawSprite(pen, spriteOf(unit, scale));
      else paintUnit(pen, unit, Math.sin(stride * FULL_TURN), timeMs + phaseOf(unit));
    });
  }
}

/** What is left where someone fell. */
export function paintStain(pen: Pen, view: View, unit: Unit, at: Point): void {
  const radius = BODY_WIDTHS[unit.size] * view.cell * 0.36;
  for (let blot = 0; blot < 5; blot++) {
    const stray = (salt: number) => (noise(phaseOf(unit) + blot * 3 + salt) - 0.5) * radius * 1.8;
    const centre = { x: at.x + stray(0), y: at.y + stray(1) };
    disc(pen, centre, radius / (1 + blot * 0.6), { fill: faded(lookOf(unit).skin, 0.07) });
  }
}

/** A shadow, and a ring in the colour of its side. An enemy’s is broken, for those who cannot tell the colours apart. */
function paintStand(pen: Pen, view: View, { unit, at, presence }: Puppet, isSelected: boolean): void {
  const colour = SIDE_COLOURS[unit.side];
  const centre = toWindow(view, at);
  const radius = (BODY_WIDTHS[unit.size] * view.cell) / 2;
  const ring = isSelected
    ? { fill: faded(colour, 0.2), stroke: colour, lineWidth: 2.5 }
    : { fill: faded(colour, view.cell < 20 ? 0.7 : 0.06), stroke: faded(colour, 0.7), lineWidth: 1.5 };
  posed(pen, { opacity: presence }, () => {
    if (unit.side === 'enemy') pen.setLineDash([5, 5]);
    if (unit.troops) {
      const ground = { ...ring, fill: faded(colour, 0.28), stroke: faded(colour, isSelected ? 1 : 0.6) };
      return rectangle(pen, grown({ ...centre, width: 0, height: 0 }, view.cell * 0.46), ground, view.cell / 6);
    }
    if (unit.size === 'large')
      rectangle(pen, grown({ ...centre, width: 0, height: 0 }, radius - 3), ring, view.cell / 8);
    else disc(pen, centre, radius * (unit.size === 'small' ? 1.1 : 1.3), ring);
    const shade = unit.size === 'large' ? radius * 0.6 : radius * 0.9;
    oval(pen, { x: centre.x + shade * 0.1, y: centre.y + shade * 0.25 }, shade, shade * 0.85, { fill: '#00000055' });
  });
}

function paintTroops(pen: Pen, view: View, puppet: Puppet, type: TroopType, timeMs: number): void {
  const { unit, at, angle, stride, health } = puppet;
  const pose = {
    ...toWindow(view, at),
    scale: view.cell / CREATURE_GRID,
    facing: Math.cos(angle) < 0 ? -1 : 1,
    opacity: opacityOf(puppet),
  };
  const battalion = { type, accent: lookOf(unit).accent, strength: health / unit.maxHealth };
  posed(pen, pose, () =>
    paintBattalion(pen, battalion, { stride: Math.sin(stride * FULL_TURN), timeMs: timeMs + phaseOf(unit) }),
  );
}

function opacityOf({ unit, presence }: Puppet): number {
  return Math.min(1, presence * 1.6) * (unit.hidden ? HIDDEN_OPACITY : 1);
}

function paintUnit(pen: Pen, unit: Unit, stride: number, timeMs: number): void {
  paintCreature(pen, lookOf(unit), { stride, timeMs, weapon: unit.weapon?.type ?? null });
}

function spriteOf(unit: Unit, scale: number): Sprite {
  const { body, skin, accent } = lookOf(unit);
  const key = [body, skin, accent, unit.weapon?.type, scale].join();
  if (sprites.size > MOST_SPRITES) sprites.clear();
  const box = grown({ x: 0, y: 0, width: 0, height: 0 }, CREATURE_GRID * 0.55);
  const sprite = sprites.get(key) ?? makeSprite(box, scale * pixelRatio() * 1.5, (own) => paintUnit(own, unit, 0, 0));
  sprites.set(key, sprite);
  return sprite;
}

/** So that two of a kind do not breathe in step. */
function phaseOf({ id }: Unit): number {
  return noise(id.length + (id.codePointAt(id.length - 1) ?? 0)) * 5000;
}
