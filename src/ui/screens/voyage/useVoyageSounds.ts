import type { VoyageEvent } from '../../../sims/voyage/schema';
import { beeps, SOUNDS, type Voice } from '../../audio/sounds';
import { playVoices } from '../../audio/synth';
import { voyage } from './connection';

const TILL = beeps('triangle', [1319, 1760], 0.07, 0.16);

const VOICES: Partial<Record<VoyageEvent['kind'], readonly Voice[]>> = {
  beacon_reached: SOUNDS.jump,
  reward_collected: beeps('triangle', [784, 988, 1175, 1568], 0.07, 0.18),
  reward_picked: beeps('triangle', [659, 988, 1319], 0.09, 0.18),
  purchase: TILL,
  sale: TILL,
  perk_chosen: beeps('triangle', [523, 659, 1047], 0.08, 0.18),
  crew_joined: SOUNDS.hail,
  crew_lost: SOUNDS.knell,
};

/** The nested games make their own. */
export function useVoyageSounds(): void {
  voyage.useEvents(({ event }) => {
    const voices = 'game' in event ? undefined : VOICES[event.kind];
    if (voices) playVoices(voices);
  });
}
