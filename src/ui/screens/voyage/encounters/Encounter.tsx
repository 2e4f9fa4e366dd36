import { lazy, Suspense } from 'react';
import { counted } from '../../../../kernel/words';
import type { EncounterKind } from '../../../../sims/voyage/schema';
import { leavePractice, useIsPractice } from '../../../../store/replay/practice';
import { DebriefButton } from '../../../shell/debrief/DebriefButton';
import { PracticeFrame } from '../../../shell/debrief/PracticeFrame';
import { Splash } from '../../../widgets/Splash';
import text from '../../../theme/text.module.css';
import { useHold } from '../../../widgets/host';
import { useVoyage, voyage } from '../connection';

const ShipFight = lazy(() => import('./ShipFight'));
const BattleView = lazy(async () => ({ default: (await import('../../battle/BattleView')).BattleView }));
const DerelictView = lazy(async () => ({ default: (await import('../../derelict/DerelictView')).DerelictView }));
const MatchView = lazy(async () => ({ default: (await import('../../hockey/MatchView')).MatchView }));

const WHILE_LOADING: Record<EncounterKind, string> = {
  ship: 'Running out the guns…',
  tactics: 'Breaking out the small arms…',
  derelict: 'Cutting through the airlock…',
  hockey: 'Finding your seat…',
};

/** The nested game, on its own screen. */
export function Encounter({ kind }: { kind: EncounterKind }) {
  const watch = useVoyage(({ summary }) => (summary.encounterKind === 'hockey' ? summary.watch : undefined));
  const scrapKept = useVoyage(({ summary }) => (summary.encounterKind === 'derelict' ? summary.scrapKept : undefined));
  const isPractice = useIsPractice();
  const leave = isPractice ? leavePractice : leaveEncounter;
  const game = (
    <Suspense fallback={<Loading kind={kind} />}>
      {kind === 'ship' && <ShipFight onFinished={leave} />}
      {kind === 'tactics' && <BattleView onFinished={leave} afterwards={<DebriefButton />} />}
      {kind === 'derelict' && <DerelictView onFinished={leave} note={<FleetGain />} scrapKept={scrapKept} />}
      {kind === 'hockey' && <MatchView onFinished={leave} watch={isPractice ? 'whole' : watch} />}
    </Suspense>
  );
  return isPractice ? <PracticeFrame>{game}</PracticeFrame> : game;
}

function leaveEncounter(): void {
  voyage.send({ kind: 'leave_encounter' });
}

function Loading({ kind }: { kind: EncounterKind }) {
  useHold();
  return <Splash>{WHILE_LOADING[kind]}</Splash>;
}

function FleetGain() {
  const gain = useVoyage(({ summary }) => (summary.encounterKind === 'derelict' ? summary.fleetGain : 0));
  const rooms = useVoyage(({ summary }) => (summary.encounterKind === 'derelict' ? summary.roomsToNextGain : 0));
  return (
    <>
      <b>{gain > 0 ? `The fleet has gained ${counted(gain, 'jump')}` : 'The fleet is coming'}</b>{' '}
      <span className={text.note}>
        {gain > 0 ? 'Another' : 'It gains a jump'} in {counted(rooms, 'room')}
      </span>
    </>
  );
}
