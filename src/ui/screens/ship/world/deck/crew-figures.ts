// The crew aboard one ship, in hull units.
import { findRoom } from '../../../../../sims/ship/state/deck';
import type { Side } from '../../../../../sims/ship/schema';
import type { CrewSummary } from '../../../../../sims/ship/view/summary';
import { eased, Tween } from '../../../../render/tween';
import { paintFigure } from '../../../../art/figures';
import { angleBetween, centreOf, type Point } from '../../../../render/geometry';
import { disc, meter, type Pen, posed } from '../../../../render/pen/shapes';
import { stamp, within } from '../../../../render/stamp';
import { gameSteps } from '../../../../render/world-frame';
import { PALETTE } from '../../../../theme/palette';
import { fight } from '../../connection';
import { fullCombat } from '../../full-combat/loaded';
import { crewFigure } from '../../hud/crew/crew-figure';
import { type Placement, deckToWindow, SIDES } from '../placement';
import { opponentOf, placeOf } from './crew-places';
import { onDeck } from '../../../../art/hull/hull-shape';
import type { AnimationState } from '../animation-state';
import { paintRoutes } from './route';
import { TASK_PAINTERS } from './tasks';
import { loadedDisplays } from '../../systems/shown';

const TURN = eased(60);
const STRIDE_RADIANS_PER_STEP = 0.35;
/** On each side of standing still. */
const STRIDE_POSES = 3;
const SIZE = 1.12;
const FIGURE_BOX = within(19);
const HEALTH_BAR = { width: 24, height: 3, above: 19, lowShare: 0.35 };

/** Turns everyone toward what they are busy with, and notes where they are. */
export function moveCrew({ placements, crewPlaces, headings }: AnimationState, elapsedMs: number): void {
  const { summary } = fight.current();
  for (const side of SIDES)
    for (const member of summary[side].crew ?? []) {
      const [placement, place] = [placements[member.aboard], placeOf(member)];
      crewPlaces[side].set(member.id, deckToWindow(placement, place));
      const heading = headings[side].get(member.id) ?? new Tween(0, TURN);
      headings[side].set(member.id, heading);
      const focus = focusOf(member, placement);
      if (focus) heading.turnTo(angleBetween(place, focus), elapsedMs);
    }
}

export function paintCrew(
  pen: Pen,
  placement: Placement,
  { headings }: AnimationState,
  isWanted: (member: CrewSummary) => boolean,
): void {
  const { summary } = fight.current();
  for (const side of SIDES) {
    const crew = summary[side].crew?.filter((member) => member.aboard === placement.side && isWanted(member)) ?? [];
    if (side === 'player' && !summary.ending) paintRoutes(pen, placement, crew);
    for (const member of crew) {
      if (!summary.ending) fullCombat()?.paintBoosts(pen, placement, side, member);
      paintMember(pen, placement, side, member, headings[side].get(member.id)?.value);
    }
  }
}

function paintMember(pen: Pen, placement: Placement, side: Side, member: CrewSummary, heading = 0): void {
  const figure = crewFigure(fight.current().setup, side, member.number);
  const { body, skin, hair, suit } = figure;
  const at = onDeck(placement.deck, placeOf(member));
  const steps = gameSteps() + member.number * 7;
  const isStill = ['idle', 'manning', 'healing', 'stunned'].includes(member.task);
  const stride = isStill ? 0 : Math.round(Math.sin(steps * STRIDE_RADIANS_PER_STEP) * STRIDE_POSES) / STRIDE_POSES;
  if (side !== placement.side)
    disc(pen, at, 16, { stroke: side === 'enemy' ? PALETTE.harm : PALETTE.ours, lineWidth: 1.5 });
  posed(pen, { ...at, angle: heading, scale: SIZE }, () => {
    stamp(pen, `${body} ${skin} ${hair} ${suit} ${stride}`, FIGURE_BOX, (own) =>
      paintFigure(own, figure, suit, stride),
    );
    TASK_PAINTERS[member.task]?.(pen, steps);
  });
  posed(pen, at, () => loadedDisplays().forEach((display) => display.paint.crew?.(pen, member, steps)));
  paintHealth(pen, at, member.health / member.maxHealth, side, placement.facing);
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
