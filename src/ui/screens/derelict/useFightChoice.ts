import { setPaused, useStore } from '../../../store/game/store';
import { useView } from '../../../store/game/view';
import { battle } from '../battle/connection';
import { settleBattle } from '../battle/settle';
import { useIsReplay } from '../../shell/game/useIsReplay';
import { derelict, useDerelict } from './connection';

export type FightWay = 'lead' | 'watch' | 'settle';

export interface FightChoice {
  /** How the player is taking the fight on screen. Null on the deck plan. */
  joined: Exclude<FightWay, 'settle'> | null;
  /** The answer for every fight, if the player has given one. */
  kept: FightWay | null;
  keep: (way: FightWay | null) => void;
  take: (way: FightWay) => void;
  leave: () => void;
}

export function useFightChoice(): FightChoice {
  const hasFight = useDerelict(({ summary }) => summary.fight !== null);
  const [joined, join] = useView('joined', battle.usePlace(), ['lead', 'watch', null], null);
  const usual = useStore(({ run }) => (run?.bot ? 'watch' : null));
  const [kept, keep] = useView('fightAnswer', derelict.usePlace(), ['lead', 'watch', 'settle', null], usual);
  const isReplay = useIsReplay();
  const way = isReplay ? 'watch' : joined;
  return {
    joined: hasFight ? way : null,
    kept,
    keep,
    take(way) {
      if (way === 'settle') return settleBattle();
      setPaused(false);
      join(way);
    },
    leave: () => join(null),
  };
}
