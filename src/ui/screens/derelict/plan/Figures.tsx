import { useState } from 'react';
import { ambientMs, idleMs } from '../../../render/ambient';
import type { DerelictSummary, RoomSummary } from '../../../../sims/derelict/summary';
import { lookOf, paintCreature, stampCreature } from '../../../art/creatures/paint-creature';
import { unitLookOf } from '../../../art/faces/figure-of';
import { paintOnPlan } from './camera';
import type { CameraGlide } from '../../../render/camera';
import { Drawing } from '../../../render/Drawing';
import { type Box, centreOf, FULL_TURN, ORIGIN, pointToward } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { type Pen, posed, ramp, shape } from '../../../render/pen/shapes';
import { useWorldFrame } from '../../../render/world-frame';
import { PALETTE } from '../../../theme/palette';
import { paintRoomsInSight } from './sight';
import { Walk } from './walk';

const MOST_SHOWN = 4;
/** Of a room's height. */
const MONSTER_WIDTHS = { small: 0.34, medium: 0.42, large: 0.54 };
/** In hundredths of the way from one room to the next. */
const TEAM = { spread: 16, crowdedSpread: 20, scale: 0.28, crowdedScale: 0.21, drop: 5 };
const STRIDE_MS = 50;

/** The team, and the creatures that it can see. */
export function Figures({ glide, summary }: { glide: CameraGlide; summary: DerelictSummary }) {
  const [walk] = useState(() => new Walk(summary));
  useWorldFrame((elapsedMs) => walk.advance(elapsedMs, summary));
  const paint = (pen: Pen) =>
    paintOnPlan(pen, glide.shown, () => {
      const { scale } = glide.shown;
      paintRoomsInSight(pen, glide.shown, summary, (_, box, room) => paintMonsters(pen, box, room));
      posed(pen, { x: walk.at.x * scale, y: walk.at.y * scale, scale: scale / 100 }, () =>
        paintTeam(pen, walk, summary),
      );
    });
  return <Drawing paint={paint} />;
}

function paintMonsters(pen: Pen, box: Box, { monsters }: RoomSummary): void {
  const shown = monsters?.slice(0, MOST_SHOWN) ?? [];
  const { x, y } = centreOf(box);
  const gap = Math.min(box.width * 0.36, (box.width * 0.86) / shown.length);
  shown.forEach((monster, index) => {
    const phaseMs = index * 900 + x * 7 + y * 3;
    const scale = Math.min(box.height * MONSTER_WIDTHS[monster.size], gap * (shown.length > 1 ? 1.25 : 2)) / 100;
    const angle = FULL_TURN / 4 + Math.sin((ambientMs() + phaseMs) / 1100) * 0.45;
    posed(pen, { x: x + (index - (shown.length - 1) / 2) * gap, y: y - 2, scale, angle }, () =>
      stampCreature(pen, lookOf({ ...monster, side: 'enemy' }), idleMs(phaseMs), null),
    );
  });
}

function paintTeam(pen: Pen, walk: Walk, { party }: DerelictSummary): void {
  const { isMoving, hasAim } = walk;
  const timeMs = ambientMs();
  const heading = walk.heading.value;
  const living = party.filter(({ health }) => health > 0);
  if (living.length === 0) return;
  glow(pen, ORIGIN, 85, PALETTE.ours, 0.22);
  if (isMoving || hasAim)
    posed(pen, { angle: heading + Math.sin(timeMs / 700) * 0.06 }, () =>
      shape(pen, 'M18 0 100-26V26Z', { fill: ramp(pen, [18, 0], [100, 0], ['#fff6d077', '#fff6d000']) }),
    );
  const [spread, scale] = living.length > 4 ? [TEAM.crowdedSpread, TEAM.crowdedScale] : [TEAM.spread, TEAM.scale];
  living.forEach((member, index) => {
    const { x, y } = pointToward(ORIGIN, heading + (index / living.length) * FULL_TURN, living.length > 1 ? spread : 0);
    const stride = Math.sin(walk.timeMs / STRIDE_MS + index * 2);
    const [look, weapon] = [unitLookOf({ ...member, side: 'player' }), member.weapon?.type ?? null];
    const glance = index > 0 && !isMoving ? Math.sin(timeMs / 1500 + index * 2) * 0.7 : 0;
    posed(pen, { x, y: y + TEAM.drop, scale, angle: heading + glance }, () =>
      isMoving ? paintCreature(pen, look, { stride, timeMs, weapon }) : stampCreature(pen, look, idleMs(0), weapon),
    );
  });
}
