import { checkCount, checkIds, checkIndexes, Misfit } from '../../../kernel/fit';
import { deckOf } from './deck';
import type { Fight, ShipSetup, Side } from '../schema';

export function checkFit(fight: Fight, setup: ShipSetup): void {
  checkSide(fight, setup, 'player', 'enemy');
  checkSide(fight, setup, 'enemy', 'player');
  checkIndexes('surge', fight.script?.surges.map(({ slot }) => slot) ?? [], setup.script ?? []);
}

function checkSide(fight: Fight, setup: ShipSetup, side: Side, other: Side): void {
  const [ship, spec] = [fight[side], setup[side]];
  const deck = deckOf(spec);
  if (ship.side !== side) throw new Misfit(`the ${side} ship is on the wrong side`);
  for (const part of ['rooms', 'doors'] as const) checkCount(`${side} ${part}`, ship[part], deck[part]);
  for (const part of ['systems', 'weapons', 'drones'] as const) checkCount(`${side} ${part}`, ship[part], spec[part]);
  const ids = (entries: { id: string }[]) => entries.map(({ id }) => id);
  checkIds(`${side} system`, ids(spec.systems), ship.systems);
  checkIds(`${side} room`, ids(spec.systems), deck.rooms);

  const own = [...fight.crew, ...fight.fallen].filter((member) => member.side === side);
  const aboard = fight.crew.filter((member) => member.aboard === side);
  const numbers = own.map(({ number }) => number);
  const stations = own.map(({ station }) => station);
  const tiles = aboard.flatMap(({ tile, route }) => [tile, ...route]);
  checkCount(`${side} crew`, own, spec.crew);
  checkIndexes(`${side} crew member`, numbers, spec.crew);
  checkIds(`${side} room`, stations, deck.rooms);
  checkIndexes(`${side} tile`, tiles, deck.roomsByTile);

  const aimedAt = fight[other].weapons.map(({ target }) => target);
  const flownAt = fight.shots.flatMap(({ at, rooms }) => (at === side ? rooms : []));
  checkIndexes(`${side} room`, [...aimedAt, ...flownAt], deck.rooms);
  const mounts = { weapon: spec.weapons, drone: spec.drones, surge: setup.script ?? [] };
  for (const { from } of fight.shots)
    if (from?.side === side) checkIndexes(from.mount, [from.slot], mounts[from.mount]);
}
