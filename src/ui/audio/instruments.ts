// What the music is played on: each instrument is a few waves, stacked on one note.
import type { Instrument } from '../../sims/voyage/schema';
import type { Voice } from './sounds';

interface Timbre {
  /** The pitch and the gain are multiples of the note's. Harsh waves get less gain, to sound as loud. */
  partials: [wave: Voice['wave'], pitch: number, gain: number][];
  attackSeconds?: number;
  /** How long a note lasts, against a bell's. */
  ring: number;
}

const TIMBRES: Record<Instrument, Timbre> = {
  bell: {
    partials: [
      ['sine', 1, 1],
      ['sine', 3, 0.12],
    ],
    ring: 1,
  },
  glass: {
    partials: [
      ['sine', 2, 0.6],
      ['sine', 2.007, 0.3],
      ['sine', 5.4, 0.08],
    ],
    ring: 1.3,
  },
  harp: { partials: [['triangle', 1, 1]], ring: 0.6 },
  flute: {
    partials: [
      ['sine', 1, 0.9],
      ['triangle', 2, 0.15],
    ],
    attackSeconds: 0.07,
    ring: 1,
  },
  reed: {
    partials: [
      ['square', 1, 0.22],
      ['sine', 1, 0.5],
    ],
    attackSeconds: 0.02,
    ring: 0.45,
  },
  organ: {
    partials: [
      ['sine', 0.5, 0.5],
      ['sine', 1, 0.55],
      ['sine', 2, 0.3],
    ],
    attackSeconds: 0.04,
    ring: 1,
  },
  brass: {
    partials: [
      ['sawtooth', 1, 0.3],
      ['triangle', 0.5, 0.6],
    ],
    attackSeconds: 0.05,
    ring: 0.7,
  },
  strings: {
    partials: [
      ['sawtooth', 0.997, 0.14],
      ['triangle', 1.003, 0.75],
    ],
    attackSeconds: 0.12,
    ring: 1.1,
  },
  anvil: {
    partials: [
      ['triangle', 1, 0.9],
      ['sine', 2.76, 0.35],
      ['square', 4.07, 0.05],
    ],
    ring: 0.35,
  },
};

export function noteOn(instrument: Instrument, hertz: number, seconds: number, gain: number): Voice[] {
  const { partials, attackSeconds, ring } = TIMBRES[instrument];
  return partials.map(([wave, pitch, share]) => ({
    wave,
    hertz: [hertz * pitch, hertz * pitch],
    seconds: seconds * ring + (attackSeconds ?? 0),
    gain: gain * share,
    attackSeconds,
  }));
}
