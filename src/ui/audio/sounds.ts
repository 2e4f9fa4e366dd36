/** One strand of a sound: a wave, or filtered noise, that slides in pitch as it dies away. */
export interface Voice {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** From and to. For noise, the filter's cut-off. */
  hertz: readonly [number, number];
  seconds: number;
  gain: number;
  delaySeconds?: number;
  /** How long it takes to swell. Without this it is struck. */
  attackSeconds?: number;
}

/** Long enough for the explosion to be heard first. */
const FANFARE_DELAY_SECONDS = 1;

function fanfare(notesHertz: number[], beatSeconds: number): Voice[] {
  return notesHertz.map((hertz, beat) => ({
    wave: 'triangle',
    hertz: [hertz, hertz],
    seconds: beat === notesHertz.length - 1 ? 1.4 : 0.5,
    gain: 0.25,
    delaySeconds: FANFARE_DELAY_SECONDS + beat * beatSeconds,
  }));
}

export function beeps(wave: Voice['wave'], notesHertz: number[], beatSeconds: number, gain: number): Voice[] {
  return notesHertz.map((hertz, beat) => ({
    wave,
    hertz: [hertz, hertz],
    seconds: beatSeconds * 1.5,
    gain,
    delaySeconds: beat * beatSeconds,
  }));
}

export const SOUNDS = {
  ourShot: [
    { wave: 'sawtooth', hertz: [1500, 220], seconds: 0.2, gain: 0.12 },
    { wave: 'sine', hertz: [900, 140], seconds: 0.24, gain: 0.2 },
  ],
  theirShot: [
    { wave: 'square', hertz: [620, 90], seconds: 0.26, gain: 0.09 },
    { wave: 'sine', hertz: [380, 70], seconds: 0.3, gain: 0.2 },
  ],
  missile: [
    { wave: 'noise', hertz: [300, 2600], seconds: 0.9, gain: 0.35 },
    { wave: 'sawtooth', hertz: [70, 190], seconds: 0.7, gain: 0.1 },
  ],
  beam: [
    { wave: 'sawtooth', hertz: [220, 260], seconds: 1.1, gain: 0.12 },
    { wave: 'sine', hertz: [884, 1046], seconds: 1.1, gain: 0.12 },
  ],
  ion: [
    { wave: 'square', hertz: [240, 1300], seconds: 0.25, gain: 0.07 },
    { wave: 'sine', hertz: [1800, 600], seconds: 0.35, gain: 0.12 },
  ],
  flak: [
    { wave: 'noise', hertz: [3200, 300], seconds: 0.18, gain: 0.45 },
    { wave: 'sine', hertz: [200, 60], seconds: 0.2, gain: 0.35 },
  ],
  teleport: beeps('sine', [660, 880, 1175, 1568, 2093], 0.06, 0.12),
  cloak: [{ wave: 'sine', hertz: [900, 90], seconds: 0.9, gain: 0.2 }],
  ready: beeps('sine', [988, 1319], 0.07, 0.14),
  mended: beeps('triangle', [523, 784], 0.09, 0.16),
  alarm: beeps('square', [740, 554, 740, 554], 0.16, 0.06),
  knell: beeps('triangle', [220, 165], 0.4, 0.3),
  hail: beeps('sine', [784, 659, 988], 0.14, 0.18),
  fire: [{ wave: 'noise', hertz: [400, 1400], seconds: 0.8, gain: 0.35 }],
  breach: [{ wave: 'noise', hertz: [8000, 2000], seconds: 1.3, gain: 0.25 }],
  door: [{ wave: 'noise', hertz: [900, 3000], seconds: 0.18, gain: 0.2 }],
  jump: [
    { wave: 'sawtooth', hertz: [60, 1400], seconds: 1.2, gain: 0.15 },
    { wave: 'noise', hertz: [200, 7000], seconds: 1.2, gain: 0.35 },
  ],
  block: [
    { wave: 'sine', hertz: [520, 340], seconds: 0.45, gain: 0.25 },
    { wave: 'sine', hertz: [790, 505], seconds: 0.35, gain: 0.14 },
    { wave: 'noise', hertz: [6000, 1500], seconds: 0.12, gain: 0.12 },
  ],
  miss: [{ wave: 'noise', hertz: [4200, 500], seconds: 0.4, gain: 0.2 }],
  ourHullHit: [
    { wave: 'noise', hertz: [2200, 120], seconds: 0.5, gain: 0.6 },
    { wave: 'sine', hertz: [130, 38], seconds: 0.45, gain: 0.6 },
  ],
  theirHullHit: [
    { wave: 'noise', hertz: [1500, 160], seconds: 0.3, gain: 0.3 },
    { wave: 'sine', hertz: [170, 60], seconds: 0.22, gain: 0.25 },
  ],
  shieldBack: [{ wave: 'sine', hertz: [330, 740], seconds: 0.35, gain: 0.14 }],
  powerUp: [{ wave: 'triangle', hertz: [420, 760], seconds: 0.12, gain: 0.22 }],
  powerDown: [{ wave: 'triangle', hertz: [520, 240], seconds: 0.14, gain: 0.22 }],
  select: [{ wave: 'sine', hertz: [880, 990], seconds: 0.07, gain: 0.15 }],
  refusal: [
    { wave: 'square', hertz: [150, 140], seconds: 0.09, gain: 0.1 },
    { wave: 'square', hertz: [120, 110], seconds: 0.14, gain: 0.1, delaySeconds: 0.1 },
  ],
  explosion: [
    { wave: 'noise', hertz: [3000, 200], seconds: 0.5, gain: 0.5 },
    { wave: 'noise', hertz: [1800, 50], seconds: 2.2, gain: 0.8, delaySeconds: 0.25 },
    { wave: 'sine', hertz: [95, 26], seconds: 1.8, gain: 0.7, delaySeconds: 0.25 },
  ],
  victory: fanfare([392, 523, 659, 784], 0.14),
  defeat: fanfare([330, 294, 233, 196], 0.3),
} as const satisfies Record<string, readonly Voice[]>;

export type SoundName = keyof typeof SOUNDS;
