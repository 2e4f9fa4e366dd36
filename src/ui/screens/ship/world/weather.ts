// Each hazard's sky, painted once, and the little of it that moves.
import { range } from '../../../../kernel/lists';
import { FLARE_WARNING_STEPS } from '../../../../sims/ship/combat/hazards';
import type { HazardLook } from '../../../../sims/ship/schema';
import type { FightSummary } from '../../../../sims/ship/view/summary';
import type { VisualEffect } from '../../../render/visual-effects';
import type { Point, Size } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import type { PicturePainter } from '../../../render/Picture';
import { noise } from '../../../render/scatter';
import { disc, faded, lineThrough, type Pen, rectangle } from '../../../render/pen/shapes';
import { paintSpace } from '../../../art/space';
import { drawSprite, makeSprite } from '../../../render/sprite';
import { allowsFlashes, allowsMotion } from '../../../theme/comfort';
import { paintRock } from './shots/projectiles';
import { paintOpenSpace, windowSize } from './open-space';

const SUN = { light: '#ff7a2f', limb: '#ffb347', core: '#a8401a' };
const FLARE = { lifeMs: 700, opacity: 0.5 };
const LIGHTNING = { everySteps: 130, steps: 22, colour: '#c9d8ff' };
const DRIFTING_ROCKS = 7;
/** Clouds have no edges, so they are painted small and stretched. */
const CLOUD_PIXELS_PER_UNIT = 0.25;

export const BACKDROPS: Record<HazardLook, PicturePainter> = {
  none: paintOpenSpace,
  asteroid_field(pen, size) {
    paintSpace(pen, size, 'rocks');
    paintClouds(pen, size, ['#5c4a35'], 14);
    for (const rock of range(130))
      paintRock(pen, scattered(size, rock), 0.2 + noise(rock + 0.7) ** 6 * 3, rock, 0.25 + rock / 320);
  },
  solar_flare(pen, size) {
    const { radius, ...centre } = sunOf(size);
    paintSpace(pen, size, 'sun');
    glow(pen, centre, radius * 2.8, SUN.light, 0.9);
    for (const tongue of range(60)) {
      const angle = -noise(tongue) * Math.PI;
      glow(
        pen,
        { x: centre.x + Math.cos(angle) * radius, y: centre.y + Math.sin(angle) * radius },
        radius * (0.05 + 0.13 * noise(tongue + 0.5)),
        SUN.light,
        0.5,
      );
    }
    const fill = pen.createRadialGradient(centre.x, centre.y, radius * 0.7, centre.x, centre.y, radius);
    fill.addColorStop(0, SUN.core);
    fill.addColorStop(1, SUN.limb);
    disc(pen, centre, radius, { fill });
  },
  nebula(pen, size) {
    paintSpace(pen, size, 'nebula');
    paintClouds(pen, size, ['#7a2f8f', '#b0407a', '#3a2f9f'], 70);
  },
  ion_storm(pen, size) {
    paintSpace(pen, size, 'storm');
    paintClouds(pen, size, ['#1f4fbf', '#1f7f9f', '#3a2f9f'], 55);
  },
};

export function paintWeather(pen: Pen, look: HazardLook, { stepsToFlare }: FightSummary, steps: number): void {
  const size = windowSize();
  if (look === 'asteroid_field') {
    const drift = allowsMotion() ? steps : 0;
    for (const rock of range(DRIFTING_ROCKS)) {
      const across = (noise(rock) + drift * (0.0002 + rock * 0.00005)) % 1;
      // They pass above and below the ships, and are never mistaken for one that will hit.
      const at = {
        x: size.width * (1.05 - across * 1.1),
        y: size.height * ((rock % 2 ? 0.1 : 0.6) + noise(rock + 9) * 0.07),
      };
      paintRock(pen, at, 0.5 + rock * 0.13, drift * 0.004 * (rock - 3), 0.8);
    }
  }
  if (look === 'ion_storm' && allowsFlashes()) paintLightning(pen, size, steps);
  if (stepsToFlare === null) return;
  const { x, y, radius } = sunOf(size);
  const swell = 1 - stepsToFlare / FLARE_WARNING_STEPS;
  glow(
    pen,
    { x, y: y - radius },
    radius * (0.15 + 0.25 * swell),
    SUN.limb,
    0.5 + swell * 0.4 + 0.1 * Math.sin(steps * 0.2),
    1.8,
  );
}

export function flareFlash(): VisualEffect {
  return {
    lifeMs: FLARE.lifeMs,
    isFlash: true,
    paint: (pen, progress) =>
      rectangle(pen, { x: 0, y: 0, ...windowSize() }, { fill: faded(SUN.limb, FLARE.opacity * (1 - progress) ** 2) }),
  };
}

function paintLightning(pen: Pen, { width, height }: Size, steps: number): void {
  const strike = Math.floor(steps / LIGHTNING.everySteps);
  const left = 1 - (steps % LIGHTNING.everySteps) / LIGHTNING.steps;
  if (left <= 0) return;
  const [x, y] = [width * noise(strike) * 0.75, height * (strike % 2 ? 0.14 : 0.56)];
  const fork = range(14).map((kink) => ({
    x: x + kink * width * 0.02,
    y: y + (noise(strike * 14 + kink) - 0.5) * height * 0.06,
  }));
  lineThrough(pen, fork, faded('#5f8bff', left * 0.4), 7);
  lineThrough(pen, fork, faded(LIGHTNING.colour, left), 1.8);
}

function paintClouds(pen: Pen, size: Size, colours: string[], count: number): void {
  const clouds = makeSprite({ x: 0, y: 0, ...size }, CLOUD_PIXELS_PER_UNIT, (small) => {
    for (const cloud of range(count)) {
      const colour = colours[cloud % colours.length];
      if (colour)
        glow(small, scattered(size, cloud), size.width * (0.04 + 0.12 * noise(cloud + 0.3)), colour, 0.26, 1.8);
    }
  });
  drawSprite(pen, clouds);
}

function scattered({ width, height }: Size, seed: number): Point {
  return { x: width * noise(seed + 0.1), y: height * noise(seed * 1.7 + 50) };
}

function sunOf({ width, height }: Size): Point & { radius: number } {
  const radius = width * 0.3;
  return { x: width * 0.56, y: height * 0.68 + radius, radius };
}
