import { range } from '../../../../kernel/lists';
import type { Random } from '../../../../kernel/random';
import { attackOf, GOAL_LINE, HALF_LENGTH } from '../../../../sims/hockey/physics/rink';
import type { MatchEvent } from '../../../../sims/hockey/schema';
import type { MatchSummary } from '../../../../sims/hockey/summary';
import { type Camera, toWindow } from '../../../render/camera';
import type { VisualEffect } from '../../../render/visual-effects';
import { easeOut, FULL_TURN, ORIGIN, type Point, pointToward } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { shockwave } from '../../../render/particles';
import { anyBetween } from '../../../render/scatter';
import { disc, INK, posed, shape } from '../../../render/pen/shapes';
import { tag } from '../../../render/pen/text';
import type { Kits } from './kits';

const GOAL_LIGHT = { lifeMs: 2400, turns: 4, colour: '#ff3347', beyondBoards: 3.6 };
const BEAMS = 'M0 0 13-4A13.6 13.6 0 0 1 13 4ZM0 0-13-4A13.6 13.6 0 0 0-13 4Z';
const SNOW = { lifeMs: 550, flakes: 14, feet: 7 };
const MARK = { lifeMs: 1000, above: 24, rise: 14 };
const POST_COLOUR = '#ffd25e';

interface Setting {
  summary: MatchSummary;
  camera: Camera;
  kits: Kits;
  random: Random;
}

export function effectsOf(event: MatchEvent, { summary, camera, kits, random }: Setting): VisualEffect[] {
  const placeOf = (player: string) => toWindow(camera, summary.bodies.find(({ id }) => id === player) ?? summary.puck);
  if (event.kind === 'check') return [snow(random, placeOf(event.on), camera.scale)];
  if (event.kind === 'save') return [mark('SAVE', placeOf(event.player), kits[event.team].text)];
  if (event.kind === 'post') {
    const net = toWindow(camera, { x: Math.sign(summary.puck.x) * GOAL_LINE, y: 0 });
    return [shockwave(net, POST_COLOUR, 7 * camera.scale), mark('POST', net, POST_COLOUR)];
  }
  if (event.kind !== 'goal') return [];
  const atEnd = (feet: number) => toWindow(camera, { x: attackOf(event.team) * feet, y: 0 });
  return [
    shockwave(atEnd(GOAL_LINE), kits[event.team].jersey, 22 * camera.scale),
    goalLight(atEnd(HALF_LENGTH + GOAL_LIGHT.beyondBoards), camera.scale),
  ];
}

function goalLight(at: Point, scale: number): VisualEffect {
  const { lifeMs, turns, colour } = GOAL_LIGHT;
  return {
    lifeMs,
    isFlash: true,
    paint: (pen, progress) =>
      posed(pen, { ...at, scale, angle: progress * turns * FULL_TURN, opacity: 1 - progress ** 6 }, () => {
        shape(pen, BEAMS, { fill: `${colour}55` });
        glow(pen, ORIGIN, 8, colour);
        disc(pen, ORIGIN, 1.6, { fill: colour, stroke: INK, lineWidth: 0.3 });
        disc(pen, ORIGIN, 0.7, { fill: '#ffe3e0' });
      }),
  };
}

function snow(random: Random, at: Point, scale: number): VisualEffect {
  const flakes = range(SNOW.flakes).map(() => ({
    angle: random.next() * FULL_TURN,
    reach: anyBetween(random, 0.4, 1) * SNOW.feet * scale,
  }));
  return {
    lifeMs: SNOW.lifeMs,
    paint(pen, progress) {
      for (const { angle, reach } of flakes) {
        const flake = pointToward(at, angle, reach * easeOut(progress));
        disc(pen, flake, scale * 0.55 * (1 - progress), { fill: '#ffffff', stroke: '#8fb2d4' });
      }
    },
  };
}

function mark(words: string, { x, y }: Point, colour: string): VisualEffect {
  return {
    lifeMs: MARK.lifeMs,
    paint(pen, progress) {
      pen.globalAlpha = 1 - progress ** 4;
      tag(pen, words, { x, y: y - MARK.above - MARK.rise * easeOut(progress) }, colour);
    },
  };
}
