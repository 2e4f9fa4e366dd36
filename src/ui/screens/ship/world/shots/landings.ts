// What is seen where a shot ends.
import type { Landing, ShipEvent, ShotClass, Side } from '../../../../../sims/ship/schema';
import type { VisualEffect } from '../../../../render/visual-effects';
import { angleBetween, type Point, pointBetween, pointToward } from '../../../../render/geometry';
import { fireball, floatingText, shockwave, sparks } from '../../../../render/particles';
import { posed } from '../../../../render/pen/shapes';
import { gameSteps } from '../../../../render/world-frame';
import { PALETTE } from '../../../../theme/palette';
import { SIDE_COLOURS } from '../../../../theme/ship-colours';
import { fight } from '../../connection';
import { fullCombat } from '../../full-combat/loaded';
import { OPPONENTS, shieldInWindow } from '../placement';
import { ripple } from '../../../../art/hull/bubble';
import { landingPoint, reachToBubble } from './flights';
import { unaimedPoint } from './instant-shots';
import { dronePlace, muzzleInWindow, shotColour } from '../mounts';
import { PROJECTILES } from './projectiles';
import { paintBeam } from './shots';
import type { AnimationState } from '../animation-state';

const SPARK_REACH = { shield: 50, hull: 72 };
const FIREBALL_RADIUS = { least: 32, perDamage: 12 };
const WORDS_ABOVE = 26;
const MISS = { lifeMs: 450, distance: 900, veer: 0.3 };
const AFTERGLOW_MS = 220;

export function landingEffects(
  event: Extract<ShipEvent, Landing>,
  { placements, tracks, effects }: AnimationState,
): VisualEffect[] {
  // A collision is drawn as a missile's hit is.
  const shotClass = event.class === 'ram' || event.class === 'overload' ? 'missile' : event.class;
  const { side } = event;
  const { random } = effects;
  const { summary } = fight.current();
  const [placement, ship, track] = [placements[side], summary[side], tracks.get(event.shot)];
  const { scale } = placement;
  const colour = shotColour(shotClass, OPPONENTS[side]);
  const from = track?.from ?? muzzleInWindow(placements[OPPONENTS[side]], 0);
  const room = summary.rules.aiming
    ? landingPoint(placement, event.room, event.shot, shotClass)
    : unaimedPoint(placement, event.kind === 'hull_hit' ? event.hull + event.damage : ship.hull);
  const bubble = pointBetween(from, room, reachToBubble(from, room, placement));
  const say = (words: string, { x, y }: Point, tint: string) => {
    const at = { x, y: y - WORDS_ABOVE };
    return (
      (summary.rules.aiming && fullCombat()?.floatingWords(effects, words, at, tint)) || floatingText(words, at, tint)
    );
  };

  switch (event.kind) {
    case 'miss': {
      const at = track?.head ?? (ship.shields > 0 ? bubble : room);
      if (event.class === 'ram') return [say('DODGED', at, PALETTE.warn)];
      return [flyPast(shotClass, side, at, angleBetween(from, room) - MISS.veer, scale), say('MISS', at, PALETTE.warn)];
    }
    case 'shot_down': {
      const at = track?.head ?? bubble;
      return [
        afterglow(dronePlace(placements, ship, event.drone, gameSteps()), at, SIDE_COLOURS[side], scale * 0.5),
        fireball(random, at, FIREBALL_RADIUS.least * scale),
        say('SHOT DOWN', at, SIDE_COLOURS[side]),
      ];
    }
    case 'shield_hit': {
      const tint = event.class === 'ion' ? colour : SIDE_COLOURS[side];
      return [
        ripple(shieldInWindow(placement), bubble, tint),
        sparks(random, bubble, tint, SPARK_REACH.shield * scale),
        say('BLOCK', bubble, tint),
      ];
    }
    case 'hull_hit':
      return [
        ...(event.class === 'beam' && track ? [afterglow(from, room, colour, scale * 0.5)] : []),
        fireball(random, room, (FIREBALL_RADIUS.least + FIREBALL_RADIUS.perDamage * event.damage) * scale),
        sparks(random, room, PALETTE.warn, SPARK_REACH.hull * scale),
        say(`-${event.damage}`, room, PALETTE.text),
      ];
    default:
      return [
        shockwave(room, colour, SPARK_REACH.hull * scale),
        sparks(random, room, colour, SPARK_REACH.shield * scale),
      ];
  }
}

function afterglow(from: Point, to: Point, colour: string, scale: number): VisualEffect {
  return {
    lifeMs: AFTERGLOW_MS,
    paint: (pen, progress) => posed(pen, { opacity: 1 - progress }, () => paintBeam(pen, from, to, colour, scale)),
  };
}

function flyPast(shotClass: ShotClass, side: Side, at: Point, angle: number, scale: number): VisualEffect {
  const colour = shotColour(shotClass, OPPONENTS[side]);
  const distance = shotClass === 'bomb' ? 0 : MISS.distance * scale;
  const paint = PROJECTILES[shotClass === 'beam' ? 'laser' : shotClass];
  return {
    lifeMs: MISS.lifeMs,
    paint(pen, progress) {
      const pose = { ...pointToward(at, angle, distance * progress), angle, scale, opacity: 1 - progress };
      posed(pen, pose, () => paint(pen, colour, 60 + progress * 30));
    },
  };
}
