// What there is to find. A pack's things come and go, so the logbook has only the game's own.
import { EVENTS } from '../../../content/event-content';
import { resolveEnemy } from '../../../content/resolve/enemy';
import { SHIP_CONTENT } from '../../../content/ship-content';
import { outfittedShip, SECTORS } from '../../../content/voyage-content';
import { PALETTE } from '../../theme/palette';

export const SHIPS = SHIP_CONTENT.ships.map(({ id }) => outfittedShip(id, []));

export const ENEMIES = SHIP_CONTENT.enemies
  .map((entry) => resolveEnemy(entry, SHIP_CONTENT))
  .toSorted((a, b) => a.tier - b.tier);

const SHELVES = [
  ...SECTORS.map(({ id, name, colour, flag }) => ({ id, name, colour, isSecret: flag !== undefined })),
  { id: 'anywhere', name: 'Anywhere', colour: PALETTE.ours, isSecret: false },
  { id: 'storylines', name: 'Long quests', colour: PALETTE.warn, isSecret: false },
  { id: 'hails', name: 'Hails', colour: PALETTE.theirs, isSecret: false },
];

/** Each event is in one. */
export const CHAPTERS = SHELVES.map((shelf) => ({
  ...shelf,
  events: EVENTS.filter(
    ({ storyline, where, sectors: [sector = 'anywhere'] }) =>
      shelf.id === (storyline ? 'storylines' : where === 'hostile' ? 'hails' : sector),
  ),
})).filter(({ events }) => events.length > 0);
