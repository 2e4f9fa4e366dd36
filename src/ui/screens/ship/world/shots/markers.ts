// The truth where it happens: what is aimed at each room, the odds, and what is about to land. In window pixels.
import { STEPS_PER_SECOND } from '../../../../../kernel/contract';
import { itemAt } from '../../../../../kernel/lists';
import { type DeckRoom, findRoom } from '../../../../../sims/ship/state/deck';
import type { ShotClass } from '../../../../../sims/ship/schema';
import type { FightSummary, ShipSummary, WeaponSummary } from '../../../../../sims/ship/view/summary';
import { plannedHits, roomsReached } from '../../../../../sims/ship/view/preview';
import { centreOf, ORIGIN } from '../../../../render/geometry';
import { disc, faded, INK, lineThrough, type Pen, posed, rectangle } from '../../../../render/pen/shapes';
import { stamp, stampShape, within } from '../../../../render/stamp';
import { secondsIn } from '../../../../shell/game/clock';
import { PALETTE } from '../../../../theme/palette';
import { useSelection } from '../../selection';
import { DISPLAYS } from '../../systems/all';
import { type Placement, type Placements, deckToWindow, OPPONENTS } from '../placement';
import { roomCentre } from './flights';
import { shotColour } from '../mounts';
import { oddsWords } from './odds-words';
import { evasionWords } from '../readouts';
import { ordersFor, useHoveredRoom } from '../deck/room-orders';

const RETICLE = 'M22 0A22 22 0 1 0-22 0 22 22 0 1 0 22 0M17 0H30M-17 0H-30M0 17V30M0-17V-30';
const MARK = { radius: 5, gap: 13, below: 31 };
const COUNTDOWN_RADIUS = 34;
const SHOT_NAMES: Record<ShotClass, string> = {
  laser: 'Laser',
  ion: 'Ion',
  flak: 'Flak',
  missile: 'Missile',
  bomb: 'Bomb',
  beam: 'Beam',
  asteroid: 'Asteroid',
};

/** Words about a room. */
export interface RoomTag {
  placement: Placement;
  room: DeckRoom;
  words: string;
  colour: string;
  /** How far its reticle or ring reaches from the room's middle, in hull units. */
  markRadius: number;
}

/** Returns the tags that go with them. Those that last come first, so that a passing shot's does not move them. */
export function paintMarkers(pen: Pen, placements: Placements, summary: FightSummary): RoomTag[] {
  return [
    ...evasionTags(placements.player, summary.player),
    ...markTargets(pen, placements.enemy, summary),
    ...markCountdowns(pen, placements.enemy, summary),
    ...Object.values(placements).flatMap((placement) => systemTags(placement, summary[placement.side])),
    ...markThreats(pen, placements.player, summary),
  ];
}

function evasionTags(placement: Placement, ship: ShipSummary): RoomTag[] {
  const room = findRoom(placement.deck, 'engines');
  return room ? [{ placement, room, words: evasionWords(ship), colour: DISPLAYS.engines.colour, markRadius: 0 }] : [];
}

function systemTags(placement: Placement, ship: ShipSummary): RoomTag[] {
  return placement.deck.rooms.flatMap((room) => {
    const display = room.system && DISPLAYS[room.system];
    const words = display?.paint.tag?.(ship);
    return display && words ? { placement, room, words, colour: display.colour, markRadius: 0 } : [];
  });
}

/** Our targets, as they would be after a click on the room under the pointer. */
function markTargets(pen: Pen, placement: Placement, { player, enemy }: FightSummary): RoomTag[] {
  const hovered = useHoveredRoom.getState().room;
  const orders = hovered ? ordersFor(useSelection.getState().selection, 'enemy', hovered) : [];
  const aims = typeof orders === 'string' ? [] : orders.filter((order) => order.kind === 'target');
  const weapons = player.weapons.map((weapon, slot) => {
    const aim = aims.find((order) => order.slot === slot);
    return aim ? { ...weapon, target: aim.room, to: aim.to } : weapon;
  });
  const hits = plannedHits(weapons, enemy, placement.deck);
  const isSplit = new Set(weapons.flatMap(({ target }) => target ?? [])).size > 1;
  return placement.deck.rooms.flatMap((room) => {
    const aimed = player.weapons.filter(({ target }) => target === room.id);
    const coming = weapons.filter(({ target }) => target === room.id);
    // A room that a click would take every weapon from keeps its reticle until then.
    if (coming.length === 0 && aimed.length > 0) paintReticle(pen, placement, room, PALETTE.warn, aimed);
    if (coming.length === 0) return [];
    const colour = coming.length > aimed.length ? PALETTE.text : PALETTE.warn;
    paintReticle(pen, placement, room, colour, coming);
    const own = hits.filter(({ weapon }) => coming.includes(weapon));
    return reticleTag(placement, room, oddsWords(own, isSplit && room.id !== hovered?.id), colour);
  });
}

/** The next shot to land on each of our rooms, and the enemy's targets if Sensors show them. */
function markThreats(pen: Pen, placement: Placement, { shots, enemy }: FightSummary): RoomTag[] {
  return placement.deck.rooms.flatMap((room) => {
    const aimed = enemy.weapons.filter(({ target }) => target === room.id);
    const incoming = shots
      .filter((shot) => shot.at === 'player' && shot.rooms[0] === room.id && shot.stepsToImpact > 0)
      .toSorted((a, b) => a.stepsToImpact - b.stepsToImpact);
    const [next] = incoming;
    if (next || aimed.length > 0)
      paintReticle(pen, placement, room, next ? PALETTE.harm : faded(PALETTE.theirs, 0.6), aimed);
    if (!next) return [];
    const more = incoming.length > 1 ? ` +${incoming.length - 1}` : '';
    const name = next.from?.mount === 'artillery' ? 'Shell' : SHOT_NAMES[next.class];
    return reticleTag(placement, room, `${name}${more} · ${seconds(next.stepsToImpact)}`, PALETTE.harm);
  });
}

/** A ring round each room that is counting down, which fills as the time runs out. */
function markCountdowns(pen: Pen, placement: Placement, { threats }: FightSummary): RoomTag[] {
  return threats.flatMap(({ name, room: id, status, stepsLeft, steps }) => {
    const room = findRoom(placement.deck, id);
    if (!room || status === 'stopped') return [];
    const centre = roomCentre(placement, id);
    const radius = COUNTDOWN_RADIUS * placement.scale;
    const colour = status === 'held' ? PALETTE.warn : PALETTE.harm;
    disc(pen, centre, radius, { stroke: colour, lineWidth: 2.5 });
    disc(pen, centre, radius * (1 - stepsLeft / steps), { fill: faded(colour, 0.35) });
    return { placement, room, words: `${name} · ${secondsIn(stepsLeft)}`, colour, markRadius: COUNTDOWN_RADIUS };
  });
}

/** With a mark for each weapon, which fills as it charges, and the rooms that a beam or a chain will reach. */
function paintReticle(pen: Pen, placement: Placement, room: DeckRoom, colour: string, weapons: WeaponSummary[]): void {
  const { deck, scale, side } = placement;
  for (const weapon of weapons) {
    const reached = roomsReached(weapon, deck).map((index) => deckToWindow(placement, itemAt(deck.rooms, index)));
    if (reached.length < 2) continue;
    const tint = weapon.chain ? PALETTE.ion : colour;
    // The tint may be faded already.
    posed(pen, { opacity: 0.2 }, () => reached.forEach((box) => rectangle(pen, box, { fill: tint })));
    lineThrough(pen, reached.map(centreOf), tint, 2);
    for (const box of reached.slice(1)) disc(pen, centreOf(box), 5 * scale, { fill: tint, stroke: INK });
  }
  posed(pen, { ...roomCentre(placement, room.id), scale }, () => {
    stampShape(pen, RETICLE, within(31), { stroke: colour, lineWidth: 2.2 });
    weapons.forEach((weapon, index) => {
      const at = { x: (index - (weapons.length - 1) / 2) * MARK.gap, y: MARK.below };
      const tint = shotColour(weapon.class, OPPONENTS[side]);
      const radius = Math.round(MARK.radius * (weapon.charge ?? 0) * 2) / 2;
      posed(pen, at, () =>
        stamp(pen, `mark ${tint} ${radius}`, within(MARK.radius + 1), (own) => {
          disc(own, ORIGIN, MARK.radius, { fill: INK, stroke: tint, lineWidth: 1.5 });
          disc(own, ORIGIN, radius, { fill: tint });
        }),
      );
    });
  });
}

function reticleTag(placement: Placement, room: DeckRoom, words: string, colour: string): RoomTag {
  return { placement, room, words, colour, markRadius: MARK.below + MARK.radius };
}

function seconds(steps: number): string {
  return `${(steps / STEPS_PER_SECOND).toFixed(1)} s`;
}
