import { normalId } from '../../kernel/fields';
import { findReach } from '../../kernel/grid-search';
import { itemAt } from '../../kernel/lists';
import { quoted } from '../../kernel/words';
import { type Deck, deckOf, type DeckRoom } from '../../sims/ship/state/deck';
import type { ShipDesign } from '../../sims/ship/schema';
import { SYSTEM_IDS, SYSTEMS } from '../../sims/ship/systems/list';
import { checkUnique } from '../lookup';
import { Problem } from '../reader/problem';

const SYSTEM_LETTERS = SYSTEM_IDS.map((id) => SYSTEMS[id].letter);

interface Mark {
  letter: string;
  row: number;
  column: number;
}

/** The deck that a design draws. Throws a `Problem` if the drawing is not one that crew could walk. */
export function checkPlan(design: Pick<ShipDesign, 'plan' | 'holds'>): Deck {
  const marks = design.plan.flatMap((line, row) => Array.from(line, (letter, column) => ({ letter, row, column })));
  const tiles = marks.filter(({ letter }) => letter !== ' ' && letter !== '+');
  const doors = marks.filter(({ letter }) => letter === '+');
  checkTiles(tiles);

  const deck = deckOf(design);
  // The deck numbers its rooms and doors in the order that the drawing first shows them.
  const corners = tiles.filter((tile) => tile === tiles.find(({ letter }) => letter === tile.letter));
  const cornerOf = (room: DeckRoom) => itemAt(corners, room.index);

  const crooked = deck.rooms.find((room) => !isRectangle(deck, room));
  if (crooked) throw problemAt(cornerOf(crooked), 'starts a room that is not a rectangle. Split it in two.');
  for (const { index, rooms } of deck.doors) {
    const mark = itemAt(doors, index);
    if (rooms.length === 0) throw problemAt(mark, 'is a door that joins nothing. Put it right beside a tile.');
    if (rooms[0] === rooms[1]) throw problemAt(mark, 'is a door inside a room. Remove it.');
  }
  checkUnique(
    deck.rooms.map(({ name }) => normalId(name)),
    'room name',
    (index) => ['holds', itemAt(corners, index).letter],
  );

  const first = itemAt(deck.rooms, 0);
  const reach = findReach(deck, itemAt(first.tiles, 0));
  const sealed = deck.rooms.find((room) => !reach.has(itemAt(room.tiles, 0)));
  if (sealed) throw problemAt(cornerOf(sealed), `cannot be reached from ${quoted(first.name)}. Add a door (+).`);
  return deck;
}

function checkTiles(tiles: Mark[]): void {
  const [first] = tiles;
  if (!first) throw new Problem(['plan'], 'the drawing has no rooms. Draw each tile as a letter.');
  for (const tile of tiles) {
    if (!/[a-z]/.test(tile.letter) && !SYSTEM_LETTERS.includes(tile.letter)) {
      throw problemAt(tile, `is unknown. Use a small letter, a + or a system's capital: ${SYSTEM_LETTERS.join(' ')}.`);
    }
    if ((tile.row - first.row) % 2 !== 0 || (tile.column - first.column) % 2 !== 0) {
      throw problemAt(tile, 'is off the grid. Tiles go on every second row and column.');
    }
  }
}

function isRectangle(deck: Deck, { x, width, height, tiles }: DeckRoom): boolean {
  const isWithinSides = (tile: number) => tile % deck.width >= x && tile % deck.width < x + width;
  return tiles.length === width * height && tiles.every(isWithinSides);
}

function problemAt({ letter, row, column }: Mark, fault: string): Problem {
  return new Problem(['plan', row], `the ${quoted(letter)} in column ${column + 1} ${fault}`);
}
