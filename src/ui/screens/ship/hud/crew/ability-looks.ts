// How each kind of ability looks and sounds, on its button and on deck.
import type { AbilityLook } from '../../../../../sims/ship/modifiers/crew-ability';
import { beeps, type Voice } from '../../../../audio/sounds';

interface Look {
  colour: string;
  /** An outline to fill, 20 across, round the origin. */
  mark: string;
  voices: readonly Voice[];
}

export const ABILITY_LOOKS: Record<AbilityLook, Look> = {
  rally: {
    colour: '#ffd98a',
    mark: 'M-8-10H-5.5V10H-8ZM-4-9Q-1-11 2-9T9-8L6-3.5 9 1Q5 2 2 0T-4 0Z',
    voices: beeps('sawtooth', [392, 523, 523, 784], 0.08, 0.08),
  },
  power: {
    colour: '#8fe9ff',
    mark: 'M3-10-7 2H-1L-3 10 7-3H1Z',
    voices: [
      { wave: 'sine', hertz: [220, 1760], seconds: 0.6, gain: 0.16, attackSeconds: 0.2 },
      { wave: 'triangle', hertz: [330, 2640], seconds: 0.6, gain: 0.08, attackSeconds: 0.2 },
    ],
  },
  seal: {
    colour: '#d9bf9f',
    mark: 'M-9-8H-1V-4H-9ZM1-8H9V-4H1ZM-9-2H-6V2H-9ZM-4-2H4V2H-4ZM6-2H9V2H6ZM-9 4H-1V8H-9ZM1 4H9V8H1Z',
    voices: [
      { wave: 'noise', hertz: [500, 150], seconds: 0.4, gain: 0.4, attackSeconds: 0.15 },
      { wave: 'sine', hertz: [110, 40], seconds: 0.4, gain: 0.5, delaySeconds: 0.3 },
    ],
  },
  overclock: {
    colour: '#ffa94d',
    mark: 'M-2-10H2L3-6 7-8 9-4 6-1V1L9 4 7 8 3 6 2 10H-2L-3 6-7 8-9 4-6 1V-1L-9-4-7-8-3-6ZM0-3A3 3 0 1 0 .01-3Z',
    voices: beeps('square', [196, 247, 311, 392, 494, 622, 784], 0.045, 0.05),
  },
  lunge: {
    colour: '#b9e86a',
    mark: 'M-10 5Q-6-6 3-10-3-3-10 5ZM-7 9Q-1-4 9-7 1 0-7 9ZM-1 10Q3 1 10-1 5 4-1 10Z',
    voices: [
      { wave: 'noise', hertz: [900, 7000], seconds: 0.16, gain: 0.35 },
      { wave: 'sine', hertz: [240, 70], seconds: 0.18, gain: 0.4, delaySeconds: 0.12 },
    ],
  },
};
