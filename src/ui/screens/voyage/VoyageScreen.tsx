import { lazy, Suspense, useEffect, useState } from 'react';
import { watchForFights } from '../../../store/replay/fight-start';
import { Loading } from '../../shell/Loading';
import { BeaconScreen } from './beacon/BeaconScreen';
import { useInterlude, useVoyage, voyage } from './connection';
import { Encounter } from './encounters/Encounter';
import { usePace } from './usePace';
import { useVoyageSounds } from './useVoyageSounds';
import { FeatNews } from './feats/FeatNews';

const VoyageEnd = lazy(() => import('./ending/VoyageEnd'));

export default function VoyageScreen() {
  return (
    <>
      <PresentScreen />
      <FeatNews />
    </>
  );
}

function PresentScreen() {
  const ending = useVoyage(({ summary }) => summary.ending);
  const encounterKind = useVoyage(({ summary }) => summary.encounterKind);
  const interlude = useInterlude();
  const [encounters, setEncounters] = useState(0);
  voyage.useEvents(({ event }) => event.kind === 'encounter_started' && setEncounters((count) => count + 1));
  useEffect(() => watchForFights(), []);
  usePace();
  useVoyageSounds();

  if (ending)
    return (
      <Suspense fallback={<Loading />}>
        <VoyageEnd ending={ending} />
      </Suspense>
    );
  if (encounterKind) return <Encounter key={encounters} kind={encounterKind} />;
  return interlude && <BeaconScreen interlude={interlude} />;
}
