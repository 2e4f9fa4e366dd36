import { checkCount, checkIds, checkIndexes, Misfit } from '../../../kernel/fit';
import { SWEEP_STEPS } from '../combat/shots';
import { modifiersIn } from '../modifiers/sources';
import { type Deck, deckOf } from './deck';
import { type Fight, PRESETS, type ShipSetup, type Shot, type Side } from '../schema';

export function checkFit(fight: Fight, setup: ShipSetup): void {
  checkSide(fight, setup, 'player', 'enemy');
  checkSide(fight, setup, 'enemy', 'player');
  const hasLanded = ({ rooms, ageSteps, flightSteps }: Shot) => ageSteps - flightSteps >= rooms.length * SWEEP_STEPS;
  if (fight.shots.some((shot) => shot.rooms.length === 0 || hasLanded(shot)))
    throw new Misfit('a shot has nowhere to land');
  checkIndexes('surge', fight.script?.surges.map(({ slot }) => slot) ?? [], setup.script ?? []);
  const threats = fight.threats?.flatMap(({ slot }) => (typeof slot === 'number' ? slot : [])) ?? [];
  checkIndexes('threat', threats, modifiersIn(setup).enemy.threats);
}

/** A search would never end on a drawing whose tiles are off the grid. */
export function checkedDeck(drawing: Parameters<typeof deckOf>[0]): Deck {
  const deck = deckOf(drawing);
  if (deck.rooms.every(({ tiles }) => tiles.every(Number.isInteger)) && Number.isInteger(deck.width * deck.height))
    return deck;
  throw new Misfit("a ship's drawing is off the grid");
}

function checkSide(fight: Fight, setup: ShipSetup, side: Side, other: Side): void {
  const [ship, spec] = [fight[side], setup[side]];
  const deck = checkedDeck(spec);
  if (ship.side !== side) throw new Misfit(`the ${side} ship is on the wrong side`);
  for (const part of ['rooms', 'doors'] as const) checkCount(`${side} ${part}`, ship[part], deck[part]);
  for (const part of ['systems', 'weapons', 'drones'] as const) checkCount(`${side} ${part}`, ship[part], spec[part]);
  checkCount(`${side} presets`, ship.presets, setup.rules.presets ? PRESETS : []);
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

  const aimedAt = fight[other].weapons.flatMap(({ target, farEnd = null }) => [target, farEnd]);
  const boarded = fight[other].drones.flatMap(({ aboard }) => aboard?.room ?? []);
  const flownAt = fight.shots.flatMap(({ at, rooms }) => (at === side ? rooms : []));
  checkIndexes(`${side} room`, [...aimedAt, ...boarded, ...flownAt], deck.rooms);
  const artillery = spec.systems.filter(({ id }) => id === 'artillery');
  const shields = spec.systems.filter(({ id }) => id === 'shields');
  const mounts = {
    weapon: spec.weapons,
    drone: spec.drones,
    surge: setup.script ?? [],
    artillery,
    shields,
    reaction: [spec],
  };
  for (const { from } of fight.shots)
    if (from?.side === side) checkIndexes(from.mount, [from.slot], mounts[from.mount]);
}
