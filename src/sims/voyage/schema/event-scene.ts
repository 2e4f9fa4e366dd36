// How an event looks. No rule reads any of it.
import * as z from 'zod/mini';
import { colourSchema, idSchema, nameSchema } from '../../../kernel/fields';
import { DRESSES, MOODS } from '../../crew/looks';
import { PROPS, SUBJECTS } from './scene-names';

export type { PropName, SubjectName } from './scene-names';

const STATES = ['dark', 'wrecked', 'burning', 'frozen', 'rusty', 'overgrown', 'ghostly'] as const;
export type SubjectState = (typeof STATES)[number];

const SIGN_STYLES = ['board', 'neon', 'banner'] as const;
export type SignStyle = (typeof SIGN_STYLES)[number];

const MOST_PROPS = 6;
const MOST_SIGN_CHARACTERS = 24;

export const eventSceneSchema = z.strictObject({
  subject: z.enum(SUBJECTS),
  paint: z.optional(colourSchema),
  state: z.optional(z.enum(STATES)),
  props: z.optional(z.array(z.enum(PROPS)).check(z.maxLength(MOST_PROPS))),
  sign: z.optional(z.string().check(z.trim(), z.minLength(1), z.maxLength(MOST_SIGN_CHARACTERS))),
  signStyle: z.optional(z.enum(SIGN_STYLES)),
});
export type EventScene = z.infer<typeof eventSceneSchema>;

export const eventSpeakerSchema = z.strictObject({
  name: nameSchema,
  /** Human, if it is left out. */
  species: z.optional(idSchema),
  hat: z.optional(z.enum(DRESSES)),
  mood: z.optional(z.enum(MOODS)),
});
export type EventSpeaker = z.infer<typeof eventSpeakerSchema>;
