import { BattleView } from '../battle/BattleView';
import { useAutoSwitch } from '../../shell/game/useSwitch';
import { derelict } from './connection';
import { DeckView, type DerelictViewProps } from './DeckView';
import { RecallButton } from './hud/RecallButton';
import { TeleportButton } from './hud/ShipHelp';
import { useFightChoice } from './useFightChoice';
import { useJournal } from './useJournal';

/** The deck plan, or the fight that the player has stepped into. What must outlast a fight is held here. */
export function DerelictView(props: DerelictViewProps) {
  const auto = useAutoSwitch('expeditionAuto', derelict.usePlace(), true);
  const choice = useFightChoice();
  const journal = useJournal();
  return choice.joined ? (
    <BattleView startsOnAuto={choice.joined === 'watch'} onFinished={choice.leave}>
      <RecallButton />
      <TeleportButton onGone={choice.leave} />
    </BattleView>
  ) : (
    <DeckView auto={auto} choice={choice} journal={journal} {...props} />
  );
}
