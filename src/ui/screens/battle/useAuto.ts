import { isOutcome } from '../../../kernel/contract';
import { useStore } from '../../../store/game/store';
import { useBeat } from '../../shell/game/useBeat';
import { type Switch, useAutoSwitch } from '../../shell/game/useSwitch';
import { battle, useBattle } from './connection';
import { useOutcome } from './outcome';
import { usePlayback } from './playback/playback';
import { moveOn } from './settle';

/** At 1×. Long enough to see what everyone intends. */
const BETWEEN_ROUNDS_MS = 350;
/** Long enough to read how it ended. */
const BEFORE_LEAVING_MS = 3000;

/** While it is on, each round is ended as soon as the last has been shown, and a finished battle is left. */
export function useAuto(startsOn = Boolean(useStore.getState().run?.bot), onFinished?: () => void): Switch {
  const auto = useAutoSwitch('battleAuto', battle.usePlace(), startsOn);
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  const awaited = useBattle(({ status, summary }) => (isOutcome(status) ? null : `${status} ${summary.round}`));
  const outcome = useOutcome();
  useBeat(auto.isOn && !isPlaying ? awaited : null, BETWEEN_ROUNDS_MS, moveOn);
  useBeat(auto.isOn ? outcome : null, BEFORE_LEAVING_MS, () => onFinished?.());
  return auto;
}
