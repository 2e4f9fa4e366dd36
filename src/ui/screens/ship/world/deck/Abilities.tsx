// The crew's abilities, as they are seen and heard aboard one ship.
import { stepsIn } from '../../../../../kernel/contract';
import { range } from '../../../../../kernel/lists';
import type { AbilityLook, CrewAbility } from '../../../../../sims/ship/modifiers/crew-ability';
import type { ShipEvent, ShipSpec, Side } from '../../../../../sims/ship/schema';
import { isNoticed } from '../../../../../sims/ship/systems/sensors';
import type { CrewSummary } from '../../../../../sims/ship/view/summary';
import { onDeck } from '../../../../art/hull/hull-shape';
import { playVoices } from '../../../../audio/synth';
import { Drawing } from '../../../../render/Drawing';
import { type Box, FULL_TURN, grown, type Point } from '../../../../render/geometry';
import { shockwave, sparks } from '../../../../render/particles';
import { glow } from '../../../../render/pen/glow';
import { faded, INK, lineThrough, type Pen, posed, rectangle, segment, shape } from '../../../../render/pen/shapes';
import { noise } from '../../../../render/scatter';
import type { VisualEffect } from '../../../../render/visual-effects';
import { gameSteps } from '../../../../render/world-frame';
import { fight, useFightEvents } from '../../connection';
import { ABILITY_LOOKS } from '../../hud/crew/ability-looks';
import { floatingWords } from '../shots/labels';
import type { AnimationState } from '../animation-state';
import { deckToWindow, type Placement, SIDES } from '../placement';
import { placeOf } from './crew-places';
import { systemOf } from './room-state';

const RING_RADIUS = 18;
const BLOCK = { length: 11, gap: 2, thickness: 7 };
const STREAK_MS = 450;
const WORDS_ABOVE = 26;

export default function Abilities({ placement, animations }: { placement: Placement; animations: AnimationState }) {
  useFightEvents(({ event }) => {
    if (event.kind === 'crew_ability_used' && event.aboard === placement.side) announce(event, placement, animations);
  });
  return <Drawing paint={(pen) => paintAbilities(pen, placement)} />;
}

function announce(
  event: Extract<ShipEvent, { kind: 'crew_ability_used' }>,
  placement: Placement,
  { effects, crewPlaces }: AnimationState,
): void {
  const { summary, setup } = fight.current();
  const crew = SIDES.flatMap((side) => summary[side].crew ?? []);
  const user = crew.find(({ id }) => id === event.crew);
  const ability = user && abilityOf(setup[event.side], user.species);
  if (!ability || !isNoticed(event, summary.player.sensors)) return;
  const { colour, voices } = ABILITY_LOOKS[ability.look];
  const { scale } = placement;
  const at = deckToWindow(placement, placeOf(user));
  // Where they were last drawn, which for a lunge is where it began.
  const from = crewPlaces[event.side].get(user.id) ?? at;
  playVoices(voices);
  const seen = [
    shockwave(at, colour, (ability.reach === 'nearby' ? 110 : 55) * scale),
    floatingWords(effects, ability.name.toUpperCase(), { x: at.x, y: at.y - WORDS_ABOVE }, colour),
  ];
  for (const target of crew.filter((other) => other !== user && event.targets.includes(other.id))) {
    const to = deckToWindow(placement, placeOf(target));
    seen.push(streak(from, to, colour, scale), sparks(effects.random, to, colour, 30 * scale));
  }
  // One that is used in a pause must not hang over the deck until the fight goes on.
  effects.add(...seen.map((effect) => ({ ...effect, delayMs: 1 })));
}

function streak(from: Point, to: Point, colour: string, scale: number): VisualEffect {
  return {
    lifeMs: STREAK_MS,
    paint: (pen, progress) => segment(pen, from, to, faded(colour, 1 - progress), 6 * scale * (1 - progress)),
  };
}

function paintAbilities(pen: Pen, { side, deck }: Placement): void {
  const [ship, steps] = [fight.current().summary[side], gameSteps()];
  for (const room of deck.rooms) {
    if (ship.rooms[room.index]?.isSealed) paintSeal(pen, onDeck(deck, room));
    if (systemOf(ship, room.system)?.freePower) paintCurrent(pen, onDeck(deck, room), steps);
  }
}

export function paintBoosts(pen: Pen, { deck }: Placement, side: Side, member: CrewSummary): void {
  member.boosts.forEach(({ species, stepsLeft }, layer) => {
    const ability = abilityOf(fight.current().setup[side], species);
    if (!ability) return;
    const share = Math.min(1, stepsLeft / stepsIn(ability.seconds ?? 1));
    paintBoost(pen, onDeck(deck, placeOf(member)), ability.look, share, layer, gameSteps());
  });
}

/** A ring that runs down, and the ability's mark beside it. */
function paintBoost(pen: Pen, at: Point, look: AbilityLook, share: number, layer: number, steps: number): void {
  const { colour, mark } = ABILITY_LOOKS[look];
  glow(pen, at, 30, colour, 0.5);
  pen.beginPath();
  pen.arc(at.x, at.y, RING_RADIUS + layer * 3, -FULL_TURN / 4, (share - 0.25) * FULL_TURN);
  pen.strokeStyle = colour;
  pen.lineWidth = 2.2;
  pen.stroke();
  const angle = look === 'overclock' ? steps * 0.12 : 0;
  posed(pen, { x: at.x + (layer % 2 ? -16 : 16), y: at.y - 16, scale: 0.65, angle }, () =>
    shape(pen, mark, { fill: colour, stroke: INK, lineWidth: 1 }),
  );
}

/** Blocks of stone, all the way round. */
function paintSeal(pen: Pen, box: Box): void {
  const { colour } = ABILITY_LOOKS.seal;
  const wall = grown(box, -2);
  rectangle(pen, wall, { fill: faded(colour, 0.12), stroke: INK, lineWidth: BLOCK.thickness + 2 });
  pen.setLineDash([BLOCK.length, BLOCK.gap]);
  rectangle(pen, wall, { stroke: colour, lineWidth: BLOCK.thickness });
  pen.setLineDash([]);
}

/** Current crawls along the top and bottom walls. */
function paintCurrent(pen: Pen, { x, y, width, height }: Box, steps: number): void {
  const jolt = Math.floor(steps / 8) * 13;
  const kinks = Math.round(width / 7);
  for (const edge of [y + 6, y + height - 6]) {
    const points = range(kinks + 1).map((kink) => ({
      x: x + 4 + ((width - 8) * kink) / kinks,
      y: edge + 6 * (noise(jolt + kink + edge) - 0.5),
    }));
    lineThrough(pen, points, ABILITY_LOOKS.power.colour, 1.5);
  }
}

function abilityOf({ crew }: ShipSpec, species: string): CrewAbility | undefined {
  return crew.find((member) => member.species.id === species)?.species.ability;
}
