import { useState } from 'react';
import { findRoom } from '../../../../../sims/ship/state/deck';
import type { Side } from '../../../../../sims/ship/schema';
import type { CrewSummary } from '../../../../../sims/ship/view/summary';
import { eased, Tween } from '../../../../render/tween';
import { Drawing } from '../../../../render/Drawing';
import { paintFigure } from '../../../../art/figures';
import { angleBetween, centreOf, type Point } from '../../../../render/geometry';
import { disc, meter, type Pen, posed } from '../../../../render/pen/shapes';
import { stamp, within } from '../../../../render/stamp';
import { gameSteps, useWorldFrame } from '../../../../render/world-frame';
import { PALETTE } from '../../../../theme/palette';
import { fight } from '../../connection';
import { crewFigure } from '../../hud/crew/crew-figure';
import { type Placement, deckToWindow } from '../placement';
import { findMember, opponentOf, placeOf } from './crew-places';
import { onDeck } from '../../../../art/hull/hull-shape';
import type { AnimationState } from '../animation-state';
import { TASK_PAINTERS } from './tasks';
import { loadedDisplays } from '../../systems/shown';

const TURN = eased(60);
const STRIDE_RADIANS_PER_STEP = 0.35;
/** On each side of standing still. */
const STRIDE_POSES = 3;
const SIZE = 1.12;
const FIGURE_BOX = within(19);
const HEALTH_BAR = { width: 24, height: 3, above: 19, lowShare: 0.35 };

interface CrewFigureProps {
  /** The ship that they are aboard. */
  placement: Placement;
  side: Side;
  id: string;
  animations: AnimationState;
}

export function CrewFigure({ placement, side, id, animations }: CrewFigureProps) {
  const [heading] = useState(() => new Tween(0, TURN));

  useWorldFrame((elapsedMs) => {
    const member = findMember(side, id);
    if (member?.aboard !== placement.side) return;
    const place = placeOf(member);
    animations.crewPlaces[side].set(id, deckToWindow(placement, place));
    const focus = focusOf(member, placement);
    if (focus) heading.turnTo(angleBetween(place, focus), elapsedMs);
  });

  function paint(pen: Pen): void {
    const member = findMember(side, id);
    if (member?.aboard !== placement.side) return;
    const figure = crewFigure(fight.current().setup, side, member.number);
    const { body, skin, hair, suit } = figure;
    const at = onDeck(placement.deck, placeOf(member));
    const steps = gameSteps() + member.number * 7;
    const isStill = ['idle', 'manning', 'healing', 'stunned'].includes(member.task);
    const stride = isStill ? 0 : Math.round(Math.sin(steps * STRIDE_RADIANS_PER_STEP) * STRIDE_POSES) / STRIDE_POSES;
    if (side !== placement.side)
      disc(pen, at, 16, { stroke: side === 'enemy' ? PALETTE.harm : PALETTE.ours, lineWidth: 1.5 });
    posed(pen, { ...at, angle: heading.value, scale: SIZE }, () => {
      stamp(pen, `${body} ${skin} ${hair} ${suit} ${stride}`, FIGURE_BOX, (own) =>
        paintFigure(own, figure, suit, stride),
      );
      TASK_PAINTERS[member.task]?.(pen, steps);
    });
    posed(pen, at, () => loadedDisplays().forEach((display) => display.paint.crew?.(pen, member, steps)));
    paintHealth(pen, at, member.health / member.maxHealth, side, placement.facing);
  }

  return <Drawing paint={paint} />;
}

/** In tiles: what someone turns to look at. */
function focusOf(member: CrewSummary, { deck }: Placement): Point | undefined {
  if (member.route[0] || member.task === 'idle') return member.route[0];
  const [opponent, room] = [opponentOf(member), findRoom(deck, member.room)];
  return opponent ? placeOf(opponent) : room && centreOf(room);
}

function paintHealth(pen: Pen, { x, y }: Point, share: number, side: Side, facing: number): void {
  if (share >= 1) return;
  const { width, height, above, lowShare } = HEALTH_BAR;
  const well = side === 'player' ? PALETTE.power : PALETTE.theirs;
  posed(pen, { x, y, facing }, () =>
    meter(pen, { x: -width / 2, y: -above, width, height }, share, share < lowShare ? PALETTE.harm : well),
  );
}
