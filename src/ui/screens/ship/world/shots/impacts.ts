import type { Landing, ShipEvent, Side } from '../../../../../sims/ship/schema';
import { isNoticed } from '../../../../../sims/ship/systems/sensors';
import type { VisualEffect } from '../../../../render/visual-effects';
import { type Point, pointBetween, pointToward } from '../../../../render/geometry';
import { gameSteps } from '../../../../render/world-frame';
import { SIDE_COLOURS } from '../../../../theme/ship-colours';
import { dronePlace } from '../mounts';
import { fireball, shockwave, sparks } from '../../../../render/particles';
import { faded, INK, lineThrough, posed, shape } from '../../../../render/pen/shapes';
import { PALETTE } from '../../../../theme/palette';
import { drawSprite } from '../../../../render/sprite';
import { allowsMotion } from '../../../../theme/comfort';
import { wholeShip } from '../ending/wreckage';
import { fight } from '../../connection';
import { deckToWindow, OPPONENTS, shieldInWindow } from '../placement';
import { raise } from '../../../../art/hull/bubble';
import { findMember } from '../deck/crew-places';
import { roomCentre } from './flights';
import { landingEffects } from './landings';
import type { AnimationState } from '../animation-state';
import { fullCombat } from '../../full-combat/loaded';
import { displayOf, isSystemEvent } from '../../systems/shown';
import type { ShipEffects } from '../../systems/define';

const SURGE_REACH = 340;
const LIGHTNING_MS = 600;
/** `reach` is a share of the way across, and `out` a share of the time. */
const RAM = { lifeMs: 900, reach: 0.55, out: 0.15 };
const DEATH_MS = 2200;
const SKULL = 'M-8 2A9 9 0 1 1 8 2L5 4V9H-5V4ZM-6-3A2.5 2.5 0 1 0-6-3.1ZM1-3A2.5 2.5 0 1 0 1-3.1Z';

/** What is seen when something happens. */
export function effectsOf(event: ShipEvent, animations: AnimationState): VisualEffect[] {
  if (!isNoticed(event, fight.current().summary.player.sensors)) return [];
  if (isSystemEvent(event))
    return displayOf(event, fight.current().setup).effects?.(effectsOn(event.side, animations)) ?? [];
  if (event.kind === 'flare') return [fullCombat()?.flareFlash() ?? []].flat();
  if (event.kind === 'surge')
    return [shockwave(animations.placements.enemy, PALETTE.harm, SURGE_REACH * animations.placements.enemy.scale)];
  if (!('side' in event) || event.kind === 'shot_fired') return [];
  if ('shot' in event) return [...collisionEffects(event, animations), ...landingEffects(event, animations)];
  const placement = animations.placements[event.side];
  const { random } = animations.effects;
  const { scale } = placement;
  switch (event.kind) {
    case 'fire_started':
      return [fireball(random, roomCentre(placement, event.room), 34 * scale)];
    case 'system_repaired':
      return [shockwave(roomCentre(placement, event.system), PALETTE.power, 40 * scale)];
    case 'crew_died': {
      const at = animations.crewPlaces[event.side].get(event.crew);
      return at ? [sparks(random, at, PALETTE.harm, 30 * scale), passing(at, scale)] : [];
    }
    default:
      return [];
  }
}

/** The enemy's hull lunges and falls back, or its blast spreads. */
function collisionEffects({ class: cause, side }: Landing, { placements }: AnimationState): VisualEffect[] {
  const { player, enemy } = placements;
  if (cause === 'overload' && side === 'enemy') return [shockwave(enemy, PALETTE.warn, enemy.x - player.x)];
  if (cause !== 'ram' || side === 'enemy' || !allowsMotion()) return [];
  const paint: VisualEffect['paint'] = (pen, progress) => {
    const at = pointBetween(enemy, player, RAM.reach * Math.min(progress / RAM.out, (1 - progress) / (1 - RAM.out)));
    posed(pen, { ...at, scale: enemy.scale, opacity: 1 - progress }, () => {
      pen.scale(enemy.facing, 1);
      drawSprite(pen, wholeShip(enemy));
    });
  };
  return [{ lifeMs: RAM.lifeMs, paint }];
}

function effectsOn(side: Side, { placements, crewPlaces }: AnimationState): ShipEffects {
  const [placement, other] = [placements[side], OPPONENTS[side]];
  return {
    ripple: (colour) => raise(shieldInWindow(placement), colour),
    ring: (room, colour, reach) => shockwave(roomCentre(placement, room), colour, reach * placement.scale),
    arc: (rooms, colour) =>
      lightning(
        rooms.map((room) => roomCentre(placement, room)),
        colour,
      ),
    shotAtDrone(from, to) {
      const placeOf = (owner: Side, slot: number) =>
        dronePlace(placements, fight.current().summary[owner], slot, gameSteps());
      return lightning([placeOf(other, from), placeOf(side, to)], SIDE_COLOURS[other]);
    },
    placesOfBoarder(id) {
      const member = findMember(other, id);
      const ends = [crewPlaces[other].get(id), member && deckToWindow(placements[member.aboard], member)];
      return ends.flatMap((at) => (at ? { ...at, scale: placements[other].scale } : []));
    },
  };
}

function lightning(stops: Point[], colour: string): VisualEffect {
  const kinked = stops.flatMap((to, index) => {
    const from = stops[index - 1];
    return from
      ? [...[0.25, 0.5, 0.75].map((gone) => pointToward(pointBetween(from, to, gone), gone * 14 + index, 9)), to]
      : to;
  });
  return { lifeMs: LIGHTNING_MS, paint: (pen, progress) => lineThrough(pen, kinked, faded(colour, 1 - progress), 3) };
}

function passing({ x, y }: Point, scale: number): VisualEffect {
  return {
    lifeMs: DEATH_MS,
    paint: (pen, progress) =>
      posed(pen, { x, y: y - 22 * scale * progress, scale, opacity: 1 - progress ** 3 }, () =>
        shape(pen, SKULL, { fill: PALETTE.text, stroke: INK, lineWidth: 1.5 }),
      ),
  };
}
