// A sector's music. No rule reads it.
import * as z from 'zod/mini';
import { wholeBetween } from '../../../kernel/fields';

const KEYS = ['c', 'c#', 'd', 'd#', 'e', 'f', 'f#', 'g', 'g#', 'a', 'a#', 'b'] as const;

const modeSchema = z.enum([
  'major',
  'minor',
  'dorian',
  'phrygian',
  'lydian',
  'mixolydian',
  'harmonic_minor',
  'whole_tone',
  'pentatonic',
]);
export type Mode = z.infer<typeof modeSchema>;

const instrumentSchema = z.enum(['bell', 'glass', 'harp', 'flute', 'reed', 'organ', 'brass', 'strings', 'anvil']);
export type Instrument = z.infer<typeof instrumentSchema>;

/** The step of the mode that each chord is built on. 1 is the keynote. */
const chordsSchema = z.array(wholeBetween(1, 7)).check(z.minLength(1), z.maxLength(8));
/** A note for each beat, in steps of the mode. 1 is the chord's root, and 0 is a rest. */
const notesSchema = z.array(wholeBetween(0, 12)).check(z.minLength(3), z.maxLength(32));

export const musicSchema = z.strictObject({
  key: z.enum(KEYS),
  mode: modeSchema,
  /** While all is calm. */
  beatsPerMinute: wholeBetween(60, 200),
  voices: z.strictObject({ chords: instrumentSchema, figure: instrumentSchema, bass: instrumentSchema }),
  chords: chordsSchema,
  fightChords: chordsSchema,
  /** The tune. Each chord lasts for one turn of it. */
  figure: notesSchema,
  /** Heard only in danger. */
  bass: notesSchema,
});
export type Music = z.infer<typeof musicSchema>;
