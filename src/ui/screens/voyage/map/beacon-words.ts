import { counted } from '../../../../kernel/words';
import type { BeaconKind } from '../../../../sims/voyage/schema';
import type { BeaconView } from '../../../../sims/voyage/view/summary';
import { hazardAt, type MapLayout, isInRange } from './layout';

const KINDS: Record<BeaconKind, { label: string; promise: string }> = {
  entry: { label: 'way in', promise: 'The way in.' },
  plain: { label: 'no ship', promise: 'No ship waits there.' },
  hostile: { label: 'hostile', promise: 'A hostile ship waits there.' },
  distress: { label: 'distress', promise: 'Somebody is calling for help.' },
  derelict: {
    label: 'derelict',
    promise: 'A derelict. Its vault has a prize for the ship, and the fleet gains while you search.',
  },
  store: { label: 'store', promise: 'A store: gear, fuel and repairs.' },
  station: { label: 'station', promise: 'A station: a doctor, and a match to bet on and play in.' },
  exit: { label: 'exit', promise: 'The way out of this sector.' },
};

/** Whether there is nothing left at it. */
export function isSpent({ isVisited, hasStore, kind }: BeaconView): boolean {
  return isVisited && !hasStore && kind !== 'exit';
}

/** What it is, in a word or two. */
export function labelOf(beacon: BeaconView): string {
  if (isSpent(beacon)) return 'visited';
  if (beacon.captain) return beacon.captain.name;
  if (beacon.quest && beacon.kind !== 'exit') return 'quest';
  if (beacon.hasStore && beacon.kind !== 'exit') return KINDS.store.label;
  return beacon.kind ? KINDS[beacon.kind].label : 'unexplored';
}

export function nameOf(beacon: BeaconView, layout: MapLayout): string {
  return `${beacon.name}, ${labelOf(beacon)}${isInRange(beacon, layout) ? ', in range' : ''}`;
}

/** All that is known of it, in a few short sentences. */
export function factsOf(beacon: BeaconView, layout: MapLayout): string {
  const { kind, jumpsToExit, jumpsToFleet } = beacon;
  const hazard = hazardAt(beacon, layout);
  const isHere = beacon.id === layout.here.id;
  const facts = [
    isHere ? 'You are here.' : promiseOf(beacon, layout),
    hazard && `${hazard.name}.`,
    kind !== 'exit' && `${counted(jumpsToExit, 'jump')} from the exit.`,
    jumpsToFleet > 1 && `The fleet is ${jumpsToFleet} jumps from it.`,
    !isHere && !isInRange(beacon, layout) && 'Out of range.',
  ];
  return facts.filter(Boolean).join(' ');
}

export function warningAbout(beacon: BeaconView, layout: MapLayout): string | null {
  if (beacon.jumpsToFleet > 1) return null;
  if (beacon.id === layout.here.id)
    return beacon.jumpsToFleet === 0 ? 'The fleet is here.' : 'The fleet is a jump away.';
  const when = beacon.jumpsToFleet === 0 ? 'holds this beacon' : 'will be there after your next jump';
  return `The fleet ${when}: a hard fight, for little.`;
}

function promiseOf(beacon: BeaconView, { map }: MapLayout): string {
  if (beacon.kind === 'exit' && map.isLast) return 'The flagship waits there. Mend and refit on the way.';
  if (isSpent(beacon)) return 'You have been there.';
  if (beacon.captain) return `${beacon.captain.name} waits there: a hard fight, for a choice of three augments.`;
  if (beacon.quest) return `Quest: ${beacon.quest}.`;
  if (beacon.hasStore && beacon.kind !== 'exit') return KINDS.store.promise;
  return beacon.kind ? KINDS[beacon.kind].promise : 'Unexplored.';
}
