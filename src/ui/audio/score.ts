// The music, a beat at a time: slow chords and a figure, to which danger adds a bass, a tick and a heartbeat.
import { itemAt } from '../../kernel/lists';
import type { Random } from '../../kernel/random';
import type { Mode, Music } from '../../sims/voyage/schema';
import { noteOn } from './instruments';
import type { Voice } from './sounds';

/** For wherever there is no sector, and for a sector with no music of its own. */
export const THEME: Music = {
  key: 'd',
  mode: 'minor',
  beatsPerMinute: 120,
  voices: { chords: 'harp', figure: 'bell', bass: 'harp' },
  chords: [1, 6, 3, 7],
  fightChords: [1, 6, 1, 5],
  figure: [5, 0, 0, 0, 8, 0, 0, 0, 0, 0, 9, 0, 5, 0, 0, 0],
  bass: [1, 1, 1, 8],
};

/** In semitones above the keynote. */
const MODES: Record<Mode, number[]> = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  harmonic_minor: [0, 2, 3, 5, 7, 8, 11],
  whole_tone: [0, 2, 4, 6, 8, 10],
  pentatonic: [0, 2, 4, 7, 9],
};
/** In semitones from C. The last few go down, so that no key is shrill. */
const KEYNOTES: Record<Music['key'], number> = {
  c: 0,
  'c#': 1,
  d: 2,
  'd#': 3,
  e: 4,
  f: 5,
  'f#': 6,
  g: -5,
  'g#': -4,
  a: -3,
  'a#': -2,
  b: -1,
};
const C_HERTZ = 130.81;
/** In steps from a chord's root. */
const CHORD_STEPS = [1, 5, 8, 10];
/** At the worst, as a share of a calm beat. */
const SHORTEST_BEAT = 0.48;
/** The danger at which each part joins in. */
const JOINS = { bass: 0.4, tick: 0.62, heartbeat: 0.8 };
/** How likely each note of the figure is while all is calm, on its first turns through the chords and on the next. */
const CALM_NOTE_CHANCES = [1, 0.45];

const TICK: Voice = { wave: 'noise', hertz: [7000, 3000], seconds: 0.05, gain: 0.04 };
const HEARTBEAT: Voice = { wave: 'sine', hertz: [110, 40], seconds: 0.25, gain: 0.2 };

export function beatSeconds(danger: number, music = THEME): number {
  return (60 / music.beatsPerMinute) * (1 - (1 - SHORTEST_BEAT) * danger);
}

export function voicesAt(beat: number, danger: number, random: Random, music = THEME): Voice[] {
  const { figure, bass, voices: instruments } = music;
  const isDriven = danger >= JOINS.bass;
  const chords = isDriven ? music.fightChords : music.chords;
  const turn = Math.floor(beat / figure.length);
  const hertzAt = (step: number) => hertzOf(music, cycled(chords, turn), step);
  const seconds = beatSeconds(danger, music);
  const voices: Voice[] = [];

  if (beat % figure.length === 0) {
    // A chord outlasts its turn, and so fades under the next.
    const swell = { seconds: figure.length * seconds * 3, attackSeconds: figure.length * seconds * 0.4 };
    const chord = CHORD_STEPS.flatMap((step) => noteOn(instruments.chords, hertzAt(step), 1, 0.055));
    voices.push(...chord.map((voice) => ({ ...voice, ...swell })));
  }
  const [step, bassStep] = [cycled(figure, beat), cycled(bass, beat)];
  if (step > 0 && (isDriven || random.next() < cycled(CALM_NOTE_CHANCES, Math.floor(turn / chords.length)))) {
    const note = noteOn(instruments.figure, hertzAt(step) * 2, isDriven ? 1.4 : 2.5, 0.08);
    const echo = note.map((voice) => ({
      ...voice,
      gain: voice.gain / 3,
      delaySeconds: seconds * (isDriven ? 0.5 : 0.75),
    }));
    voices.push(...note, ...echo);
  }
  if (isDriven && bassStep > 0)
    voices.push(...noteOn(instruments.bass, hertzAt(bassStep) / 2, 0.8, 0.1 + 0.15 * danger));
  if (danger >= JOINS.tick && beat % 2 === 1) voices.push(TICK);
  if (danger >= JOINS.heartbeat && beat % bass.length < 2) voices.push(HEARTBEAT);
  return voices;
}

/** Both count from 1. A chord on a high step is played an octave down, to stay near the others. */
function hertzOf({ key, mode }: Music, root: number, step: number): number {
  const scale = MODES[mode];
  const index = root - 1 + step - 1;
  const octave = Math.floor(index / scale.length) - (root > 4 ? 1 : 0);
  return C_HERTZ * 2 ** (octave + (KEYNOTES[key] + cycled(scale, index)) / 12);
}

function cycled(list: number[], index: number): number {
  return itemAt(list, index % list.length);
}
