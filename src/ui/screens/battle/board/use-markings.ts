import { useMemo } from 'react';
import { useBattle } from '../connection';
import { usePlayback } from '../playback/playback';
import { useSelection } from '../selection';
import { meaningOf, selectedUnits, type Spot } from './clicks';
import { placingMarking, previewMarkings, reachMarkings } from './guides';
import { intentsOf } from './intents';
import type { Marking } from './markings';

/** None while a round plays. The preview of an order stands in for that unit's intent. */
export function useMarkings(pointed: Spot | null): Marking[] {
  const summary = useBattle((scene) => scene.summary);
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  const units = useSelection((selection) => selection.units);
  const tool = useSelection((selection) => selection.tool);
  return useMemo(() => {
    if (summary.placing && !isPlaying) return [placingMarking(summary.placing.cells)];
    const intents = isPlaying ? null : intentsOf(summary);
    if (!intents?.size) return [];
    const [leader] = selectedUnits(summary, units);
    const previews = pointed && previewMarkings(summary, meaningOf(summary, units, tool, pointed));
    return [
      ...(leader ? reachMarkings(summary, leader, tool) : []),
      ...[...(previews?.values() ?? [])].flat(),
      ...[...intents].flatMap(([id, markings]) => (previews?.has(id) ? [] : markings)),
    ];
  }, [summary, isPlaying, units, tool, pointed]);
}
