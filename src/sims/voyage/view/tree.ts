import { sectorsAhead, treeOf } from '../map/tree';
import type { Voyage, VoyageSetup } from '../schema';
import { byId } from '../store/catalogue';
import type { TreeNodeView } from './map-summary';

/** A column for each number in the voyage. */
export function describeTree(voyage: Voyage, setup: VoyageSetup): TreeNodeView[][] {
  const ahead = sectorsAhead(voyage);
  const waiting = voyage.quests.map((id) => byId(setup.stories, id));
  const standingOf = (id: string, index: number): TreeNodeView['standing'] => {
    if (voyage.record.legs[index]?.sector === id) return 'passed';
    if (index === voyage.sector - 1 && id === voyage.chart.sector) return 'here';
    return ahead[index - voyage.sector]?.includes(id) ? 'ahead' : 'closed';
  };
  return treeOf(voyage).map((column, index) =>
    column.map(({ id, onward }) => ({
      id,
      onward: [...onward],
      standing: standingOf(id, index),
      quests: waiting.flatMap(({ sectors, storyline, name }) => (sectors.includes(id) ? (storyline ?? name) : [])),
    })),
  );
}
