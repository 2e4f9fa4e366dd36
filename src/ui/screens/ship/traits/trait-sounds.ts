// Heard when a trait acts, over the sound of what it does.
import type { TraitLook } from '../../../../sims/ship/schema';
import { beeps, type Voice } from '../../../audio/sounds';

const thud = (hertz: number, seconds: number): Voice[] => [{ wave: 'sine', hertz: [hertz, 35], seconds, gain: 0.3 }];

export const TRAIT_SOUNDS: Record<TraitLook, Voice[]> = {
  pennant: beeps('triangle', [440, 330], 0.1, 0.1),
  armour: [
    { wave: 'triangle', hertz: [1900, 1700], seconds: 0.3, gain: 0.14 },
    { wave: 'square', hertz: [710, 660], seconds: 0.09, gain: 0.06 },
  ],
  guns: thud(150, 0.12),
  cannon: thud(90, 0.7),
  swarm: [{ wave: 'sawtooth', hertz: [310, 420], seconds: 0.3, gain: 0.05, attackSeconds: 0.08 }],
  hangar: [{ wave: 'sawtooth', hertz: [520, 380], seconds: 0.15, gain: 0.03 }],
  prow: [{ wave: 'sawtooth', hertz: [60, 140], seconds: 0.9, gain: 0.18 }],
  dish: beeps('square', [1200, 1200, 1200, 900, 1500], 0.09, 0.05),
  parcel: [{ wave: 'sine', hertz: [200, 1400], seconds: 0.8, gain: 0.12 }],
  blades: beeps('sawtooth', [196, 294], 0.22, 0.08),
  eye: beeps('square', [880, 660, 990], 0.05, 0.04),
  vase: beeps('triangle', [2093, 2637, 1760], 0.06, 0.08),
  burst: [{ wave: 'noise', hertz: [5000, 200], seconds: 0.7, gain: 0.35 }],
};
