import { range } from '../../kernel/lists';
import type { Random } from '../../kernel/random';
import { allowsFlashes } from '../theme/comfort';
import type { VisualEffect } from './visual-effects';
import { easeOut, FULL_TURN, type Point, pointToward } from './geometry';
import { glow } from './pen/glow';
import { anyBetween } from './scatter';
import { disc, segment } from './pen/shapes';
import { label } from './pen/text';

const SPARKS = { lifeMs: 520, count: 18 };
const FIREBALL = { lifeMs: 750, puffs: 6, colours: ['#ff5a1f', '#ff9d3c', '#ffd873'] };
const SHOCKWAVE_MS = 900;
const FLOATING_TEXT = { lifeMs: 1100, rise: 30, size: 18 };

export function sparks(random: Random, at: Point, colour: string, reach: number): VisualEffect {
  const rays = range(SPARKS.count).map(() => ({
    angle: random.next() * FULL_TURN,
    length: reach * anyBetween(random, 0.4, 1.3),
    stroke: random.pick([colour, '#ffffff']),
  }));
  return {
    lifeMs: SPARKS.lifeMs,
    paint(pen, progress) {
      if (allowsFlashes()) glow(pen, at, reach * 0.9, colour, (1 - progress) ** 2);
      pen.globalAlpha = 1 - progress ** 2;
      for (const { angle, length, stroke } of rays) {
        const head = pointToward(at, angle, length * easeOut(progress));
        const tail = pointToward(head, angle, -length * 0.3 * (1 - progress));
        segment(pen, tail, head, stroke, 1.8);
      }
    },
  };
}

export function fireball(random: Random, at: Point, radius: number): VisualEffect {
  const puffs = range(FIREBALL.puffs).map(() => ({
    angle: random.next() * FULL_TURN,
    drift: radius * anyBetween(random, 0.2, 0.6),
    colour: random.pick(FIREBALL.colours),
  }));
  return {
    lifeMs: FIREBALL.lifeMs,
    isFlash: true,
    paint(pen, progress) {
      const swell = 0.4 + 0.6 * easeOut(progress);
      for (const { angle, drift, colour } of puffs) {
        glow(pen, pointToward(at, angle, drift * swell), radius * 0.7 * swell, colour, 1 - progress);
      }
      glow(pen, at, radius * 0.6, '#ffffff', 1 - progress * 2);
    },
  };
}

export function shockwave(at: Point, colour: string, radius: number): VisualEffect {
  return {
    lifeMs: SHOCKWAVE_MS,
    paint(pen, progress) {
      pen.globalAlpha = (1 - progress) ** 2;
      disc(pen, at, radius * easeOut(progress), { stroke: colour, lineWidth: 1 + 7 * (1 - progress) });
    },
  };
}

export function floatingText(words: string, { x, y }: Point, colour: string): VisualEffect {
  return {
    lifeMs: FLOATING_TEXT.lifeMs,
    paint(pen, progress) {
      pen.globalAlpha = 1 - progress ** 4;
      label(pen, words, { x, y: y - FLOATING_TEXT.rise * easeOut(progress) }, colour, FLOATING_TEXT.size);
    },
  };
}
