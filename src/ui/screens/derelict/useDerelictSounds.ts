import { isOutcome } from '../../../kernel/contract';
import { useDanger } from '../../audio/danger';
import type { SoundName } from '../../audio/sounds';
import { playSound } from '../../audio/synth';
import { derelict } from './connection';
import { isOwn, type OwnEvent } from './useJournal';

const SOUNDS: Partial<Record<OwnEvent['kind'], SoundName>> = {
  room_entered: 'door',
  battle_started: 'alarm',
  retreat: 'powerDown',
  door_opened: 'breach',
  scouted: 'powerUp',
  teleported: 'jump',
  hazard_met: 'breach',
  scrap_found: 'ready',
  item_picked_up: 'ready',
  item_equipped: 'powerUp',
  health_potion_used: 'mended',
};

/** Between fights, a wreck is uneasy. */
const danger = () => (isOutcome(derelict.current().status) ? 0 : 0.4);

export function useDerelictSounds(): void {
  useDanger(danger);
  derelict.useEvents((logged) => {
    if (!isOwn(logged)) return;
    const { kind } = logged.event;
    const { status } = derelict.current();
    const isLastStep = isOutcome(status) && (kind === 'room_entered' || kind === 'battle_ended');
    const sound = isLastStep ? (status === 'victory' || status === 'defeat' ? status : 'jump') : SOUNDS[kind];
    if (sound) playSound(sound);
  });
}
