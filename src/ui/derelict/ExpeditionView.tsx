import { BattleView } from '../battle/BattleView';
import { useAutoSwitch } from '../kit/useSwitch';
import { expedition } from './connection';
import { DeckView, type ExpeditionViewProps } from './DeckView';
import { RecallButton } from './RecallButton';
import { useFightChoice } from './useFightChoice';
import { useJournal } from './useJournal';

/** The deck plan, or the fight that the player has stepped into. What must outlast a fight is held here. */
export function ExpeditionView(props: ExpeditionViewProps) {
  const auto = useAutoSwitch('expeditionAuto', expedition.usePlace(), true);
  const choice = useFightChoice();
  const journal = useJournal();
  return choice.joined ? (
    <BattleView startsOnAuto={choice.joined === 'watch'} onFinished={choice.leave}>
      <RecallButton />
    </BattleView>
  ) : (
    <DeckView auto={auto} choice={choice} journal={journal} {...props} />
  );
}
