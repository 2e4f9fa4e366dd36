import type { ShipEvent, Side } from '../../../../../sims/ship/schema';
import { isNoticed } from '../../../../../sims/ship/systems/sensors';
import type { VisualEffect } from '../../../../render/visual-effects';
import type { Point } from '../../../../render/geometry';
import { glow } from '../../../../render/pen/glow';
import { fireball, shockwave, sparks } from '../../../../render/particles';
import { INK, oval, posed, shape } from '../../../../render/pen/shapes';
import { PALETTE } from '../../../../theme/palette';
import { SIDE_COLOURS, SYSTEM_COLOURS } from '../../../../theme/ship-colours';
import { fight } from '../../connection';
import { deckToWindow, OPPONENTS, shieldInWindow } from '../placement';
import { raise } from '../../../../art/hull/bubble';
import { findMember } from '../deck/crew-places';
import { roomCentre } from './flights';
import { landingEffects } from './landings';
import type { AnimationState } from '../animation-state';
import { flareFlash } from '../weather';

const SHIMMER_MS = 900;
const SURGE_REACH = 340;
const DEATH_MS = 2200;
const SKULL = 'M-8 2A9 9 0 1 1 8 2L5 4V9H-5V4ZM-6-3A2.5 2.5 0 1 0-6-3.1ZM1-3A2.5 2.5 0 1 0 1-3.1Z';

/** What is seen when something happens. */
export function effectsOf(event: ShipEvent, animations: AnimationState): VisualEffect[] {
  if (!isNoticed(event, fight.current().summary.player.sensors)) return [];
  if (event.kind === 'flare') return [flareFlash()];
  if (event.kind === 'surge')
    return [shockwave(animations.placements.enemy, PALETTE.harm, SURGE_REACH * animations.placements.enemy.scale)];
  if (!('side' in event) || event.kind === 'shot_fired') return [];
  if ('shot' in event) return landingEffects(event, animations);
  const placement = animations.placements[event.side];
  const { random } = animations.effects;
  const { scale } = placement;
  switch (event.kind) {
    case 'shield_restored':
      return [raise(shieldInWindow(placement), SIDE_COLOURS[event.side])];
    case 'cloak_started':
    case 'cloak_ended':
      return [raise(shieldInWindow(placement), SYSTEM_COLOURS.cloak)];
    case 'fire_started':
      return [fireball(random, roomCentre(placement, event.room), 34 * scale)];
    case 'system_repaired':
      return [shockwave(roomCentre(placement, event.system), PALETTE.power, 40 * scale)];
    case 'hack_started':
      return [shockwave(roomCentre(placement, event.system), SYSTEM_COLOURS.hacking, 90 * scale)];
    case 'boarded':
    case 'boarders_recalled':
      return event.crew.flatMap((id) => teleport(animations, OPPONENTS[event.side], id));
    case 'crew_died': {
      const at = animations.crewPlaces[event.side].get(event.crew);
      return at ? [sparks(random, at, PALETTE.harm, 30 * scale), passing(at, scale)] : [];
    }
    default:
      return [];
  }
}

/** A shimmer where someone was last seen, and another where they are now. */
function teleport({ placements, crewPlaces }: AnimationState, side: Side, id: string): VisualEffect[] {
  const member = findMember(side, id);
  const ends = [crewPlaces[side].get(id), member && deckToWindow(placements[member.aboard], member)];
  const { scale } = placements[side];
  return ends.flatMap((at) => (at ? shimmer(at, scale) : []));
}

function shimmer(at: Point, scale: number): VisualEffect {
  return {
    lifeMs: SHIMMER_MS,
    paint: (pen, progress) =>
      posed(pen, { ...at, scale, opacity: 1 - progress ** 2 }, () => {
        glow(pen, { x: 0, y: 0 }, 44, SYSTEM_COLOURS.teleporter, 1, 0.6);
        for (const ring of [-1, 0, 1])
          oval(pen, { x: 0, y: ring * 26 * progress }, 18, 6, { stroke: '#ffffff', lineWidth: 1.5 });
      }),
  };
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
