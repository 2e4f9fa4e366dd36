// The music, a beat at a time: a slow pad and stray bells, to which danger adds a pulse, a tick and a heartbeat.
import type { Random } from '../../kernel/random';
import type { Voice } from './sounds';

const BEATS_PER_CHORD = 16;
const BEAT_SECONDS = { calm: 0.5, worst: 0.24 };
const KEYNOTE_HERTZ = 146.83;
/** The danger at which each part joins in. */
const JOINS = { pulse: 0.4, tick: 0.62, heartbeat: 0.8 };

/** In semitones above the keynote, D. The first of a chord is its root. */
const CALM_CHORDS = [
  [0, 7, 14, 15],
  [-4, 3, 12, 19],
  [3, 10, 14, 19],
  [-2, 5, 12, 14],
];
const TENSE_CHORDS = [
  [0, 7, 12, 15],
  [1, 8, 12, 17],
  [0, 7, 15, 19],
  [-5, 7, 11, 14],
];

const TICK: Voice = { wave: 'noise', hertz: [7000, 3000], seconds: 0.05, gain: 0.04 };
const HEARTBEAT: Voice = { wave: 'sine', hertz: [110, 40], seconds: 0.25, gain: 0.3 };

export function beatSeconds(danger: number): number {
  return BEAT_SECONDS.calm + (BEAT_SECONDS.worst - BEAT_SECONDS.calm) * danger;
}

export function voicesAt(beat: number, danger: number, random: Random): Voice[] {
  const chords = danger >= JOINS.pulse ? TENSE_CHORDS : CALM_CHORDS;
  const chord = chords[Math.floor(beat / BEATS_PER_CHORD) % chords.length] ?? [];
  const [root = 0] = chord;
  const voices: Voice[] = [];
  if (beat % BEATS_PER_CHORD === 0) voices.push(...chord.map((pitch) => pad(pitch, danger)));
  if (beat % 2 === 0 && random.next() < 0.35 + 0.25 * danger) voices.push(...bell(random.pick(chord) + 12));
  if (danger >= JOINS.pulse) voices.push(note('triangle', root - (beat % 4 === 3 ? 0 : 12), 0.4, 0.2 * danger));
  if (danger >= JOINS.tick && beat % 2 === 1) voices.push(TICK);
  if (danger >= JOINS.heartbeat && beat % 4 < 2) voices.push(HEARTBEAT);
  return voices;
}

/** It outlasts its chord, and so fades under the next. */
function pad(pitch: number, danger: number): Voice {
  const chordSeconds = BEATS_PER_CHORD * beatSeconds(danger);
  return { ...note('triangle', pitch, chordSeconds * 3, 0.06), attackSeconds: chordSeconds * 0.4 };
}

/** With its echo. */
function bell(pitch: number): Voice[] {
  return [note('sine', pitch, 2.5, 0.07), { ...note('sine', pitch, 2, 0.025), delaySeconds: 0.38 }];
}

function note(wave: Voice['wave'], pitch: number, seconds: number, gain: number): Voice {
  const hertz = KEYNOTE_HERTZ * 2 ** (pitch / 12);
  return { wave, hertz: [hertz, hertz], seconds, gain };
}
