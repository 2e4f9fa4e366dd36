import { idFrom, normalId } from '../../kernel/fields';
import { sumOf } from '../../kernel/lists';
import { counted, quoted } from '../../kernel/words';
import { type Deck, findRoom, isAirlock } from '../../sims/ship/state/deck';
import type { ShipDesign } from '../../sims/ship/schema';
import { ALTERNATIVES, SYSTEMS } from '../../sims/ship/systems/list';
import { checkPlan } from './plan';
import { checkUnique, lookUp } from '../lookup';
import { Problem } from '../reader/problem';

/** What a schema cannot see: that a design's parts agree. Throws a `Problem` whose path starts at the design. */
export function checkShip(design: ShipDesign): void {
  const deck = checkPlan(design);
  checkSystems(design, deck);
  checkPower(design);
  checkCrew(design, deck);
}

function checkSystems({ systems }: ShipDesign, deck: Deck): void {
  const ids = systems.map(({ id }) => id);
  checkUnique(ids, 'system', (index) => ['systems', index, 'id']);
  ids.forEach((id, index) => {
    const { name, letter } = SYSTEMS[id];
    const other = ids.slice(0, index).find((earlier) => earlier === ALTERNATIVES[id]);
    if (other) {
      throw new Problem(
        ['systems', index, 'id'],
        `a ship has a ${SYSTEMS[other].name} or a ${name}, not both. Remove one, and its room.`,
      );
    }
    if (!findRoom(deck, id)?.system) {
      throw new Problem(['systems', index, 'id'], `${name} has no room. Draw one with the letter ${letter}.`);
    }
  });
  const bare = deck.rooms.find(({ system }) => system !== null && !ids.includes(system));
  if (bare) {
    throw new Problem(['systems'], `the ${bare.name} room has no system. Add "${bare.id}", or draw it as a hold.`);
  }
  if (ids.includes('doors') && !deck.doors.some(isAirlock)) {
    throw new Problem(['plan'], 'a ship with Doors needs an airlock to vent through. Put a + beside an outer tile.');
  }
}

function checkPower({ systems, reactor }: ShipDesign): void {
  systems.forEach(({ id, bars, power }, index) => {
    const { name, mostBars } = SYSTEMS[id];
    if (bars > mostBars) {
      throw new Problem(['systems', index, 'bars'], `${name} can have at most ${mostBars} bars, not ${bars}.`);
    }
    if (power > bars) {
      throw new Problem(['systems', index, 'power'], `${name} has ${counted(bars, 'bar')}, so cannot take ${power}.`);
    }
  });
  const drawn = sumOf(systems, ({ power }) => power);
  if (drawn > reactor) {
    throw new Problem(['reactor'], `the systems start with ${drawn} power, but the reactor gives only ${reactor}.`);
  }
}

function checkCrew({ crew }: ShipDesign, deck: Deck): void {
  // A name with no letter or digit, such as "?", may be used again.
  const names = crew.map(({ name }, index) => (idFrom(name, '') ? normalId(name) : `#${index}`));
  checkUnique(names, 'crew name', (index) => ['crew', index, 'name']);
  crew.forEach(({ name, room: id }, index) => {
    const path = ['crew', index, 'room'];
    const room = lookUp(deck.rooms, id, 'room', path);
    const earlier = crew.slice(0, index).filter((other) => other.room === id);
    if (earlier.length >= room.tiles.length) {
      throw new Problem(path, `${room.name} is full, at one to a tile. Start ${quoted(name)} in another room.`);
    }
  });
}
