import { here } from '../map/chart';
import { flagshipOf } from '../flagship/which';
import { isFlagshipNear } from '../map/travel';
import type { Voyage, VoyageSetup } from '../schema';
import { waresHere } from '../store/store';
import type { SubjectView } from './scene-summary';

export function describeSubject(voyage: Voyage, setup: VoyageSetup): SubjectView {
  const flagship = flagshipOf(voyage, setup).id;
  const { scene, sighted, look, chart } = voyage;
  const next = 'next' in scene ? scene.next : null;
  if (next?.kind === 'flagship') return { kind: 'flagship', flagship, phase: next.phase };
  const event = look?.kind === 'event' ? look.id : null;
  if (next && sighted) {
    const ship = { id: sighted.enemy, traits: [...sighted.traits] };
    return next.kind === 'fleet' ? { kind: 'fleet', ...ship, event: null } : { kind: 'enemy', ...ship, event };
  }
  if (scene.kind === 'story') return { kind: 'event', id: scene.id };

  const { kind } = here(chart);
  if (scene.kind === 'map' && kind === 'exit')
    return isFlagshipNear(voyage) ? { kind: 'flagship', flagship, phase: 0 } : { kind };
  if (look) return { ...look };
  if (scene.kind === 'station') return { kind: 'station' };
  if (scene.kind === 'muster' && scene.mission === 'derelict') return { kind: 'derelict' };
  if (waresHere(voyage)) return { kind: 'store' };
  return { kind: kind === 'station' || kind === 'derelict' || kind === 'exit' ? kind : 'nothing' };
}
