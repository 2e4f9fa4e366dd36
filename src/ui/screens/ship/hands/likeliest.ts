// Which rooms could take what the player has picked up, and which of them they most likely want.
import { deckOf } from '../../../../sims/ship/state/deck';
import type { FightSummary } from '../../../../sims/ship/view/summary';
import { fight } from '../connection';
import type { Selection } from '../selection';
import { ordersFor } from '../world/deck/room-orders';
import { SIDES } from '../world/placement';
import { type Spot, spotsOf } from './room-steps';

const HURT_SHARE = 0.5;

export function spotsFor(selection: Selection): Spot[] {
  const { setup, summary } = fight.current();
  const hasWalkers = (side: string) =>
    selection.kind !== 'crew' ||
    summary.player.crew.some(({ id, aboard }) => aboard === side && selection.ids.includes(id));
  return SIDES.filter(hasWalkers)
    .flatMap((side) => spotsOf(deckOf(setup[side]), side))
    .filter(({ side, room }) => typeof ordersFor(selection, side, room) !== 'string');
}

export function likeliestSpot(selection: Selection): Spot | undefined {
  const { summary } = fight.current();
  const spots = spotsFor(selection);
  const among = (side: string, ids: string[]) =>
    ids.flatMap((id) => spots.filter((spot) => spot.side === side && spot.room.id === id));
  return [
    ...among('player', ownRooms(selection, summary)),
    ...among('enemy', theirRooms(selection, summary)),
    ...spots,
  ][0];
}

/** Where crew are most needed, or else where they are. */
function ownRooms(selection: Selection, { player, enemy, rules }: FightSummary): string[] {
  const picked = player.crew.filter(({ id }) => selection.kind === 'crew' && selection.ids.includes(id));
  const present = picked.map(({ destination }) => destination);
  if (!rules.crewWork) return present;
  const isHurt = picked.some(({ health, maxHealth }) => health < maxHealth * HURT_SHARE);
  const boarders = (enemy.crew ?? []).filter(({ aboard }) => aboard === 'player');
  const isUntended = (id: string) =>
    !player.crew.some(({ aboard, destination }) => aboard === 'player' && destination === id);
  const chores = [
    ...player.rooms.filter(({ breaches }) => breaches).map(({ id }) => id),
    ...(player.hasPilot ? [] : ['pilot']),
    ...player.systems.filter(({ broken }) => broken > 0).map(({ id }) => id),
  ];
  return [
    ...(isHurt ? ['medbay'] : []),
    ...boarders.map(({ room }) => room),
    ...player.rooms.filter(({ fire }) => fire).map(({ id }) => id),
    ...(selection.kind === 'crew' ? chores.filter(isUntended) : []),
    ...present,
  ];
}

/** What this weapon is aimed at, or else what the others are. */
function theirRooms(selection: Selection, { player }: FightSummary): string[] {
  const picked = selection.kind === 'weapons' ? selection.slots.flatMap((slot) => player.weapons[slot] ?? []) : [];
  return [...[...picked, ...player.weapons].flatMap(({ target }) => target ?? []), 'weapons', 'shields'];
}
