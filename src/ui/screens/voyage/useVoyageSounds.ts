import type { VoyageEvent } from '../../../sims/voyage/schema';
import { usePlaceMusic } from '../../audio/place-music';
import { beeps, SOUNDS, type Voice } from '../../audio/sounds';
import { playVoices } from '../../audio/synth';
import { useVoyage, voyage } from './connection';

/** The drawer, and then its bell. */
const TILL: Voice[] = [
  { wave: 'noise', hertz: [2400, 600], seconds: 0.08, gain: 0.25 },
  ...beeps('triangle', [1319, 1760], 0.07, 0.16),
  { wave: 'sine', hertz: [2637, 2637], seconds: 0.6, gain: 0.08, delaySeconds: 0.14 },
];
/** A switch thrown. */
const CHOICE: Voice[] = [
  { wave: 'noise', hertz: [3000, 900], seconds: 0.04, gain: 0.2 },
  ...beeps('triangle', [392, 587], 0.08, 0.22),
];

const VOICES: Partial<Record<VoyageEvent['kind'], readonly Voice[]>> = {
  beacon_reached: SOUNDS.jump,
  choice_made: CHOICE,
  reward_collected: beeps('triangle', [784, 988, 1175, 1568], 0.07, 0.18),
  reward_picked: beeps('triangle', [659, 988, 1319], 0.09, 0.18),
  purchase: TILL,
  sale: TILL,
  broken_up: SOUNDS.flak,
  perk_chosen: beeps('triangle', [523, 659, 1047], 0.08, 0.18),
  feat_earned: beeps('triangle', [523, 784, 1047, 1568], 0.12, 0.2),
  crew_joined: SOUNDS.hail,
  crew_lost: SOUNDS.knell,
};

/** The nested games make their own. */
export function useVoyageSounds(): void {
  usePlaceMusic(useVoyage(({ summary, setup }) => setup.sectors.find(({ id }) => id === summary.sectorId)?.music));
  voyage.useEvents(({ event }) => {
    const voices = 'game' in event ? undefined : VOICES[event.kind];
    if (voices) playVoices(voices);
  });
}
