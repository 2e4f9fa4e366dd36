import { BattleView } from '../battle/BattleView';
import { usePlayback } from '../battle/playback/playback';
import { DebriefButton } from '../../shell/debrief/DebriefButton';
import { prologue, usePrologue } from './connection';
import { Retakes, SecondChance } from './Retakes';

export function OpeningBattle() {
  const isAlone = usePrologue(({ setup }) => setup.battleOnly);
  const isLost = usePrologue(({ summary }) => summary.result !== null && summary.result !== 'victory');
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  if (isAlone) return <BattleView />;
  return (
    <>
      <BattleView onFinished={leaveIfWon} afterwards={!isLost && <DebriefButton />}>
        <Retakes fight="battle" />
      </BattleView>
      {isLost && !isPlaying && <SecondChance fight="battle" />}
    </>
  );
}

function leaveIfWon(): void {
  if (prologue.current().summary.result === 'victory') prologue.send({ kind: 'begin' });
}
