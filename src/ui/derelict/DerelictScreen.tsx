import { BattleView } from '../battle/BattleView';
import { useAutoSwitch } from '../kit/useAutoSwitch';
import { ExpeditionView } from './ExpeditionView';
import { useFightChoice } from './useFightChoice';
import { useJournal } from './useJournal';

/** The deck plan, or the fight that the player has stepped into. What must outlast a fight is held here. */
export default function DerelictScreen() {
  const auto = useAutoSwitch(true);
  const choice = useFightChoice();
  const journal = useJournal();
  return choice.joined ? (
    <BattleView startsOnAuto={choice.joined === 'watch'} onFinished={choice.leave} />
  ) : (
    <ExpeditionView auto={auto} choice={choice} journal={journal} />
  );
}
