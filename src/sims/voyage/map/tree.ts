// The sectors that a voyage can pass through, and the ways between them.
import { itemAt, preferring } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import type { Sector, SectorTree, Voyage, VoyageSetup } from '../schema';

const WIDTHS = [1, 2, 3, 3, 2];
const WAYS_ON = 2;

/** `known` are its first columns. No sector comes twice, unless a number would be left with none. */
export function drawTree(known: string[][], { sectors }: VoyageSetup, random: Random): SectorTree {
  const columns = [...known];
  for (const width of WIDTHS.slice(known.length)) {
    const fitting = sectors.filter(({ numbers, flag }) => !flag && numbers.includes(columns.length + 1));
    const fresh = preferring(fitting, ({ id }) => !columns.flat().includes(id));
    columns.push(random.shuffled(fresh.map(({ id }) => id)).slice(0, width));
  }
  return linked(columns);
}

function linked(columns: string[][]): SectorTree {
  return columns.map((column, index) => {
    const next = columns[index + 1] ?? [];
    const spare = Math.max(0, next.length - WAYS_ON);
    return column.map((id, row) => {
      const first = Math.round((row * spare) / Math.max(1, column.length - 1));
      return { id, onward: next.slice(first, first + WAYS_ON) };
    });
  });
}

/** The prologue ends in the first that is listed. Otherwise one with events still unseen is likelier. */
export function drawFirstSector({ sectors, stories, flags, seenBefore }: VoyageSetup, random: Random): Sector {
  const firsts = sectors.filter(({ numbers, flag }) => !flag && numbers.includes(1));
  const weightOf = ({ id }: Sector) => {
    const own = stories.filter((event) => event.sectors.includes(id));
    const unseen = own.length > 0 ? own.filter((event) => !seenBefore.includes(event.id)).length / own.length : 1;
    return 1 + Math.round(50 * unseen * unseen * unseen);
  };
  return (flags.length === 0 && random.weighted(firsts, weightOf)) || itemAt(firsts, 0);
}

/** The columns that a save with no tree can tell of. */
export function knownColumns({ record, chart }: Voyage): string[][] {
  const passed = [...record.legs, chart].map(({ sector }) => [sector]);
  return chart.onward.length > 0 ? [...passed, chart.onward] : passed;
}

export function treeOf(voyage: Voyage): SectorTree {
  return voyage.tree ?? linked(knownColumns(voyage));
}

/** For each later number in the voyage, the sectors that the ship can still get to. */
export function sectorsAhead(voyage: Voyage): string[][] {
  let reached = voyage.chart.onward;
  return treeOf(voyage)
    .slice(voyage.sector)
    .map((column) => {
      const open = column.filter(({ id }) => reached.includes(id));
      reached = open.flatMap(({ onward }) => onward);
      return open.map(({ id }) => id);
    });
}

/** Puts the sectors that this flag hides in the first column ahead that can take them, and returns them. */
export function revealSectors(voyage: Voyage, flag: string, { sectors }: VoyageSetup): Sector[] {
  const { tree = [], chart } = voyage;
  return sectors.filter((sector) => {
    const index = tree.findIndex((_, at) => at >= voyage.sector && sector.numbers.includes(at + 1));
    if (sector.flag !== flag || index < 0) return false;
    const column = itemAt(tree, index);
    column.push({ id: sector.id, onward: [...(column.at(-1)?.onward ?? [])] });
    for (const before of itemAt(tree, index - 1)) before.onward.push(sector.id);
    if (index === voyage.sector) chart.onward.push(sector.id);
    return true;
  });
}
