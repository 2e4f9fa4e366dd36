// The shots that are crossing now.
import { itemAt } from '../../../../../kernel/lists';
import type { Side } from '../../../../../sims/ship/schema';
import { SWEEP_STEPS } from '../../../../../sims/ship/combat/shots';
import type { ShotSummary } from '../../../../../sims/ship/view/summary';
import { angleBetween, type Point, pointBetween, pointToward } from '../../../../render/geometry';
import { glow } from '../../../../render/pen/glow';
import { noise } from '../../../../render/scatter';
import { faded, type Pen, posed, segment } from '../../../../render/pen/shapes';
import { gameSteps, stepFraction } from '../../../../render/world-frame';
import { allowsFlashes } from '../../../../theme/comfort';
import { fight } from '../../connection';
import { fullCombat } from '../../full-combat/loaded';
import { hullToWindow, type Placements, OPPONENTS } from '../placement';
import { landingPoint, reachToBubble, roomCentre } from './flights';
import { dronePlace, muzzleInWindow, shotColour } from '../mounts';
import { PROJECTILES } from './projectiles';
import type { AnimationState } from '../animation-state';
import { shotsAt } from '../../../../../sims/ship/view/preview';

/** A frame: how much of the way a shot's reach moves when a layer rises or falls in front of it. */
const REACH_EASING = 0.2;
const ASTEROID_DISTANCE = 700;
/** A surge pours from each of them in turn. */
const MUZZLES = 4;
const SIZES = { weapon: 1, surge: 1, drone: 0.6, artillery: 1.7, reaction: 0.8, shields: 1 };
const MUZZLE_FLASH = { steps: 9, radius: 28 };

export function paintShotsAt(pen: Pen, { placements, tracks }: AnimationState, side: Side): void {
  const { summary, setup } = fight.current();
  const placement = placements[side];
  for (const id of tracks.keys()) if (!summary.shots.some((shot) => shot.id === id)) tracks.delete(id);
  for (const { shot, isStopped } of shotsAt(summary, side, setup)) {
    const age = shot.ageSteps + stepFraction();
    const from = originOf(placements, shot);
    const to =
      shot.class === 'beam'
        ? sweepPoint(placements, shot, age)
        : landingPoint(placement, itemAt(shot.rooms, 0), shot.id, shot.class);
    const goal = isStopped ? reachToBubble(from, to, placement) : 1;
    const known = tracks.get(shot.id)?.reach ?? goal;
    const reach = known + (goal - known) * REACH_EASING;
    const flown = shot.class === 'bomb' ? 1 : Math.min(1, (age + 1) / (shot.flightSteps + 1));
    const head = pointBetween(from, to, reach * flown);
    tracks.set(shot.id, { from, head, reach });

    const colour = shotColour(shot.class, shot.from?.side ?? OPPONENTS[side]);
    if (age < MUZZLE_FLASH.steps && allowsFlashes())
      glow(pen, from, MUZZLE_FLASH.radius * placement.scale, colour, 1 - age / MUZZLE_FLASH.steps);
    if (shot.class === 'beam') paintBeam(pen, from, head, colour, placement.scale * (1 + 0.2 * Math.sin(age)));
    else {
      const paint = PROJECTILES[shot.class];
      const scale = placement.scale * SIZES[shot.from?.mount ?? 'weapon'];
      posed(pen, { ...head, angle: angleBetween(from, to), scale }, () => paint(pen, colour, age));
    }
  }
}

export function paintBeam(pen: Pen, from: Point, to: Point, colour: string, scale: number): void {
  segment(pen, from, to, faded(colour, 0.3), 12 * scale);
  segment(pen, from, to, colour, 5 * scale);
  segment(pen, from, to, '#ffffff', 2 * scale);
  for (const end of [from, to]) glow(pen, end, 28 * scale, colour);
}

function originOf(placements: Placements, { id, at, from, ageSteps }: ShotSummary): Point {
  const target = placements[at];
  if (!from)
    return pointToward(
      target,
      -Math.PI / 2 + target.facing * (0.2 + noise(id) * 0.7),
      ASTEROID_DISTANCE * target.scale,
    );
  if (from.mount === 'weapon') return muzzleInWindow(placements[from.side], from.slot);
  const muzzle = from.mount === 'artillery' && fullCombat()?.artilleryMuzzle(placements[from.side].hull);
  if (muzzle) return hullToWindow(placements[from.side], muzzle);
  if (from.mount === 'reaction') return placements[from.side];
  if (from.mount === 'shields') return roomCentre(placements[from.side], 'shields');
  if (from.mount === 'surge') return muzzleInWindow(placements[from.side], id % MUZZLES);
  return dronePlace(placements, fight.current().summary[from.side], from.slot, gameSteps() - ageSteps);
}

function sweepPoint(placements: Placements, { at, rooms }: ShotSummary, ageSteps: number): Point {
  const along = ageSteps / SWEEP_STEPS;
  const centre = (index: number) => roomCentre(placements[at], itemAt(rooms, Math.min(index, rooms.length - 1)));
  return pointBetween(centre(Math.floor(along)), centre(Math.floor(along) + 1), along % 1);
}
