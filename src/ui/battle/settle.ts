import { endRound } from '../../store/store';
import { battle } from './connection';

/** Round by round, so that a longer game goes no further than the end of its battle. */
export function settleBattle(): void {
  while (battle.scene().status === 'turn') endRound();
}
