import { useMemo } from 'react';
import { useTakesOrders } from '../../commanding';
import { useBattle } from '../../connection';
import type { Spot } from '../../cursor';
import { usePlayback } from '../../playback/playback';
import { useSelection } from '../../selection';
import { meaningOf, selectedUnits } from '../clicks';
import { ordersMeant, placingMarking, reachMarkings, thingMarkings } from './guides';
import { intentMarkings } from './intents';
import type { Marking } from './markings';

/** None while a round plays. Pointing at an order shows everyone's round as it would then go. */
export function useMarkings(pointed: Spot | null): Marking[] {
  const summary = useBattle((scene) => scene.summary);
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  const takesOrders = useTakesOrders();
  const units = useSelection((selection) => selection.units);
  const tool = useSelection((selection) => selection.tool);
  return useMemo(() => {
    if (summary.placing && !isPlaying) return [placingMarking(summary.placing.cells)];
    if (isPlaying || summary.units.every(({ intent }) => !intent)) return [];
    const [leader] = takesOrders ? selectedUnits(summary, units) : [];
    const meaning = leader && pointed ? meaningOf(summary, units, tool, pointed) : null;
    return [
      ...(leader ? reachMarkings(summary, leader, tool) : []),
      ...intentMarkings(summary, ordersMeant(summary, meaning)),
      ...(pointed && !pointed.unit ? thingMarkings(summary, pointed.cell) : []),
    ];
  }, [summary, isPlaying, takesOrders, units, tool, pointed]);
}
